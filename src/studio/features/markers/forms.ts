import { create } from 'zustand';
import { frameCorners } from '../../../core/editing/objects/frame.ts';
import { storedBox } from '../../../core/editing/objects/marker-kind.ts';
import { markerBox, markerPoints, withMarkerPoints } from '../../../core/project/marker-geometry.ts';
import { hasTrait } from '../../../core/project/marker-traits.ts';
import { isRectangle, type Marker } from '../../../core/project/schema/marker.ts';

export const FORMS = ['point', 'rectangle', 'path', 'polygon'] as const;
export type MarkerForm = (typeof FORMS)[number];

/** Cells a side, for a point that is given an extent. */
const FIRST_SIZE = 3;

/** What the Marker tool draws. A point becomes a rectangle by being dragged. */
export const useDrawnForm = create<{ form: Exclude<MarkerForm, 'rectangle'> }>(() => ({ form: 'point' }));

/** The player meets doors and exits as boxes, so they take no other outline. */
export function takesPoints(type: string): boolean {
  return !hasTrait({ type }, 'barrier') && !hasTrait({ type }, 'exit');
}

export function formOf(marker: Marker): MarkerForm {
  if (marker.points) return marker.closed ? 'polygon' : 'path';
  return isRectangle(marker) ? 'rectangle' : 'point';
}

export function withForm(marker: Marker, form: MarkerForm): Marker {
  const { x, y, width, height } = markerBox(marker);
  const box = storedBox({ x, y, width: width || FIRST_SIZE, height: height || FIRST_SIZE });
  const { points: _points, closed: _closed, ...plain } = marker;
  if (form === 'point') return { ...plain, width: 0, height: 0 };
  if (form === 'rectangle') return { ...plain, ...box };
  const own = markerPoints(marker);
  const isEnough = own && (form === 'path' || own.length > 2);
  return withMarkerPoints(marker, isEnough ? own : frameCorners({ ...box, rotation: 0 }), form === 'polygon');
}
