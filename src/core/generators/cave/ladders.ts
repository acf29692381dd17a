import type { TileGrid } from '../../terrain/grid/cave-map.ts';
import { boxOver, centreOf, endOfRun, withShut } from './cells.ts';
import type { Quarry } from './quarry.ts';

/** Cells that a step may rise with no ladder: well within the default player's jump. */
const HIGHEST_STEP = 2;
/** Wide enough for the default player between smooth walls, and too narrow to open another tile. */
const CLEARANCE = 1.4;
/** For one cell of a way. Walking is preferred to a ladder, and a ladder to a bridge. */
const COSTS = { walk: 1, ladder: 4, bridge: 7 };
const UNREACHED = 2 ** 31 - 1;

/** One cell of each floor that has a wall at both ends. Whoever keeps going down ends on such a floor. */
function hollowsOf({ width, tiles }: TileGrid): number[] {
  const hollows: number[] = [];
  for (let first = tiles.indexOf(0), end = first; first >= 0; first = tiles.indexOf(0, end)) {
    end = tiles.indexOf(1, first);
    if (!tiles.subarray(first + width, end + width).includes(0)) hollows.push((first + end - 1) >> 1);
  }
  return hollows;
}

/** The ways through a side-view cave. Each can be taken in both directions, and all join the start. */
export class Ways {
  readonly #grid: TileGrid;
  readonly #ladders = new Set<number>();
  /** Every cell that a way passes. */
  readonly #trodden = new Set<number>();
  readonly #legs: number[][] = [];

  constructor(grid: TileGrid) {
    this.#grid = grid;
  }

  /**
   * Joins the goals and every hollow to the start, the nearest first, as far as the shut cells allow. So no fall is a
   * trap. A later call may only shut fewer cells.
   */
  join(start: number, goals: number[], shut: number[]): void {
    const grid = withShut(this.#grid, shut);
    const wanted = new Set([...goals, ...hollowsOf(grid)]);
    const costs = new Int32Array(grid.tiles.length).fill(UNREACHED);
    const before = new Int32Array(grid.tiles.length);
    const waiting: number[][] = [];
    let least = 0;
    const offer = (cell: number, cost: number, from: number): void => {
      if (cost >= costs[cell]!) return;
      [costs[cell], before[cell], least] = [cost, from, Math.min(least, cost)];
      (waiting[cost] ??= []).push(cell);
    };
    for (const cell of [start, ...this.#trodden]) offer(cell, 0, cell);
    while (least < waiting.length) {
      const cell = waiting[least]?.pop();
      if (cell === undefined) least++;
      else if (costs[cell] !== least) continue;
      else if (wanted.delete(cell) && least > 0) {
        const leg = [cell];
        while (costs[leg.at(-1)!] !== 0) leg.push(before[leg.at(-1)!]!);
        this.#lay(leg);
        for (const each of leg) offer(each, 0, each);
      } else this.#visitMoves(grid, cell, (to, cost) => offer(to, costs[cell]! + cost, cell));
    }
  }

  /** Clears each way, hangs its ladders, and lays a platform wherever it crosses the open air. */
  build(quarry: Quarry): void {
    const grid = this.#grid;
    for (const leg of this.#legs) {
      const corners = this.#cornersOf(leg).map((cell) => centreOf(grid, cell));
      quarry.clearPath(corners, CLEARANCE);
    }
    const bridged = [...this.#trodden].filter((cell) => !this.#isOnGround(cell) && !this.#ladders.has(cell));
    const fill = (material: string, cells: Set<number>, stride: number): void => {
      for (const first of cells) {
        if (cells.has(first - stride)) continue;
        let last = first;
        while (cells.has(last + stride)) last += stride;
        quarry.fillBox(material, boxOver(grid, first, last));
      }
    };
    fill('ladder', this.#ladders, grid.width);
    fill('platform', new Set(bridged.map((cell) => cell + grid.width)), 1);
  }

  #isOnGround(cell: number): boolean {
    return this.#grid.tiles[cell + this.#grid.width] !== 0;
  }

  #visitMoves(grid: TileGrid, cell: number, visit: (to: number, cost: number) => void): void {
    const { width, tiles } = grid;
    for (const to of [cell - width, cell + width]) if (tiles[to] === 0) visit(to, COSTS.ladder);
    for (const side of [cell - 1, cell + 1]) {
      if (tiles[side] === 0) visit(side, this.#isOnGround(side) ? COSTS.walk : COSTS.bridge);
      if (!this.#isOnGround(cell)) continue;
      for (let rise = 1; rise <= HIGHEST_STEP; rise++) {
        const [up, down] = [side - rise * width, side + rise * width];
        const isClearAbove = tiles[cell - width] === 0 && tiles[cell - rise * width] === 0;
        if (isClearAbove && tiles[up] === 0 && this.#isOnGround(up)) visit(up, COSTS.walk + rise);
        const landsThere = tiles[side] === 0 && tiles[down] === 0 && this.#isOnGround(down);
        if (landsThere && endOfRun(grid, side, width) === down) visit(down, COSTS.walk + rise);
      }
    }
  }

  #lay(leg: number[]): void {
    this.#legs.push(leg);
    leg.forEach((cell, index) => {
      this.#trodden.add(cell);
      const next = leg[index + 1];
      if (next !== undefined && Math.abs(next - cell) === this.#grid.width) this.#ladders.add(cell).add(next);
    });
  }

  /** Where a leg turns. A step goes straight up from its lower cell, and then across. */
  #cornersOf(leg: number[]): number[] {
    const { width } = this.#grid;
    const cells = leg.flatMap((cell, index) => {
      const next = leg[index + 1] ?? cell;
      const [upper, lower] = [Math.min(cell, next), Math.max(cell, next)];
      const corner = upper - (upper % width) + (lower % width);
      return corner === upper || corner === lower ? [cell] : [cell, corner];
    });
    return cells.filter((cell, index) => cell - cells[index - 1]! !== cells[index + 1]! - cell);
  }
}
