// A Wang set of corners as materials and rules. A cell takes the colour of its top left corner.
import { createId } from '../../../project/create.ts';
import type { Behaviour } from '../../../project/schema/material.ts';
import type { TileAddress } from '../../../project/schema/sheet.ts';
import type { HandTile, Rule, TilesetLayer } from '../../../project/schema/tileset.ts';
import { createRule } from '../../../scene/tiling/terrain-rules.ts';
import type { CellGrid } from '../cell-shapes.ts';
import { flipsOf } from './cells.ts';
import type { WangSet } from './file.ts';
import type { FlatLayer, FlatMap } from './maps.ts';
import type { Tile } from './tilesets.ts';

/** Each corner's place in a Wang id, and the cell whose top left it is. */
const CORNERS: { place: number; at: [number, number] }[] = [
  { place: 7, at: [0, 0] },
  { place: 1, at: [1, 0] },
  { place: 5, at: [0, 1] },
  { place: 3, at: [1, 1] },
];

const HINTS: [RegExp, Behaviour][] = [
  [/water|\bsea\b|river|lake|ocean/i, 'liquid'],
  [/lava|spike|acid/i, 'hazard'],
  [/\b(pit|hole|chasm)\b/i, 'pit'],
  [/wall|rock|solid|cliff/i, 'solid'],
];

/** The set that explains most of a map, and the layer that it explains. */
export interface WangTerrain {
  set: WangSet;
  layer: FlatLayer;
  /** One of the set's tileset. */
  tile: Tile;
  /** The colour of each cell, counted from 1, or 0. */
  colors: Uint8Array;
}

export function guessBehaviour(name: string): Behaviour {
  return HINTS.find(([hint]) => hint.test(name))?.[1] ?? 'ground';
}

export function wangTerrainOf({ layers, left, top, width, height }: FlatMap): WangTerrain | undefined {
  const found = layers.flatMap((layer) =>
    [...Map.groupBy(layer.cells, ({ tile }) => tile.tileset)].flatMap(([{ wangsets, tileoffset, image }, cells]) =>
      (image && !tileoffset.x && !tileoffset.y ? wangsets : [])
        .filter(({ type }) => type === 'corner')
        .map((set) => {
          const ids = new Map(set.wangtiles.map(({ tileid, wangid }) => [tileid, wangid]));
          return { set, layer, ids, cells: cells.filter(({ tile }) => ids.has(tile.id)) };
        }),
    ),
  );
  const [best] = found.toSorted((a, b) => b.cells.length - a.cells.length);
  if (!best?.cells[0]) return undefined;
  const colors = new Uint8Array(width * height);
  // A cell's own tile speaks last.
  for (const {
    at: [right, down],
  } of CORNERS.toReversed()) {
    for (const { x, y, gid, tile } of best.cells) {
      const { flipX, flipY, flipDiagonal } = flipsOf(gid);
      const [u, v] = [right ^ Number(flipX), down ^ Number(flipY)];
      const color = best.ids.get(tile.id)![CORNERS[flipDiagonal ? 2 * u + v : 2 * v + u]!.place]!;
      const [column, row] = [x - left + right, y - top + down];
      if (column < width && row < height && color <= best.set.colors.length) colors[row * width + column] = color;
    }
  }
  return { set: best.set, layer: best.layer, tile: best.cells[0].tile, colors };
}

/**
 * Gives the layer its rules, and returns the hand tiles that it still needs to look as it did. Each rule has the one tile
 * that the map uses most, since a hand tile does not follow a change in the cells beside it.
 */
export function tileByRules(
  { set, layer: { cells: used }, tile: { tileset, sheet, addressOf } }: WangTerrain,
  materialOfColor: string[],
  { width, height, cells, materials }: CellGrid,
  [layer, tiles]: [TilesetLayer, HandTile[]],
): HandTile[] {
  const uses = Map.groupBy(
    used.filter(({ tile }) => tile.tileset === tileset),
    ({ tile }) => tile.id,
  );
  const usesOf = (id: number): number => uses.get(id)?.length ?? 0;
  const outside = 'floor';
  const chosen = new Map<string, TileAddress>();
  const rules: Rule[] = [];
  for (const { tileid, wangid } of set.wangtiles.toSorted((a, b) => usesOf(b.tileid) - usesOf(a.tileid))) {
    const names = CORNERS.map(({ place }) => materialOfColor[wangid[place]!] ?? outside);
    if (chosen.has(JSON.stringify(names))) continue;
    chosen.set(JSON.stringify(names), addressOf(tileid));
    const pattern = CORNERS.map(({ at }, corner) => ({ at, is: [names[corner]!] }));
    rules.push(
      createRule({
        id: createId(),
        sheet: sheet.id,
        pattern,
        outside,
        choices: [{ tiles: [addressOf(tileid)], weight: 1 }],
      }),
    );
  }
  layer.groups.push({ id: createId(), name: set.name, active: true, optional: false, rules });

  const nameAt = (x: number, y: number): string =>
    x < width && y < height ? materials[cells[y * width + x]!]!.name : outside;
  const byCell = new Map(tiles.map((each) => [each.y * width + each.x, each]));
  const kept: HandTile[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const own = byCell.get(y * width + x);
      const ruled = chosen.get(JSON.stringify(CORNERS.map(({ at }) => nameAt(x + at[0], y + at[1]))));
      const isPlain = own?.sheet === sheet.id && !own.flipX && !own.flipY && !own.flipDiagonal;
      if (own ? isPlain && String(own.tile) === String(ruled) : !ruled) continue;
      kept.push({ ...(own ?? { id: createId(), layer: layer.id, x, y, ...flipsOf(0) }), material: nameAt(x, y) });
    }
  }
  return kept;
}
