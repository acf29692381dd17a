import { growBounds, type Bounds } from '../../base/bounds.ts';
import { lazy } from '../../base/lazy.ts';
import { atan2, direction, hypot } from '../../base/math.ts';
import type { Sprite } from '../../project/built-in-sprites.ts';
import type { ScatterPlace } from '../../project/schema/dressing.ts';
import type { Behaviour } from '../../project/schema/material.ts';
import type { Level, Style } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { EdgeField } from '../looks/sampling/edge-field.ts';

/** Cells a side. A larger sprite is scattered smaller. */
export const LARGEST_SCATTERED = 3;
/** Cells from where a prop is offered to where it may settle. */
export const SEAT_REACH = 2;
/** Cells from where a prop is offered to the farthest ground that has a say in its seat. */
export const GROUND_REACH = 6;

/** Cells of open ground that a bulky prop leaves beside itself. */
const WAY = 1.5;
/** Cells by which a prop is set into the ground, so that no light shows under it. */
const FOOTING = 0.06;
/** Rise over run: the slopes that a prop leans on or hangs from, and those that an upright one stands on. */
const STEEPEST = 1.6;
const STEEPEST_UPRIGHT = 0.45;

/** Cells. */
const TALLEST_LEANING = 1.8;

export interface Seat {
  x: number;
  y: number;
  /** Of the disc that it takes up. */
  radius: number;
  rotation: number;
}

const COMPASS = Array.from({ length: 16 }, (_, point) => direction(22.5 * point));

/** In order around the circle. */
function pointsAround({ x, y }: Seat, reach: number): Point[] {
  return COMPASS.map(([c, s]) => [x + c * reach, y + s * reach]);
}

/** The ground around some offered props, as one style has it. */
export class Site {
  readonly view: Level['view'];
  readonly #cave: Cave;
  readonly #style: Style;
  readonly #walls: () => EdgeField;
  readonly #cells: () => Uint8Array;

  constructor(cave: Cave, view: Level['view'], style: Style, offered: Bounds) {
    const area = growBounds(offered, GROUND_REACH);
    this.view = view;
    this.#cave = cave;
    this.#style = style;
    this.#walls = lazy(() => new EdgeField(cave, area, 2));
    this.#cells = lazy(() => cave.materials.cellsIn(area));
  }

  /** Where a prop of this size that is offered at a point comes to rest, if it can. */
  seatFor(from: Point, where: ScatterPlace, width: number, height: number, sprite?: Sprite): Seat | undefined {
    const seat =
      this.view === 'top'
        ? this.#seatFromAbove(from, where, 0.4 * Math.max(width, height), sprite)
        : this.#seatFromSide(from, where, width, height, this.#mayLean(height, sprite));
    const isFit = seat && this.#isClear(seat.x, seat.y) && (where !== 'shores' || this.#isByLiquid(seat));
    return isFit ? seat : undefined;
  }

  /** Whole degrees. Tiles are pixel art, which only quarter turns leave crisp. */
  evenTurn(degrees: number): number {
    const step = this.#style === 'tiles' ? 90 : 1;
    return ((step * Math.round(degrees / step)) % 360) + 0;
  }

  #behaviourAt(x: number, y: number): Behaviour {
    const { width, height, materials } = this.#cave;
    if (x < 0 || y < 0 || x >= width || y >= height) return 'solid';
    return materials.list[this.#cells()[Math.floor(y) * width + Math.floor(x)]!]!.behaviour;
  }

  #isRock(x: number, y: number): boolean {
    return this.#style === 'tiles' ? this.#behaviourAt(x, y) === 'solid' : this.#walls().at(x, y) > 0;
  }

  /** Whether a point is plain open ground. A smooth wall may leave part of a rock tile open. */
  #isClear(x: number, y: number): boolean {
    return !this.#isRock(x, y) && ['ground', 'solid'].includes(this.#behaviourAt(x, y));
  }

  /** What is low and natural grows square to a slope. Tiles have none. */
  #mayLean(height: number, sprite?: Sprite): boolean {
    return this.#style === 'smooth' && sprite?.leans === true && height <= TALLEST_LEANING;
  }

  #isByLiquid(seat: Seat): boolean {
    return pointsAround(seat, seat.radius + 1).some((point) => this.#behaviourAt(...point) === 'liquid');
  }

  #seatFromAbove([x, y]: Point, where: ScatterPlace, radius: number, sprite?: Sprite): Seat | undefined {
    if (where === 'ceiling') return undefined;
    const walls = this.#walls();
    const room = -walls.at(x, y);
    if (where === 'walls' ? room < 0.3 || room > 1.3 : room < radius) return undefined;
    const slope = [walls.at(x + 0.5, y) - walls.at(x - 0.5, y), walls.at(x, y + 0.5) - walls.at(x, y - 0.5)] as const;
    const [towardX, towardY] = slope.map((part) => part / (hypot(...slope) || 1)) as Point;
    const step = where === 'walls' ? room - radius - (this.#style === 'tiles' ? 0.3 : 0.1) : 0;
    const rotation = where === 'walls' && !sprite?.upright ? (atan2(towardX, -towardY) * 180) / Math.PI : 0;
    const seat = { x: x + towardX * step, y: y + towardY * step, radius, rotation };
    const fits = pointsAround(seat, 0.9 * radius).every((point) => this.#isClear(...point));
    return fits && (!sprite?.blocks || this.#leavesWay(seat)) ? seat : undefined;
  }

  /** Whether the rock near a seat is all on one side of it. In a passage or a doorway it is on two. */
  #leavesWay(seat: Seat): boolean {
    const rocks = pointsAround(seat, seat.radius + WAY).map((point) => this.#isRock(...point));
    return rocks.includes(false) && rocks.filter((isRock, at) => isRock && !rocks.at(at - 1)).length <= 1;
  }

  /** The height at which rock begins, going up (-1) or down (1) from an open point for at most `reach` cells. */
  #surface(x: number, y: number, way: number, reach: number): number | undefined {
    if (this.#isRock(x, y)) return undefined;
    let [open, rock] = [0, 0];
    while (!this.#isRock(x, y + way * rock)) {
      if (rock >= reach) return undefined;
      [open, rock] = [rock, Math.min(reach, rock + 0.25)];
    }
    for (let halving = 0; halving < 10; halving++) {
      const middle = (open + rock) / 2;
      if (this.#isRock(x, y + way * middle)) rock = middle;
      else open = middle;
    }
    return this.#style === 'tiles' ? Math.round(y + way * rock) : y + way * rock;
  }

  #seatFromSide([x, y]: Point, where: ScatterPlace, width: number, height: number, mayLean: boolean): Seat | undefined {
    const way = where === 'ceiling' ? -1 : 1;
    const middle = this.#surface(x, y, way, 1);
    if (middle === undefined) return undefined;
    const isTiled = this.#style === 'tiles';
    const stance = Math.min(0.3 * width, 0.45);
    const give = isTiled ? 0.4 : stance * (mayLean || way < 0 ? STEEPEST : STEEPEST_UPRIGHT);
    const [left, right] = [-stance, stance].map((side) => this.#surface(x + side, middle - way * give, way, 2 * give));
    if (left === undefined || right === undefined) return undefined;
    // It is set into the rock until no part of its base floats.
    const leans = mayLean && way > 0;
    const base =
      way * Math.max(...(leans ? [middle, (left + right) / 2] : [middle, left, right]).map((at) => way * at));
    const rotation = leans ? (atan2(right - left, 2 * stance) * 180) / Math.PI : 0;
    const [c, s] = direction(rotation);
    const above = (cells: number): Point => [x + s * cells, base - way * c * cells];
    const [seatX, seatY] = above(height / 2 - (isTiled ? 0 : FOOTING));
    const hasRoom = [0.6, 1, 1.2].every((share) => this.#isClear(...above(share * height + 0.25)));
    return hasRoom ? { x: seatX, y: seatY, radius: 0.4 * width, rotation } : undefined;
  }
}
