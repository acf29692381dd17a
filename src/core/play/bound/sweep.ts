import type { Marker } from '../../project/schema/marker.ts';
import type { Border } from '../../project/world.ts';
import { grownWindow, windowAround, windowsOverlap } from '../ground/span-sets.ts';
import type { Window } from '../ground/spans.ts';

/** A marker in a chart. */
export interface Mark {
  marker: Marker;
  /** Where the player may touch it. */
  window: Window;
  /** Where they cannot be while it is shut: a door, an exit, or a key or ability that they have not taken. */
  gate?: Window;
}

/** Somewhere in a window, and in a side view on the way to a height of at most the row `apex`. */
export interface Passing {
  window: Window;
  apex: number;
}

export interface Crossing extends Passing {
  border: Border;
}

/** A stretch of one row. */
export interface Piece {
  row: number;
  left: number;
  right: number;
}

/** Where the player may set out from: a patch, or a place that they arrive at or pass. */
export interface Spot extends Passing {
  /** The patch that it is, by its number. */
  patch?: number;
  /** An exit that the player arrives on lets them through. */
  isArrival: boolean;
}

export type IsShut = (mark: Mark) => boolean;

/** All that the player may come to from a spot, with no more than one jump and no pickup on the way. */
export class Sweep {
  /** From the side, the ledges to land on. From the top, the zones to walk through. */
  readonly patches = new Set<number>();
  readonly touched = new Map<Mark, Passing>();
  readonly crossings: Crossing[] = [];
  /** The first place at which a hazard may be touched. */
  peril: Window | undefined;
  /** Whether the spot has no room for the player at all. */
  isEmpty = true;

  touch(mark: Mark, passing: Passing): void {
    if (passing.apex < (this.touched.get(mark)?.apex ?? Infinity)) this.touched.set(mark, passing);
  }

  cross({ border, window, apex }: Crossing): void {
    const near = grownWindow(window, 1, 1);
    const same = this.crossings.find((each) => each.border === border && windowsOverlap(each.window, near));
    if (same) Object.assign(same, { window: windowAround(same.window, window), apex: Math.min(same.apex, apex) });
    else this.crossings.push({ border, window, apex });
  }
}
