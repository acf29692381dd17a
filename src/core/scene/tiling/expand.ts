import { sheetSchema, type Sheet } from '../../project/schema/sheet.ts';
import { customTilesetSchema, type CustomTileset } from '../../project/schema/tileset.ts';
import { CAVE } from './cave-sheet.ts';
import { MAGENTA, readLaidOut } from './custom.ts';
import { templateMarks } from './templates.ts';
import { layersOfTileset } from './tiling.ts';

/** A tileset that is one picture in a layout, as a sheet and layers that draw the same and can be edited. */
export function expandTileset(
  tileset: CustomTileset,
  png: Uint8Array,
  sheetId: string,
): { tileset: CustomTileset; sheet: Sheet } {
  const { picture, layout: _, ...kept } = tileset;
  const { layout, tileSize, floor } = readLaidOut(tileset, png);
  const floorTile = [floor % layout.columns, Math.floor(floor / layout.columns)];
  const terrain = { material: '#solid', sheet: sheetId, ...templateMarks(layout) };
  const groups = [
    { id: 'walls', name: 'Walls', terrain },
    { id: 'floor', name: 'Floor', rules: [{ id: 'floor', sheet: sheetId, choices: [{ tiles: [floorTile] }] }] },
  ].slice(0, floor < 0 ? 1 : 2);
  // The layers keep their ids, and so their hand tiles.
  const layers = layersOfTileset(undefined).map((layer) => (layer.id === CAVE ? { ...layer, groups } : layer));
  const size = { tileWidth: tileSize, tileHeight: tileSize, cellSize: tileSize };
  return {
    tileset: customTilesetSchema.parse({ ...kept, layers }),
    sheet: sheetSchema.parse({ id: sheetId, name: tileset.name, picture, ...size, clearColor: MAGENTA }),
  };
}
