import type { FileType } from './host.ts';

export const PROJECT_TYPE: FileType = { description: 'Karst project', extensions: ['karst'] };
export const SHEET_TYPE: FileType = { description: 'PNG and Aseprite files', extensions: ['png', 'aseprite', 'ase'] };

/** Systems give these files no media type. */
export const ASEPRITE_NAME = /\.ase(prite)?$/i;

export function isPictureFile({ name, type }: { name: string; type: string }): boolean {
  return type.startsWith('image/') || ASEPRITE_NAME.test(name);
}
