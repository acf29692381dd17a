import { inBase64 } from '../../base/bytes.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, OWN_BODY, sheetOf, tileOf } from '../../scene/layers/cells.ts';
import { layersOf, offsetInPixels, sheetsOf, type Scene, type TileLayer } from '../../scene/layers/scene.ts';
import { NO_KIND, type TileSheet } from '../../scene/layers/tile-sheet.ts';
import { SURROUNDED } from '../../scene/tiling/blob.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { rounded, textFile, type ExportFile } from '../exporter/file.ts';
import type { ExportedScene } from '../exporter/format.ts';
import { uuid } from '../exporter/identity.ts';
import { fileStem } from '../exporter/names.ts';
import { LIT_SQUARE } from './godot-lights.ts';
import {
  external,
  extResource,
  layerValues,
  node,
  quoted,
  section,
  subResource,
  vectors,
  type Sections,
} from './godot-text.ts';
import { sheetFile, sheetFileName } from './picture-files.ts';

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
/** Cells a side. Godot's time to load a quadrant grows faster than its area. */
const PHYSICS_QUADRANT = 128;
const CHUNK_CELLS = 1 << 15;

function atlasKey({ columns }: TileSheet, tile: number): string {
  return `${tile % columns}:${Math.floor(tile / columns)}`;
}

/** From the tile's centre. */
function polygonsOf({ tiles, tileSize }: TileSheet, tile: number): string[] {
  return (tiles[tile]!.shape ?? []).map((points) =>
    vectors(
      points.flat().map((pixels) => rounded(pixels - tileSize / 2)),
      1,
    ),
  );
}

function artValues(sheet: TileSheet, tile: number, source: number): string[] {
  const { frames = [] } = sheet.tiles[tile]!;
  const key = atlasKey(sheet, tile);
  return [
    ...frames.map(({ duration }, frame) => `${key}/animation_frame_${frame}/duration = ${duration / 1000}`),
    `${key}/0 = 0`,
    ...polygonsOf(sheet, tile).flatMap((points, index) => [
      `${key}/0/physics_layer_0/polygon_${index}/points = ${points}`,
      `${key}/0/occlusion_layer_0/polygon_${index}/polygon = SubResource("shape_${source}_${tile}_${index}")`,
    ]),
  ];
}

/** An animation's frames follow its tile in the row, and cannot be tiles themselves. */
function tilesOf({ tiles }: TileSheet): number[] {
  const own: number[] = [];
  for (let tile = 0; tile < tiles.length; tile += tiles[tile]!.frames?.length ?? 1) own.push(tile);
  return own;
}

function tileValues(sheet: TileSheet, tile: number, terrains: string[]): string[] {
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
    const key = `${atlasKey(sheet, tile)}/${number}`;
    return [`${key} = ${number}`, ...lines.map((value) => `${key}/${value}`)];
  };
  return [...alternative(0, values), ...(solid ? alternative(UNDER_GATE, values.slice(0, 1)) : [])];
}

function terrainNames({ tiles, kinds }: TileSheet): string[] {
  return tiles.flatMap(({ kind, terrainMask }) => (terrainMask === undefined ? [] : kinds[kind]!.name));
}

/** The resources that a tile set needs, and its own values. Each sheet is a source, numbered by its place. */
function tileSetParts(sheets: readonly TileSheet[], tileSize: number): { resources: string[]; values: string[] } {
  const square = (side: number): string => `Vector2i(${side}, ${side})`;
  const terrains = [...new Set(sheets.flatMap(terrainNames))];
  const resources = [
    subResource('OccluderPolygon2D', 'square', [`polygon = ${vectors(SQUARE, tileSize)}`]),
    ...sheets.flatMap((sheet, source) =>
      sheet.tiles.flatMap((_, tile) =>
        polygonsOf(sheet, tile).map((points, index) =>
          subResource('OccluderPolygon2D', `shape_${source}_${tile}_${index}`, [`polygon = ${points}`]),
        ),
      ),
    ),
    ...sheets.map((sheet, source) =>
      subResource('TileSetAtlasSource', `atlas_${source}`, [
        `texture = ${external(sheetFileName(sheet))}`,
        ...(sheet.margin ? [`margins = ${square(sheet.margin)}`] : []),
        ...(sheet.spacing ? [`separation = ${square(sheet.spacing)}`] : []),
        `texture_region_size = ${square(sheet.tileSize)}`,
        ...tilesOf(sheet).flatMap((tile) =>
          sheet.tiles[tile]!.kind === NO_KIND ? artValues(sheet, tile, source) : tileValues(sheet, tile, terrains),
        ),
      ]),
    ),
  ];
  const values = [
    `tile_size = ${square(tileSize)}`,
    'occlusion_layer_0/light_mask = 1',
    'physics_layer_0/collision_layer = 1',
    ...(terrains.length > 0 ? ['terrain_set_0/mode = 0'] : []),
    ...terrains.map((name, terrain) => `terrain_set_0/terrain_${terrain}/name = ${quoted(name)}`),
    'custom_data_layer_0/name = "kind"',
    'custom_data_layer_0/type = 4',
    ...sheets.map((_, source) => `sources/${source} = SubResource("atlas_${source}")`),
  ];
  return { resources, values };
}

/** A file that every layer on the same sheets shares, in any level. It depends on nothing but them. */
function tileSetFile(sheets: readonly TileSheet[], tileSize: number): ExportFile {
  // Whether a tile keeps its frames depends on which others its level places.
  const identity = sheets.map(
    (sheet) =>
      `${sheet.id} ${tilesOf(sheet)
        .filter((tile) => sheet.tiles[tile]!.frames)
        .join()}`,
  );
  const isPlain = sheets.length === 1 && sheets[0]!.tiles.every(({ frames }) => !frames);
  const stem = `${fileStem(sheets[0]!.id)}-${tileSize}${isPlain ? '' : `-${uuid(...identity).slice(0, 6)}`}`;
  return textFile(`${stem}.tres`, () => {
    const { resources, values } = tileSetParts(sheets, tileSize);
    const textures = sheets.map((sheet) => extResource('Texture2D', sheetFileName(sheet)));
    return ['[gd_resource type="TileSet" format=3]\n', ...textures, ...resources, section('resource', {}, values)];
  });
}

/** In an order that does not depend on where their tiles lie. */
function sourcesOf(scene: Scene, layers: readonly TileLayer[]): TileSheet[] {
  return sheetsOf({ ...scene, layers }).sort((a, b) => (a.id < b.id ? -1 : 1));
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

function* tileMapData(scene: Scene, layer: TileLayer, sources: readonly TileSheet[]): Generator<Uint8Array> {
  const { width } = scene;
  const ids = sources.map(({ id }) => id);
  const atlases = layer.sheets().map(({ id, columns }) => ({ source: ids.indexOf(id), columns }));
  const cells = layer.cellsIn(wholeLevel(scene));
  const rows = Math.ceil(CHUNK_CELLS / width);
  // The version of the data.
  yield new Uint8Array(2);
  for (let top = 0; top < scene.height; top += rows)
    yield tileRecords(cells.subarray(top * width, (top + rows) * width), top, width, atlases);
}

function* tileLayerNode(
  scene: ExportedScene,
  layer: TileLayer,
  name: string,
  sources: readonly TileSheet[],
  tileSet: string,
): Generator<string> {
  const offset = offsetInPixels(scene, layer);
  yield node(name, 'TileMapLayer', '.', [
    ...(offset.some(Boolean) ? [`position = Vector2(${offset.join(', ')})`] : []),
    ...layerValues(layer),
    'texture_filter = 1',
    `tile_set = ${tileSet}`,
    // Godot joins the squares within a quadrant, and a ball hops where two quadrants meet.
    ...(layer.collides && scene.play?.view === 'side' ? [`physics_quadrant_size = ${PHYSICS_QUADRANT}`] : []),
    ...(scene.lighting ? [`rendering_quadrant_size = ${LIT_SQUARE}`] : []),
    ...(layer.hidden ? ['enabled = false'] : []),
    ...(layer.collides ? [] : ['collision_enabled = false', 'occlusion_enabled = false']),
  ]);
  yield 'tile_map_data = PackedByteArray("';
  yield* inBase64(tileMapData(scene, layer, sources));
  yield '")\n';
}

/** Tiles drawn for one level change with it, so the layers that have any share a tile set inside its scene. */
function hasOwnTiles(layer: TileLayer): boolean {
  return layer.sheets().some(({ ofOneScene }) => ofOneScene);
}

export function tileLayerSections(scene: ExportedScene, layer: TileLayer, name: string): Sections {
  if (!hasOwnTiles(layer)) {
    const sources = sourcesOf(scene, [layer]);
    const tileSets = sources.length > 0 ? [tileSetFile(sources, scene.tileSize)] : [];
    const tileSet = tileSets[0] ? external(tileSets[0].name) : 'null';
    return { tileSets, nodes: { [Symbol.iterator]: () => tileLayerNode(scene, layer, name, sources, tileSet) } };
  }
  const layers = layersOf(scene, 'tiles').filter(hasOwnTiles);
  const sources = sourcesOf(scene, layers);
  const nodes = { [Symbol.iterator]: () => tileLayerNode(scene, layer, name, sources, 'SubResource("tile_set")') };
  if (layer !== layers[0]) return { nodes };
  const { resources, values } = tileSetParts(sources, scene.tileSize);
  return {
    pictures: sources.map(sheetFile),
    resources: [...resources, subResource('TileSet', 'tile_set', values)],
    nodes,
  };
}
