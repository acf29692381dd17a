import { EXPORT_FORMATS } from './formats.ts';

const TILE_FORMATS = EXPORT_FORMATS.filter((format) => 'loadSceneWriter' in format).map(({ id }) => id);

export const MODEL_FORMATS: readonly string[] = [...TILE_FORMATS, 'json', 'png', 'svg', 'glb'];
