import { inBase64 } from '../../base/bytes.ts';
import type { TileSheet } from '../../base/tile-sheet.ts';
import type { TileLayer, TileMap } from '../../generators/kit/tile-map.ts';
import { SURROUNDED } from '../../scene/tiling/blob.ts';
import { node, quoted, subResource, texture, vectors } from './godot-text.ts';
import { sheetFileName } from './sheet-files.ts';

/** In the order of a blob mask's bits. */
const PEERING_BITS = [
  'top_side',
  'top_right_corner',
  'right_side',
  'bottom_right_corner',
  'bottom_side',
  'bottom_left_corner',
  'left_side',
  'top_left_corner',
];
const SQUARE = [-0.5, -0.5, 0.5, -0.5, 0.5, 0.5, -0.5, 0.5];
const CHUNK_CELLS = 1 << 15;

function tileValues(sheet: TileSheet, tile: number): string[] {
  const { kind, terrainMask } = sheet.tiles[tile]!;
  const { name, solid } = sheet.kinds[kind]!;
  const values = [`custom_data_0 = ${quoted(name)}`];
  if (solid) values.push(`physics_layer_0/polygon_0/points = ${vectors(SQUARE, sheet.tileSize)}`);
  // Light never reaches a buried tile, and an occluder for each would cost dearly.
  if (solid && terrainMask !== SURROUNDED) values.push('occlusion_layer_0/polygon = SubResource("square")');
  if (terrainMask !== undefined) {
    const joined = PEERING_BITS.filter((_, bit) => (terrainMask >> bit) & 1);
    values.push('terrain_set = 0', 'terrain = 0', ...joined.map((side) => `terrains_peering_bit/${side} = 0`));
  }
  const key = `${tile % sheet.columns}:${Math.floor(tile / sheet.columns)}/0`;
  return [`${key} = 0`, ...values.map((value) => `${key}/${value}`)];
}

export function tileSetResources(sheet: TileSheet): string[] {
  const size = `Vector2i(${sheet.tileSize}, ${sheet.tileSize})`;
  const terrain = sheet.tiles.find(({ terrainMask }) => terrainMask !== undefined);
  return [
    texture(sheetFileName(sheet), 'tiles'),
    subResource('OccluderPolygon2D', 'square', [`polygon = ${vectors(SQUARE, sheet.tileSize)}`]),
    subResource('TileSetAtlasSource', 'atlas', [
      'texture = ExtResource("tiles")',
      `texture_region_size = ${size}`,
      ...sheet.tiles.flatMap((_, tile) => tileValues(sheet, tile)),
    ]),
    subResource('TileSet', 'tile_set', [
      `tile_size = ${size}`,
      'occlusion_layer_0/light_mask = 1',
      'physics_layer_0/collision_layer = 1',
      ...(terrain
        ? ['terrain_set_0/mode = 0', `terrain_set_0/terrain_0/name = ${quoted(sheet.kinds[terrain.kind]!.name)}`]
        : []),
      'custom_data_layer_0/name = "kind"',
      'custom_data_layer_0/type = 4',
      'sources/0 = SubResource("atlas")',
    ]),
  ];
}

/** Two zero bytes, then for each tile six little-endian 16-bit numbers: x, y, source, atlas x, atlas y, alternative. */
function* tileMapData(cells: Uint16Array, width: number, columns: number): Generator<Uint8Array> {
  yield new Uint8Array(2);
  for (let start = 0; start < cells.length; start += CHUNK_CELLS) {
    const view = new DataView(new ArrayBuffer(CHUNK_CELLS * 12));
    let at = 0;
    for (let cell = start; cell < Math.min(cells.length, start + CHUNK_CELLS); cell++) {
      const tile = cells[cell]! - 1;
      if (tile < 0) continue;
      view.setUint16(at, cell % width, true);
      view.setUint16(at + 2, Math.floor(cell / width), true);
      view.setUint16(at + 6, tile % columns, true);
      view.setUint16(at + 8, Math.floor(tile / columns), true);
      at += 12;
    }
    yield new Uint8Array(view.buffer, 0, at);
  }
}

export function* tileLayerNode(map: TileMap, layer: TileLayer, name: string): Generator<string> {
  const values = ['texture_filter = 1', 'tile_set = SubResource("tile_set")'];
  yield node(name, 'TileMapLayer', '.', layer.hidden ? [...values, 'enabled = false'] : values);
  yield 'tile_map_data = PackedByteArray("';
  yield* inBase64(tileMapData(layer.cells(), map.width, map.sheet.columns));
  yield '")\n';
}
