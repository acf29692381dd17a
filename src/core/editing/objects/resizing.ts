import { roundStored } from '../../project/create.ts';
import type { Point } from '../../project/schema/shape.ts';
import { fromFrame, type Frame } from './frame.ts';
import type { Batches } from './object-kind.ts';
import { offset } from './points.ts';
import { fitting, frameOfAll, moving, onlyObject, transformed, type Transform } from './transform.ts';

/** In cells. */
export const LEAST_SIDE = 0.25;
/** In cells: just over half a step of a stored number. */
const TOLERANCE = 0.0006;
const MOST_TRIES = 8;

export const SIDES = ['width', 'height'] as const;
export type Side = (typeof SIDES)[number];

export interface Resize extends Partial<Record<Side, number>> {
  /** The point of the frame that stays put: -1 to 1 along each of its axes. */
  fixed?: Point;
  /** Scales both ways alike, by the side that asks for most. */
  evenly?: boolean;
}

/** A frame cannot be skewed, so a group that holds a slanted one must be scaled evenly. */
function mustKeepProportions(batches: Batches): boolean {
  const alone = onlyObject(batches);
  return batches.some(
    ({ kind, objects }) =>
      kind.keepsProportions || (!alone && objects.some((each) => kind.frame(each).rotation % 90 !== 0)),
  );
}

/** Those sides of `frame`, the drawn one, that scaling changes. A straight path has one: the other is its width. */
export function resizableSides(batches: Batches, frame: Frame): Side[] {
  const only = onlyObject(batches);
  const scaled = only ? only.kind.frame(only.object) : frame;
  return SIDES.filter((side) => scaled[side] > 0);
}

/**
 * Gives a function that sizes these objects as they are drawn. Their points scale together, so passages still meet
 * their rooms, but a path keeps its width. The drawn size is therefore not in step with the scale, which is found by
 * trying: once for a lone shape, and a few times for a group.
 */
export function resizer(batches: Batches): (resize: Resize) => Transform {
  const from = frameOfAll(batches);
  const keepsProportions = mustKeepProportions(batches);
  const outcome = (transform: Transform): Frame => frameOfAll(transformed(batches, transform));
  const unscalable = outcome(fitting(from, { ...from, width: 0, height: 0 }));

  return ({ fixed = [0, 0], evenly = false, ...asked }) => {
    const wanted = { ...from, ...asked };
    const fixedPointOf = (frame: Frame): Point =>
      fromFrame(frame, [(fixed[0] * frame.width) / 2, (fixed[1] * frame.height) / 2]);
    const correction = (got: Frame, side: Side): number => {
      const scalable = got[side] - unscalable[side];
      const isSettled = scalable < TOLERANCE || Math.abs(got[side] - wanted[side]) < TOLERANCE;
      return isSettled ? 1 : (wanted[side] - unscalable[side]) / scalable;
    };
    const scaling = ([scaleX, scaleY]: Point): Transform => {
      const [x, y] = fromFrame(from, [
        (fixed[0] * from.width * (1 - scaleX)) / 2,
        (fixed[1] * from.height * (1 - scaleY)) / 2,
      ]);
      return fitting(from, { ...from, x, y, width: from.width * scaleX, height: from.height * scaleY });
    };
    const askedSides = SIDES.filter((side) => side in asked);

    let [scales, got]: [Point, Frame] = [[1, 1], from];
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const next = SIDES.map((side, axis) => {
        const leaders = evenly || keepsProportions ? askedSides : [side];
        const scaleFor = (leader: Side): number =>
          Math.max(scales[axis]! * correction(got, leader), Math.min(1, LEAST_SIDE / from[leader]));
        return Math.max(...leaders.map(scaleFor));
      }) as Point;
      if (next[0] === scales[0] && next[1] === scales[1]) break;
      [scales, got] = [next, outcome(scaling(next))];
    }
    const [scale, shift] = [
      scaling(scales),
      moving(offset(fixedPointOf(got), fixedPointOf(from)).map(roundStored) as Point),
    ];
    return (object, kind) => shift(scale(object, kind), kind);
  };
}
