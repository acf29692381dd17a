// Engines hold one whole tile in a cell. A layer of stacks becomes a few such layers, one over another. Whole tiles keep
// their sheets and flips, and what else lies in a cell is drawn into a new tile.
import type { Bounds } from '../../../base/bounds.ts';
import { InputError } from '../../../base/errors.ts';
import type { TileAddress } from '../../../project/schema/sheet.ts';
import type { ArtSheet } from '../../../scene/layers/art-sheet.ts';
import { FLIP_DIAGONAL, MOST_SHEETS, tileCell } from '../../../scene/layers/cells.ts';
import { framesOf, periodOf } from '../../../scene/layers/frames.ts';
import { layersOf, type SceneLayer, type StackLayer, type TileLayer } from '../../../scene/layers/scene.ts';
import type { TileSheet } from '../../../scene/layers/tile-sheet.ts';
import type { Note } from '../../exporter/file.ts';
import type { ExportedScene, TileAbilities } from '../../exporter/format.ts';
import { composeTiles, type TileOnSheet } from './composed-sheets.ts';
import { ownSheet, tileNumber } from './own-sheets.ts';
import { Cutter, type CutLayer, type Piece } from './pieces.ts';

/** How many tile layers one layer of stacks may become. */
const MOST_DEPTH = 4;

type Placed = TileOnSheet & { flips: number };
type KeepsFrames = (sheet: ArtSheet, tile: TileAddress) => boolean;

/** For a format whose frames follow their tile in its row, and are then no tiles of their own. */
function framesInRow(pieces: readonly Piece[]): KeepsFrames {
  const keyOf = ({ id }: ArtSheet, tile: TileAddress): string => [tile, id].join();
  const placed = new Set(pieces.flatMap(({ isWhole, art }) => (isWhole ? keyOf(art.sheet, art.tile) : [])));
  const isFree = (sheet: ArtSheet, tile: TileAddress): boolean =>
    !placed.has(keyOf(sheet, tile)) && !framesOf({ sheet, tile });
  return (sheet, first) =>
    framesOf({ sheet, tile: first })?.every(
      ({ tile }, at) => tile[0] === first[0] + at && tile[1] === first[1] && (at === 0 || isFree(sheet, tile)),
    ) ?? true;
}

function isOutOfStep({ frames }: Piece, { frames: others }: Piece): boolean {
  return frames !== undefined && others !== undefined && periodOf(frames) !== periodOf(others);
}

/** A pile as at most `depth` lists of pieces, each of which becomes a tile. */
function divide(pile: readonly Piece[], depth: number, isKept: (piece: Piece) => boolean): Piece[][] {
  const lists: Piece[][] = [];
  for (const [at, piece] of pile.entries()) {
    const standsApart =
      at === 0 || isKept(piece) || isKept(pile[at - 1]!) || lists.at(-1)!.some((other) => isOutOfStep(piece, other));
    if (standsApart && lists.length < depth) lists.push([piece]);
    else lists.at(-1)!.push(piece);
  }
  return lists;
}

/** `placed` has the tile, if any, of each pile. */
function tileLayer(
  scene: ExportedScene,
  { name, hidden, inFront, opacity }: StackLayer,
  { cells, offset }: CutLayer,
  placed: (Placed | undefined)[],
): TileLayer {
  const tiles = placed.filter((each) => each !== undefined);
  const sheets = [...new Set(tiles.map(({ sheet }) => sheet))];
  if (sheets.length > MOST_SHEETS)
    throw new InputError(`The layer “${name}” of “${scene.name}” would need more than ${MOST_SHEETS} sheets.`);
  const codes = Uint32Array.from(placed, (each) =>
    each ? tileCell(each.tile, sheets.indexOf(each.sheet), each.flips) : 0,
  );
  return {
    kind: 'tiles',
    name,
    hidden,
    inFront,
    opacity,
    offset,
    collides: tiles.some(({ sheet, tile }) => sheet.tiles[tile]!.shape?.length),
    turnsTiles: tiles.some(({ flips }) => flips & FLIP_DIAGONAL),
    sheets: () => sheets,
    cellsIn({ minX, minY, maxX, maxY }: Bounds) {
      const area = new Uint32Array((maxX - minX) * (maxY - minY));
      for (let row = minY, at = 0; row < maxY; row++) {
        for (let column = minX; column < maxX; column++) area[at++] = codes[cells[row * scene.width + column]!]!;
      }
      return area;
    },
  };
}

/** The scene with tile layers in place of its layers of stacks. It looks the same. This bakes the level. */
export function lowerScene(scene: ExportedScene, abilities: TileAbilities, note: Note): ExportedScene {
  if (layersOf(scene, 'stacks').length === 0) return scene;
  const cutter = new Cutter(scene);
  const cuts = new Map(layersOf(scene, 'stacks').map((layer) => [layer, cutter.cut(layer)]));
  const pieces = cutter.pieces();
  const keepsFrames: KeepsFrames = abilities.frames === 'in a row' ? framesInRow(pieces) : () => true;
  // A format without animation shows the tile itself, which must then be the first frame.
  const looksRight = ({ art, frames }: Piece): boolean =>
    abilities.frames ? keepsFrames(art.sheet, art.tile) : String(frames?.[0]!.tile ?? art.tile) === String(art.tile);
  const kept = new Set(pieces.filter((piece) => piece.isWhole && looksRight(piece)));

  const toCompose = new Map<string, { index: number; list: Piece[] }>();
  const entryOf = (list: Piece[]): Piece | number => {
    if (list.length === 1 && kept.has(list[0]!)) return list[0]!;
    const key = list.map(({ number }) => number).join();
    return toCompose.getOrInsert(key, { index: toCompose.size, list }).index;
  };
  const entries = new Map(
    Array.from(cuts, ([layer, { piles }]) => {
      // Tiles of a see-through layer do not show through each other, as they would on several layers.
      const depth = (layer.opacity ?? 1) < 1 ? 1 : MOST_DEPTH;
      return [layer, piles.map((pile) => divide(pile, depth, (piece) => kept.has(piece)).map(entryOf))];
    }),
  );
  const lists = Array.from(toCompose.values(), ({ list }) => list);
  const composed = composeTiles(scene, lists, note);

  const sheets = new Map<string, TileSheet>();
  const place = (entry: Piece | number | undefined): Placed | undefined => {
    if (typeof entry !== 'object') return entry === undefined ? undefined : { ...composed[entry]!, flips: 0 };
    const { sheet: art, tile, flips } = entry.art;
    const sheet = sheets.getOrInsertComputed(art.id, () =>
      ownSheet(art, scene.tileSize, (each) => keepsFrames(art, each)),
    );
    return { sheet, tile: tileNumber(art, tile), flips };
  };

  const names = new Set(scene.layers.map(({ name }) => name));
  const nextName = (name: string): string => {
    let number = 2;
    while (names.has(`${name} ${number}`)) number++;
    names.add(`${name} ${number}`);
    return `${name} ${number}`;
  };
  const layers = scene.layers.flatMap((layer): SceneLayer[] => {
    if (layer.kind !== 'stacks') return [layer];
    const piles = entries.get(layer)!;
    const depth = piles.reduce((most, { length }) => Math.max(most, length), 1);
    return Array.from({ length: depth }, (_, level) => {
      const name = level === 0 ? layer.name : nextName(layer.name);
      const placed = piles.map((pile) => place(pile[level]));
      return tileLayer(scene, { ...layer, name }, cuts.get(layer)!, placed);
    });
  });
  if (!abilities.frames && pieces.some(({ frames }) => frames))
    note(
      `${abilities.name} has no animated tiles, so those of “${scene.name}” show their first frame. Their custom data has the others.`,
    );
  if (!abilities.shapes && pieces.some(({ shape }) => shape))
    note(`${abilities.name} has no shapes for tiles, so in “${scene.name}” only whole cells of rock are solid.`);
  return { ...scene, layers };
}
