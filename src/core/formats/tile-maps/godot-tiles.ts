import { inBase64 } from '../../base/bytes.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, OWN_BODY, sheetOf, tileOf } from '../../scene/layers/cells.ts';
import { layersOf, sheetsOf, type Scene, type TileLayer } from '../../scene/layers/scene.ts';
import type { TileSheet } from '../../scene/layers/tile-sheet.ts';
import { SURROUNDED } from '../../scene/tiling/blob.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { layerValues, node, quoted, subResource, texture, vectors } from './godot-text.ts';
import { sheetFileName } from './picture-files.ts';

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
/** The alternative of a rock tile whose collision and shadow are left to a gate. */
const UNDER_GATE = 1;
const CHUNK_CELLS = 1 << 15;

function tileValues(sheet: TileSheet, tile: number, terrains: string[], hasGates: boolean): string[] {
  const { kind, terrainMask } = sheet.tiles[tile]!;
  const { name, solid } = sheet.kinds[kind]!;
  const values = [`custom_data_0 = ${quoted(name)}`];
  if (solid) values.push(`physics_layer_0/polygon_0/points = ${vectors(SQUARE, sheet.tileSize)}`);
  // Light never reaches a buried tile, and an occluder for each would cost dearly.
  if (solid && terrainMask !== SURROUNDED) values.push('occlusion_layer_0/polygon = SubResource("square")');
  if (terrainMask !== undefined) {
    const terrain = terrains.indexOf(name);
    const joined = PEERING_BITS.filter((_, bit) => (terrainMask >> bit) & 1);
    values.push(
      'terrain_set = 0',
      `terrain = ${terrain}`,
      ...joined.map((side) => `terrains_peering_bit/${side} = ${terrain}`),
    );
  }
  const alternative = (number: number, lines: string[]): string[] => {
    const key = `${tile % sheet.columns}:${Math.floor(tile / sheet.columns)}/${number}`;
    return [`${key} = ${number}`, ...lines.map((value) => `${key}/${value}`)];
  };
  return [...alternative(0, values), ...(solid && hasGates ? alternative(UNDER_GATE, values.slice(0, 1)) : [])];
}

function terrainNames({ tiles, kinds }: TileSheet): string[] {
  return tiles.flatMap(({ kind, terrainMask }) => (terrainMask === undefined ? [] : kinds[kind]!.name));
}

export function sheetTextures(sheets: readonly TileSheet[]): string[] {
  return sheets.map((sheet, source) => texture(sheetFileName(sheet), `tiles_${source}`));
}

/** One tile set for all layers, with each sheet as a source. */
export function tileSetResources(scene: Scene): string[] {
  const [sheets, { tileSize }] = [sheetsOf(scene), scene];
  const hasGates = layersOf(scene, 'bodies').some(({ role }) => role === 'gate');
  if (sheets.length === 0) return [];
  const square = (side: number): string => `Vector2i(${side}, ${side})`;
  const terrains = [...new Set(sheets.flatMap(terrainNames))];
  return [
    subResource('OccluderPolygon2D', 'square', [`polygon = ${vectors(SQUARE, tileSize)}`]),
    ...sheets.map((sheet, source) =>
      subResource('TileSetAtlasSource', `atlas_${source}`, [
        `texture = ExtResource("tiles_${source}")`,
        ...(sheet.margin ? [`margins = ${square(sheet.margin)}`] : []),
        ...(sheet.spacing ? [`separation = ${square(sheet.spacing)}`] : []),
        `texture_region_size = ${square(sheet.tileSize)}`,
        ...sheet.tiles.flatMap((_, tile) => tileValues(sheet, tile, terrains, hasGates)),
      ]),
    ),
    subResource('TileSet', 'tile_set', [
      `tile_size = ${square(tileSize)}`,
      'occlusion_layer_0/light_mask = 1',
      'physics_layer_0/collision_layer = 1',
      ...(terrains.length > 0 ? ['terrain_set_0/mode = 0'] : []),
      ...terrains.map((name, terrain) => `terrain_set_0/terrain_${terrain}/name = ${quoted(name)}`),
      'custom_data_layer_0/name = "kind"',
      'custom_data_layer_0/type = 4',
      ...sheets.map((_, source) => `sources/${source} = SubResource("atlas_${source}")`),
    ]),
  ];
}

/** Godot keeps a cell's flips in the number of its alternative tile. */
function alternativeOf(cell: number): number {
  if (cell & OWN_BODY) return UNDER_GATE;
  return (cell & FLIP_X ? 4096 : 0) | (cell & FLIP_Y ? 8192 : 0) | (cell & FLIP_DIAGONAL ? 16_384 : 0);
}

/** For each tile, six little-endian 16-bit numbers: x, y, source, atlas x, atlas y, alternative. */
function tileRecords(
  cells: Uint32Array,
  top: number,
  width: number,
  atlases: { source: number; columns: number }[],
): Uint8Array {
  const records = new Uint16Array(cells.length * 6);
  let at = 0;
  for (let start = 0, y = top; start < cells.length; start += width, y++) {
    for (let x = 0; x < width; x++) {
      const cell = cells[start + x]! | 0;
      if (cell === 0) continue;
      const { source, columns } = atlases[sheetOf(cell)]!;
      const tile = tileOf(cell);
      records[at++] = x;
      records[at++] = y;
      records[at++] = source;
      records[at++] = tile % columns;
      records[at++] = tile / columns;
      records[at++] = alternativeOf(cell);
    }
  }
  return new Uint8Array(records.buffer, 0, at * 2);
}

function* tileMapData(scene: Scene, layer: TileLayer): Generator<Uint8Array> {
  const { width } = scene;
  const ids = sheetsOf(scene).map(({ id }) => id);
  const atlases = layer.sheets().map(({ id, columns }) => ({ source: ids.indexOf(id), columns }));
  const cells = layer.cellsIn(wholeLevel(scene));
  const rows = Math.ceil(CHUNK_CELLS / width);
  // The version of the data.
  yield new Uint8Array(2);
  for (let top = 0; top < scene.height; top += rows)
    yield tileRecords(cells.subarray(top * width, (top + rows) * width), top, width, atlases);
}

export function* tileLayerNode(scene: Scene, layer: TileLayer, name: string): Generator<string> {
  yield node(name, 'TileMapLayer', '.', [
    ...layerValues(layer),
    'texture_filter = 1',
    'tile_set = SubResource("tile_set")',
    ...(layer.hidden ? ['enabled = false'] : []),
    ...(layer.collides ? [] : ['collision_enabled = false', 'occlusion_enabled = false']),
  ]);
  yield 'tile_map_data = PackedByteArray("';
  yield* inBase64(tileMapData(scene, layer));
  yield '")\n';
}
