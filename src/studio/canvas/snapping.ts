import { boundsOfPoints, growBounds, type Bounds } from '../../core/base/bounds.ts';
import { atan2, direction } from '../../core/base/math.ts';
import { boundsOf } from '../../core/editing/objects/object-kind.ts';
import { objectsNear } from '../../core/editing/objects/picking.ts';
import { gap, offset, shifted } from '../../core/editing/objects/points.ts';
import type { Box } from '../../core/project/collections.ts';
import type { Point } from '../../core/project/schema/shape.ts';
import { useGuides } from '../commands/pointer.ts';
import { contributed } from '../state/feature.ts';
import { committedLevel, NOTHING, studio } from '../state/store.ts';
import type { Pointer } from '../state/tool.ts';

/** In CSS pixels: how near a line must come to catch, and how near the objects that offer lines must be. */
const REACH = { line: 6, objects: 160 };
/** In cells. A neighbour's line that lies on the grid still shows as a guide. */
const TIE = 1e-6;
const MOST_NEIGHBOURS = 60;
const ANGLE_STEP = 15;
/** In cells. A level or upright drag still makes something that shows. */
const LEAST_DRAGGED_SIDE = 1;

interface SnapOptions {
  ignoring?: ReadonlySet<string>;
  /** 0.5 snaps to the middles of cells. */
  gridOffset?: number;
}

function linesOf({ minX, minY, maxX, maxY }: Bounds, axis: 0 | 1): number[] {
  return axis === 0 ? [minX, (minX + maxX) / 2, maxX] : [minY, (minY + maxY) / 2, maxY];
}

/** The shift that puts an edge or the centre of `bounds` on that of a neighbour, or its corner on the grid if that is nearer. */
function snapShift(bounds: Bounds, pointer: Pointer, { ignoring = NOTHING, gridOffset = 0 }: SnapOptions): Point {
  if (!pointer.snap) {
    useGuides.setState({ x: undefined, y: undefined });
    return [0, 0];
  }
  const area = growBounds(bounds, REACH.objects * pointer.pixel);
  const neighbours = contributed('kinds').flatMap((kind) =>
    objectsNear(kind, committedLevel(studio()), area)
      .filter(({ id }) => !ignoring.has(id))
      .slice(-MOST_NEIGHBOURS)
      .flatMap((object) => kind.landmarks?.(object) ?? boundsOf(kind, object)),
  );
  const lineReach = REACH.line * pointer.pixel;
  const along = (axis: 0 | 1): { shift: number; guide?: number } => {
    const own = linesOf(bounds, axis);
    const toGrid = Math.round(own[0]! - gridOffset) + gridOffset - own[0]!;
    // Seen from afar, some grid line is always nearer, and none can be aimed at.
    const reach = lineReach >= 1 ? lineReach : Math.min(lineReach, Math.abs(toGrid) + TIE);
    const [caught] = neighbours
      .flatMap((other) => linesOf(other, axis))
      .flatMap((guide) => own.map((line) => ({ guide, shift: guide - line })))
      .filter(({ shift }) => Math.abs(shift) <= reach)
      .sort((a, b) => Math.abs(a.shift) - Math.abs(b.shift));
    return caught ?? { shift: toGrid };
  };
  const [x, y] = [along(0), along(1)];
  useGuides.setState({ x: x.guide, y: y.guide });
  return [x.shift, y.shift];
}

export function snapPoint(pointer: Pointer, options: SnapOptions = {}, point = pointer.point): Point {
  return shifted(point, snapShift(boundsOfPoints([point]), pointer, options));
}

/** A path of odd width fills whole tiles when it runs through their middles. */
export function gridOffsetFor(pathWidth: number): number {
  return (Math.round(pathWidth) % 2) / 2;
}

export function bearing(from: Point, to: Point): number {
  const [x, y] = offset(from, to);
  return (atan2(y, x) * 180) / Math.PI;
}

export function steppedAngle(degrees: number): number {
  return Math.round(degrees / ANGLE_STEP) * ANGLE_STEP;
}

/** `to`, swung about `from` to the nearest step of angle. */
export function atSteppedAngle(from: Point, to: Point): Point {
  const [cos, sin] = direction(steppedAngle(bearing(from, to)));
  const [x, y] = offset(from, to);
  const length = Math.min(gap(from, to), x * cos + y * sin);
  return shifted(from, [cos * length, sin * length]);
}

/** How far a drag takes `bounds`: along one axis with Shift, and snapped. */
export function dragOffset(bounds: Bounds, start: Pointer, pointer: Pointer, options: SnapOptions): Point {
  const [x, y] = offset(start.point, pointer.point);
  const moved = { minX: bounds.minX + x, maxX: bounds.maxX + x, minY: bounds.minY + y, maxY: bounds.maxY + y };
  const [right, down] = shifted([x, y], snapShift(moved, pointer, options));
  if (!pointer.constrain) return [right, down];
  return Math.abs(x) >= Math.abs(y) ? [right, 0] : [0, down];
}

/** The box that a drag spans, with both corners snapped: square with Shift, and from its centre with Alt. */
export function draggedBox(start: Pointer, pointer: Pointer): Box {
  const from = snapPoint(start);
  const span = offset(from, snapPoint(pointer));
  const longer = Math.max(...span.map(Math.abs));
  const [right, down] = span.map(
    (side) => (side < 0 ? -1 : 1) * Math.max(pointer.constrain ? longer : Math.abs(side), LEAST_DRAGGED_SIDE),
  ) as Point;
  const [x, y] = pointer.alternate ? from : shifted(from, [right / 2, down / 2]);
  const scale = pointer.alternate ? 2 : 1;
  return { x, y, width: Math.abs(right) * scale, height: Math.abs(down) * scale };
}
