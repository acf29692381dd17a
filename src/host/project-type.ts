import type { FileType } from './host.ts';

export const PROJECT_TYPE: FileType = { description: 'Karst project', extensions: ['karst'] };
