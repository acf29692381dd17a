export { PALETTES, type Palette } from './palettes.ts';
export { renderTiles } from './render-tiles.ts';
export type { TileSheet } from './tile-sheet.ts';
export { tilesetFor } from './tileset-for.ts';
export { tileAt, type Tileset } from './tileset.ts';
