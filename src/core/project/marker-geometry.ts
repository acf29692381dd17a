// A marker keeps its path, and its point fields, as offsets from its own place, so they go wherever it goes.
import { boundsOfPoints } from '../base/bounds.ts';
import type { Box } from './collections.ts';
import { roundPoint } from './create.ts';
import type { FieldValue, Marker } from './schema/marker.ts';
import type { Point } from './schema/shape.ts';

type Place = Pick<Marker, 'x' | 'y'>;

/** A point field's value is `{ offset }`, so that turning a marker can tell one without asking its type. */
export function offsetIn(value: FieldValue | undefined): Point | undefined {
  const offset = (value as { offset?: unknown } | null | undefined)?.offset;
  return Array.isArray(offset) && offset.length === 2 && offset.every(Number.isFinite) ? (offset as Point) : undefined;
}

export function pointValue(marker: Place, [x, y]: Point): FieldValue {
  return { offset: roundPoint([x - marker.x, y - marker.y]) };
}

export function pointAt({ x, y }: Place, [right, down]: Point): Point {
  return roundPoint([x + right, y + down]);
}

/** The corners of a path or a polygon, in the level. */
export function markerPoints(marker: Place & Pick<Marker, 'points'>): Point[] | undefined {
  return marker.points?.map((offset) => pointAt(marker, offset));
}

export function markerBox(marker: Box & Pick<Marker, 'points'>): Box {
  const points = markerPoints(marker);
  if (!points) return marker;
  const { minX, minY, maxX, maxY } = boundsOfPoints(points);
  return { x: (minX + maxX) / 2, y: (minY + maxY) / 2, width: maxX - minX, height: maxY - minY };
}

function withPointFields(marker: Marker, change: (offset: Point) => Point): Marker {
  const holdsPoint = (value: FieldValue): boolean => [value].flat().some(offsetIn);
  if (!Object.values(marker.fields).some(holdsPoint)) return marker;
  const changed = (value: FieldValue): FieldValue => {
    if (Array.isArray(value)) return value.map(changed);
    const offset = offsetIn(value);
    return offset ? { ...(value as object), offset: roundPoint(change(offset)) } : value;
  };
  const entries = Object.entries(marker.fields).map(([name, value]) => [name, changed(value)]);
  return { ...marker, fields: Object.fromEntries(entries) };
}

/** With the offsets of its path and of its point fields changed, as by a turn. */
export function withOffsets(marker: Marker, change: (offset: Point) => Point): Marker {
  const points = marker.points?.map((offset) => roundPoint(change(offset)));
  return withPointFields(points ? { ...marker, points } : marker, change);
}

/** A path stands at its first point, and a polygon in the middle of its box. Point fields stay where they are. */
export function withMarkerPoints(marker: Marker, points: Point[], closed: boolean): Marker {
  const middle = markerBox({ x: 0, y: 0, width: 0, height: 0, points });
  const [x, y] = roundPoint(closed ? [middle.x, middle.y] : points[0]!);
  const { closed: _old, ...rest } = withPointFields(marker, ([right, down]) => [
    right + marker.x - x,
    down + marker.y - y,
  ]);
  const offsets = points.map((point) => roundPoint([point[0] - x, point[1] - y]));
  return { ...rest, x, y, width: 0, height: 0, points: offsets, ...(closed && { closed }) };
}
