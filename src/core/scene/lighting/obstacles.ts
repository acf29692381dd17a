import { boundsOverlap, growBounds, overlapOf, type Bounds } from '../../base/bounds.ts';
import { doorBox } from '../../project/marker-boxes.ts';
import type { Style } from '../../project/schema/project.ts';
import { RED } from '../../terrain/canvasser/source.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import { fixturesOf, type LightSource } from './lights.ts';

/** A door still stops light across a gap to the rock of less than this many cells. */
export const JAMB_REACH = 1;
const JAMB_STEP = 0.125;

/** What stops light in a level: its rock, as tiles or as outlines, and its doors. */
export class Obstacles {
  readonly #source: LightSource;
  readonly #cave: Cave;
  readonly #style: Style;

  constructor(source: LightSource, style: Style) {
    this.#source = source;
    this.#cave = source.cave();
    this.#style = style;
  }

  /** Tells rock from open ground within an area. A smooth outline is at 0.5, and a lower `threshold` widens the rock. */
  rockIn(area: Bounds, threshold = 0.5): (x: number, y: number) => boolean {
    const { width, height, canvasser } = this.#cave;
    const tiles = this.#style === 'tiles' ? this.#tilesIn(area) : undefined;
    return (x, y) => {
      if (!(x >= 0 && y >= 0 && x < width && y < height)) return true;
      return tiles ? tiles[(y | 0) * width + (x | 0)] === 1 : canvasser.get(RED, x, y) >= threshold;
    };
  }

  /** Straight edges that touch an area, each as x0, y0, x1, y1. */
  edgesIn(area: Bounds): number[] {
    const edges: number[] = [];
    if (this.#style === 'tiles') this.#addTileEdges(area, edges);
    else this.#addOutlines(area, edges);
    for (const door of fixturesOf(this.#source).doors.search(growBounds(area, 1 + JAMB_REACH)))
      this.#addDoor(doorBox({ style: this.#style }, door), edges);
    return edges;
  }

  #tilesIn(area: Bounds): Uint8Array {
    const [near, whole] = [growBounds(area, 2), wholeLevel(this.#cave)];
    return boundsOverlap(area, whole) ? this.#cave.tilesIn(overlapOf(near, whole)).tiles : new Uint8Array();
  }

  #addTileEdges(area: Bounds, edges: number[]): void {
    const isRock = this.rockIn(area);
    for (let y = Math.floor(area.minY); y <= area.maxY; y++) {
      for (let x = Math.floor(area.minX); x <= area.maxX; x++) {
        const here = isRock(x, y);
        if (here !== isRock(x - 1, y)) edges.push(x, y, x, y + 1);
        if (here !== isRock(x, y - 1)) edges.push(x, y, x + 1, y);
      }
    }
  }

  #addOutlines(area: Bounds, edges: number[]): void {
    const near = growBounds(area, 0.5);
    for (const { fragments } of this.#cave.chunksIn(near)) {
      for (const { points, start, end } of fragments) {
        for (let at = start; at < end - 2; at += 2) {
          const x = points[at]! / UNITS_A_CELL;
          const y = points[at + 1]! / UNITS_A_CELL;
          const endX = points[at + 2]! / UNITS_A_CELL;
          const endY = points[at + 3]! / UNITS_A_CELL;
          if (Math.max(x, endX) < area.minX || Math.min(x, endX) > area.maxX) continue;
          if (Math.max(y, endY) >= area.minY && Math.min(y, endY) <= area.maxY) edges.push(x, y, endX, endY);
        }
      }
    }
  }

  /** Its box, and a line from each end on into the rock, since a rough wall leaves a chink there. */
  #addDoor(box: Bounds, edges: number[]): void {
    const { minX, minY, maxX, maxY } = box;
    edges.push(minX, minY, maxX, minY, maxX, minY, maxX, maxY, maxX, maxY, minX, maxY, minX, maxY, minX, minY);
    const isRock = this.rockIn(growBounds(box, JAMB_REACH));
    const addJamb = (x: number, y: number, dx: number, dy: number): void => {
      let gap = 0;
      while (gap < JAMB_REACH && !isRock(x + dx * gap, y + dy * gap)) gap += JAMB_STEP;
      if (gap < JAMB_REACH) edges.push(x, y, x + dx * (gap + JAMB_STEP), y + dy * (gap + JAMB_STEP));
    };
    const [middleX, middleY] = [(minX + maxX) / 2, (minY + maxY) / 2];
    addJamb(minX, middleY, -1, 0);
    addJamb(maxX, middleY, 1, 0);
    addJamb(middleX, minY, 0, -1);
    addJamb(middleX, maxY, 0, 1);
  }
}
