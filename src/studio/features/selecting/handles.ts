import { fromFrame, type Frame } from '../../../core/editing/objects/frame.ts';
import type { Batches } from '../../../core/editing/objects/object-kind.ts';
import { gap } from '../../../core/editing/objects/points.ts';
import { resizableSides } from '../../../core/editing/objects/resizing.ts';
import { frameOfAll, onlyObject } from '../../../core/editing/objects/transform.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import type { Pointer } from '../../state/tool.ts';

/** In CSS pixels. */
export const GRAB_REACH = 7;
const PADDING = 5;
const TURN_ARM = 20;
const LEAST_SIDE_WITH_HANDLE = 32;

export interface Handle {
  point: Point;
  /** Which sides it pulls: -1, 0 or 1 along each of the frame's axes. The handle that turns has none. */
  pulls?: Point;
}

export interface Handles {
  frame: Frame;
  /** The frame as drawn, a little outside what it holds. */
  border: Frame;
  handles: Handle[];
}

const frames = new WeakMap<object, { batches: Batches; frame: Frame }>();

/** Measured once for each selection, since every move of the pointer asks. */
export function selectionFrame(batches: Batches): Frame {
  const last = frames.get(batches[0]!.objects);
  const same =
    last?.batches.length === batches.length && batches.every(({ objects }, i) => objects === last.batches[i]!.objects);
  if (same) return last.frame;
  const frame = frameOfAll(batches);
  frames.set(batches[0]!.objects, { batches, frame });
  return frame;
}

export function handlesOf(batches: Batches, pixel: number): Handles | undefined {
  if (batches.length === 0) return undefined;
  const [frame, only] = [selectionFrame(batches), onlyObject(batches)];
  if (frame.width === 0 && frame.height === 0) return undefined;
  const sides = resizableSides(batches, frame);
  const [isWide, isTall] = [sides.includes('width'), sides.includes('height')];
  const [reachX, reachY] = [frame.width, frame.height].map((side) => side / 2 + PADDING * pixel) as Point;
  const handles: Handle[] = [];
  for (const x of isWide ? [-1, 0, 1] : [0]) {
    for (const y of isTall ? [-1, 0, 1] : [0]) {
      const crowded = (x === 0 && isWide ? reachX : y === 0 && isTall ? reachY : Infinity) * 2;
      if ((x === 0 && y === 0) || crowded < LEAST_SIDE_WITH_HANDLE * pixel) continue;
      handles.push({ point: fromFrame(frame, [x * reachX, y * reachY]), pulls: [x, y] });
    }
  }
  if (!only || only.kind.rotates) handles.push({ point: fromFrame(frame, [0, -reachY - TURN_ARM * pixel]) });
  return { frame, border: { ...frame, width: 2 * reachX, height: 2 * reachY }, handles };
}

/** The index of the nearest of these points that the pointer can grab, or -1. */
export function grabbed(points: Point[], { point, pixel }: Pointer): number {
  let [nearest, least] = [-1, GRAB_REACH * pixel];
  for (const [index, each] of points.entries()) {
    if (gap(each, point) <= least) [nearest, least] = [index, gap(each, point)];
  }
  return nearest;
}

export function handleAt(batches: Batches, pointer: Pointer): Handle | undefined {
  const handles = handlesOf(batches, pointer.pixel)?.handles ?? [];
  return handles[
    grabbed(
      handles.map(({ point }) => point),
      pointer,
    )
  ];
}
