import { markerPose, storedBox, uprightFrame } from '../../generators/placing/poses.ts';
import type { Box } from '../../project/collections.ts';
import { createId } from '../../project/create.ts';
import { selectableAmong } from '../../project/layers.ts';
import { markerPoints, withMarkerPoints } from '../../project/marker-geometry.ts';
import { relinkMarker } from '../../project/references.ts';
import { markerSchema, type Marker } from '../../project/schema/marker.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point, PointShape } from '../../project/schema/shape.ts';
import { distanceToShape } from '../../terrain/shapes/field.ts';
import { worldPoints } from '../../terrain/shapes/geometry.ts';
import { frameCorners } from './frame.ts';
import { replaceById } from './lists.ts';
import type { ObjectKind } from './object-kind.ts';

export { storedBox, uprightFrame };

/** It stores no field until one is set, so it follows its type's defaults. */
export function createMarker(type: string, box: Box): Marker {
  return markerSchema.parse({ id: createId(), type, ...storedBox(box) });
}

export function markerLabel({ name, type }: Marker): string {
  return name || type;
}

/** A pasted marker leaves a layer that is not here to take it. */
function inOpenLayer(level: Level, marker: Marker): Marker {
  const { layer, ...free } = marker;
  return layer === undefined || level.layers.some(({ id, hidden, locked }) => id === layer && !hidden && !locked)
    ? marker
    : free;
}

const lines = new WeakMap<Marker, PointShape>();

function lineOf(marker: Marker): PointShape | undefined {
  const points = markerPoints(marker);
  if (!points) return undefined;
  const form = marker.closed ? { kind: 'polygon' } : { kind: 'path', width: 0 };
  const plain = { role: 'room', rotation: 0, roughness: 0, seed: 0, mirrored: false, smoothing: 0 };
  return lines.getOrInsertComputed(marker, () => ({ id: marker.id, ...plain, ...form, points }) as PointShape);
}

function distance(marker: Marker, [x, y]: Point): number {
  const line = lineOf(marker);
  if (line) return distanceToShape(line, x, y);
  return Math.max(Math.abs(x - marker.x) - marker.width / 2, Math.abs(y - marker.y) - marker.height / 2);
}

export const markerKind: ObjectKind<Marker> = {
  name: 'marker',
  height: 1,
  objects: (level) => selectableAmong(level, level.markers),
  replace: (level, replacements) => ({ ...level, markers: replaceById(level.markers, replacements) }),
  ...markerPose,
  distance,
  outline: (marker) => ({
    points: markerPoints(marker) ?? frameCorners(markerPose.frame(marker)),
    closed: !marker.points || marker.closed === true,
  }),
  line: { of: lineOf, into: (marker, line) => withMarkerPoints(marker, worldPoints(line), line.kind === 'polygon') },
  copying: {
    schema: markerSchema,
    insert: (level, markers) => ({
      ...level,
      markers: level.markers.concat(markers.map((marker) => inOpenLayer(level, marker))),
    }),
    relink: relinkMarker,
  },
};
