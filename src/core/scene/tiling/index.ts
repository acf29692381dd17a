export { TILESET_LAYOUTS, type TilesetLayout } from './layouts.ts';
export { PALETTES, type Palette } from './palettes.ts';
export { loadTiling, tilingFor } from './tileset-for.ts';
