import { growBounds, type Bounds } from '../../base/bounds.ts';
import { lazy } from '../../base/lazy.ts';
import { atan2, clamp, hypot } from '../../base/math.ts';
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

export interface Seat {
  x: number;
  y: number;
  /** Of the disc that it takes up. */
  radius: number;
  rotation: number;
}

function pointsAround({ x, y }: Seat, reach: number): Point[] {
  const slant = reach * Math.SQRT1_2;
  return [-1, 1].flatMap((sign): Point[] => [
    [x + sign * reach, y],
    [x, y + sign * reach],
    [x + sign * slant, y + slant],
    [x + sign * slant, y - slant],
  ]);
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
        ? this.#seatFromAbove(from, where, 0.4 * Math.max(width, height), sprite?.blocks ?? false)
        : this.#seatFromSide(from, where, width, height);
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

  #isByLiquid(seat: Seat): boolean {
    return pointsAround(seat, seat.radius + 1).some((point) => this.#behaviourAt(...point) === 'liquid');
  }

  #seatFromAbove([x, y]: Point, where: ScatterPlace, radius: number, isBulky: boolean): Seat | undefined {
    if (where === 'ceiling') return undefined;
    const walls = this.#walls();
    const room = -walls.at(x, y);
    if (where === 'walls' ? room < 0.3 || room > 1.3 : room < radius) return undefined;
    const slope = [walls.at(x + 0.5, y) - walls.at(x - 0.5, y), walls.at(x, y + 0.5) - walls.at(x, y - 0.5)] as const;
    const [towardX, towardY] = slope.map((part) => part / (hypot(...slope) || 1)) as Point;
    const step = where === 'walls' ? room - radius - (this.#style === 'tiles' ? 0.3 : 0.1) : 0;
    const rotation = where === 'walls' ? (atan2(towardX, -towardY) * 180) / Math.PI : 0;
    const seat = { x: x + towardX * step, y: y + towardY * step, radius, rotation };
    const fits = pointsAround(seat, 0.9 * radius).every((point) => this.#isClear(...point));
    const beyond = radius + WAY;
    const leavesWay = !isBulky || !this.#isRock(seat.x - towardX * beyond, seat.y - towardY * beyond);
    return fits && leavesWay ? seat : undefined;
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

  #seatFromSide([x, y]: Point, where: ScatterPlace, width: number, height: number): Seat | undefined {
    const way = where === 'ceiling' ? -1 : 1;
    const middle = this.#surface(x, y, way, 1);
    if (middle === undefined) return undefined;
    // On a slope it rests on its lower foot, so that none of it floats.
    const give = clamp(0.25 * width, 0.15, 0.4);
    const feet = [-0.35, 0.35].map((side) => this.#surface(x + side * width, middle - way * give, way, 2 * give));
    if (feet.includes(undefined)) return undefined;
    const base = middle + way * Math.max(0, ...feet.map((foot) => way * (foot! - middle)));
    const sunk = this.#style === 'tiles' ? 0 : FOOTING;
    const seat = { x, y: base - way * (height / 2 - sunk), radius: width / 2, rotation: 0 };
    const hasRoom = [0.5, 1, 1.5].every((share) => this.#isClear(x, base - way * (give + share * height)));
    return hasRoom ? seat : undefined;
  }
}
