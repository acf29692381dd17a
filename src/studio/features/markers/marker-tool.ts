import { MapPin } from 'lucide-react';
import { createMarker, markerKind, storedBox } from '../../../core/editing/objects/marker-kind.ts';
import { gap } from '../../../core/editing/objects/points.ts';
import { typesInUse } from '../../../core/editing/structure/type-edits.ts';
import { withMarkerPoints } from '../../../core/project/marker-geometry.ts';
import type { Marker } from '../../../core/project/schema/marker.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { draggedBox } from '../../canvas/snapping.ts';
import { chooseTool } from '../../commands/pointer.ts';
import { commitGesture, editLevel, previewGesture } from '../../state/history.ts';
import { select } from '../../state/selection.ts';
import { currentLevel, studio } from '../../state/store.ts';
import type { Interaction, Pointer, Tool } from '../../state/tool.ts';
import { clickLine } from '../drawing/click-points.tsx';
import { dragToMove } from '../selecting/drags.tsx';
import { chooseType, chosenAmong } from './chosen-type.ts';
import { fittedIfDoor } from './fit-doors.ts';
import { takesPoints, useDrawnForm, type MarkerForm } from './forms.ts';
import { MarkerOptions } from './MarkerOptions.tsx';

/** In CSS pixels. A shorter drag still places a point. */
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

function markerUnder({ point, pixel }: Pointer): Marker | undefined {
  return markerKind.objects(currentLevel(studio())).findLast(({ x, y }) => gap([x, y], point) < REACH * pixel);
}

function stretched(marker: Marker, start: Pointer, pointer: Pointer): Marker {
  if (gap(start.point, pointer.point) < REACH * pointer.pixel) return marker;
  return { ...marker, ...storedBox(draggedBox(start, pointer)) };
}

function placing(start: Pointer): Interaction {
  const marker = pointMarker(start.snap ? cellCentre(start.point) : start.point);
  const move = (pointer: Pointer): void =>
    previewGesture(adding(stretched(marker, start, pointer)), { selection: [marker.id] });
  move(start);
  return {
    move,
    release(pointer) {
      move(pointer);
      commitGesture('Add marker');
    },
  };
}

function drawnForm(): MarkerForm {
  return takesPoints(chosenAmong(typesInUse(studio().project)).name) ? useDrawnForm.getState().form : 'point';
}

function drawingLine(start: Pointer, isPath: boolean): Interaction {
  const marker = pointMarker(start.point);
  function showPoints(points: Point[]): void {
    const line = withMarkerPoints(marker, points.length > 1 ? points : [points[0]!, points[0]!], !isPath);
    previewGesture(adding(line), { selection: [marker.id] });
  }
  // A patrol runs through the middles of cells, and a zone along their edges.
  return clickLine({ showPoints, commit: () => void commitGesture('Add marker') }, start, isPath, isPath ? 0.5 : 0);
}

export const markerTool: Tool = {
  id: 'marker',
  label: 'Marker',
  icon: MapPin,
  key: 'M',
  hint: () =>
    drawnForm() === 'point'
      ? 'Click to place a marker, or drag out a rectangle. Click a marker to edit it, or drag it.'
      : 'Click each point. Double-click or press Enter to finish.',
  cursor: (pointer) => (markerUnder(pointer) ? 'move' : 'crosshair'),
  press(pointer) {
    const existing = markerUnder(pointer);
    if (!existing) return drawnForm() === 'point' ? placing(pointer) : drawingLine(pointer, drawnForm() === 'path');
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
