import { MapPin } from 'lucide-react';
import { boundsOfPoints } from '../../../core/base/bounds.ts';
import { hypot } from '../../../core/base/math.ts';
import { frameAround } from '../../../core/editing/objects/frame.ts';
import { createMarker, markerKind, storedBox } from '../../../core/editing/objects/marker-kind.ts';
import { typesInUse } from '../../../core/editing/structure/type-edits.ts';
import type { Marker } from '../../../core/project/schema/marker.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { chooseTool } from '../../commands/pointer.ts';
import { commitGesture, editLevel, previewGesture } from '../../state/history.ts';
import { select } from '../../state/selection.ts';
import { currentLevel, studio } from '../../state/store.ts';
import type { Interaction, Pointer, Tool } from '../../state/tool.ts';
import { dragToMove } from '../selecting/drags.tsx';
import { chooseType, chosenAmong } from './chosen-type.ts';
import { fittedIfDoor } from './fit-doors.ts';
import { MarkerOptions } from './MarkerOptions.tsx';

/** In CSS pixels. A drag narrower than this either way still places a point. */
const REACH = 8;

function cellCentre([x, y]: Point): Point {
  return [Math.floor(x) + 0.5, Math.floor(y) + 0.5];
}

function pointMarker([x, y]: Point): Marker {
  return fittedIfDoor(createMarker(chosenAmong(typesInUse(studio().project)).name, { x, y, width: 0, height: 0 }));
}

function adding(marker: Marker): (level: Level) => Level {
  return (level) => markerKind.copying!.insert(level, [marker], undefined);
}

function markerUnder({ point: [x, y], pixel }: Pointer): Marker | undefined {
  return currentLevel(studio()).markers.findLast((marker) => hypot(marker.x - x, marker.y - y) < REACH * pixel);
}

function stretched(
  marker: Marker,
  [startX, startY]: Point,
  { point: [x, y], pixel, snap, constrain }: Pointer,
): Marker {
  if (Math.min(Math.abs(x - startX), Math.abs(y - startY)) < REACH * pixel) return marker;
  const side = Math.max(Math.abs(x - startX), Math.abs(y - startY));
  const end: Point = constrain
    ? [startX + Math.sign(x - startX) * side, startY + Math.sign(y - startY) * side]
    : [x, y];
  const { minX, minY, maxX, maxY } = boundsOfPoints([[startX, startY], end]);
  const bounds = snap
    ? { minX: Math.floor(minX), minY: Math.floor(minY), maxX: Math.ceil(maxX), maxY: Math.ceil(maxY) }
    : { minX, minY, maxX, maxY };
  return { ...marker, ...storedBox(frameAround(bounds)) };
}

function placing(start: Pointer): Interaction {
  const marker = pointMarker(start.snap ? cellCentre(start.point) : start.point);
  const move = (pointer: Pointer): void =>
    previewGesture(adding(stretched(marker, start.point, pointer)), { selection: [marker.id] });
  move(start);
  return {
    move,
    release(pointer) {
      move(pointer);
      commitGesture('Add marker');
    },
  };
}

export const markerTool: Tool = {
  id: 'marker',
  label: 'Marker',
  icon: MapPin,
  key: 'M',
  hint: () => 'Click to place a marker, or drag out a rectangle. Click a marker to edit it, or drag it.',
  cursor: (pointer) => (markerUnder(pointer) ? 'move' : 'crosshair'),
  press(pointer) {
    const existing = markerUnder(pointer);
    if (!existing) return placing(pointer);
    return dragToMove([{ kind: markerKind, objects: [existing] }], pointer, () => select([existing.id]));
  },
  placeAt(point) {
    const marker = pointMarker(cellCentre(point));
    editLevel('Add marker', adding(marker), { selection: [marker.id] });
  },
  Options: MarkerOptions,
};

export function chooseNextType(): void {
  const types = typesInUse(studio().project);
  chooseTool(markerTool.id);
  chooseType(types[(types.indexOf(chosenAmong(types)) + 1) % types.length]!.name);
}
