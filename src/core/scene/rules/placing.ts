import { boundsOfPoints } from '../../base/bounds.ts';
import type { TileAddress } from '../../project/schema/sheet.ts';
import type { Rule } from '../../project/schema/tileset.ts';
import { coversCell, extentOf, type ArtSheet } from '../layers/art-sheet.ts';
import { FLIP_X, FLIP_Y } from '../layers/cells.ts';
import type { Stack, StackedTile } from '../layers/stacks.ts';
import { roll } from './rolls.ts';

export interface PlacedRule {
  rule: Rule;
  group: string;
  sheet: ArtSheet;
}

/** A stack, with what the engine keeps on it so that it makes each only once. */
export class Pile {
  readonly tiles: Stack;
  /** Nothing under it could be seen. */
  readonly covers: boolean;
  /** Its place in the result of the run with that number. */
  run = 0;
  index = 0;
  readonly #joined: Map<Pile, Pile> | undefined;

  constructor(tiles: Stack, covers: boolean, isShared: boolean) {
    this.tiles = tiles;
    this.covers = covers;
    this.#joined = isShared ? new Map() : undefined;
  }

  with(other: Pile): Pile {
    const kept = other.#joined && this.#joined;
    let pile = kept?.get(other);
    if (!pile) {
      pile = new Pile(
        [...this.tiles, ...other.tiles].sort((a, b) => a.order - b.order),
        false,
        kept !== undefined,
      );
      kept?.set(other, pile);
    }
    return pile;
  }
}

/** Whole cells by which a tile sticks out of its cell. */
export function overhangOf(tile: StackedTile): number {
  const { x, y, quarter } = tile;
  const [width, height] = extentOf(tile);
  if (quarter === undefined || tile.flips !== 0) return Math.ceil(Math.max(0, -x, -y, x + width - 1, y + height - 1));
  const [left, top] = [x + ((quarter & 1) * width) / 2, y + ((quarter >> 1) * height) / 2];
  return Math.ceil(Math.max(0, -left, -top, left + width / 2 - 1, top + height / 2 - 1));
}

/** What a rule puts down when its pattern fits, mirrored one way: 1 in x, 2 in y, 3 in both. */
export class Placing {
  readonly rule: Rule;
  readonly overhang: number;
  readonly #mirror: number;
  readonly #piles: Pile[];
  /** For each choice, the rolls below this that no earlier choice takes. */
  readonly #limits: number[];

  constructor({ rule, group, sheet }: PlacedRule, mirror: number, order: number) {
    const { choices, offset, pivot, jitter, opacity, quarter } = rule;
    const { cellSize, tileWidth, tileHeight } = sheet;
    const by = { group, rule: rule.id };
    const flips = (mirror & 1 ? FLIP_X : 0) | (mirror & 2 ? FLIP_Y : 0);
    const isPlain =
      opacity === 1 && quarter === undefined && [...offset, ...(jitter?.flat() ?? [])].every((pixels) => pixels === 0);
    const stamped = (tiles: TileAddress[]): Stack => {
      const { minX, minY, maxX, maxY } = boundsOfPoints(tiles);
      return tiles.map((tile) => {
        const right = Math.trunc((tile[0] - minX - pivot[0] * (maxX - minX)) * tileWidth) + offset[0];
        const down = Math.trunc((tile[1] - minY - pivot[1] * (maxY - minY)) * tileHeight) + offset[1];
        const x = (mirror & 1 ? 0 - right : right) / cellSize;
        const y = ((mirror & 2 ? 0 - down : down) + cellSize - tileHeight) / cellSize;
        return { sheet, tile, flips, quarter, x, y, opacity, order, by };
      });
    };
    this.rule = rule;
    this.#mirror = mirror;
    this.#piles = choices.map(
      ({ tiles }) =>
        new Pile(stamped(tiles), !rule.stops && isPlain && tiles.some((tile) => coversCell(sheet, tile)), true),
    );
    const unit = choices.every(({ weight }) => Number.isInteger(weight)) ? 1 : 1000;
    let total = 0;
    this.#limits = choices.map(({ weight }) => (total += Math.ceil(weight * unit)));
    this.overhang =
      this.#piles.flatMap(({ tiles }) => tiles).reduce((most, tile) => Math.max(most, overhangOf(tile)), 0) +
      Math.ceil(Math.max(0, ...(jitter?.flat().map(Math.abs) ?? [])) / cellSize);
  }

  /** `seed` is the layer's. */
  pileAt(seed: number, x: number, y: number): Pile {
    const { rule } = this;
    const limits = this.#limits;
    const key = rule.seed + seed;
    let choice = 0;
    if (limits.length > 1) {
      // The quarters of a tile that straddles a corner belong to four cells, which must choose alike.
      const isSplit = rule.quarter !== undefined;
      const column = isSplit && rule.offset[0] > 0 ? x + 1 : x;
      const row = isSplit && rule.offset[1] > 0 ? y + 1 : y;
      const rolled = roll(key + this.#mirror, column, row, limits[limits.length - 1]!);
      while (rolled >= limits[choice]!) choice++;
    }
    const pile = this.#piles[choice]!;
    if (!rule.jitter) return pile;
    const pixels = ([least, most]: [number, number], salt: number, isMirrored: number): number =>
      (isMirrored ? -1 : 1) * (Math.min(least, most) + roll(key + salt, x, y, Math.abs(most - least) + 1));
    const right = pixels(rule.jitter[0], this.#mirror, this.#mirror & 1);
    const down = pixels(rule.jitter[1], 1, this.#mirror & 2);
    const moved = pile.tiles.map((tile) => ({
      ...tile,
      x: tile.x + right / tile.sheet.cellSize,
      y: tile.y + down / tile.sheet.cellSize,
    }));
    return new Pile(moved, pile.covers, false);
  }
}
