import { roundStored } from '../../project/create.ts';
import { markerSchema, type Marker } from '../../project/schema/marker.ts';
import type { Placement } from '../../project/schema/placement.ts';
import type { Level, Project, StoredLevel } from '../../project/schema/project.ts';
import { shapeSchema, type Role, type Shape } from '../../project/schema/shape.ts';
import type { Box } from '../city/city.ts';
import { scaledFills, type Fill } from '../kit/drawing.ts';
import { withCopiesExpanded } from './copies.ts';
import type { Layout } from './layout.ts';
import { findSource, scaleOf, type Source } from './sources.ts';

/** A placement worked out. It is the same object until the placement or its source changes. */
export interface Placed {
  placement: Placement;
  source: Source;
  /** The same object while the placement only moves. */
  layout: Layout;
  /** The cell at the layout's top left. */
  left: number;
  top: number;
  /** Painted under the level's layers, so that walls can be drawn in them. */
  openings: Shape[];
  /** Painted over the level's layers, so that no room cuts into them. */
  walls: Shape[];
  markers: Marker[];
}

const latest = new WeakMap<Source, Map<string, Placed>>();

function place(source: Source, placement: Placement, view: Level['view'], before: Placed | undefined): Placed {
  const unchanged = (['width', 'height', 'floor', 'entrance'] as const).every(
    (key) => before?.placement[key] === placement[key],
  );
  const layout = before && unchanged ? before.layout : source.lay(scaleOf(source, placement), placement);
  const left = Math.round(placement.x - layout.width / 2);
  const top = Math.round(placement.y + (view === 'top' ? -layout.height / 2 : placement.height / 2 - layout.height));
  const centred = ({ x, y, width, height }: Box): Box => ({
    x: roundStored(left + x + width / 2),
    y: roundStored(top + y + height / 2),
    width: roundStored(width),
    height: roundStored(height),
  });
  const shapesOf = (role: Role, boxes: Box[]): Shape[] =>
    boxes.map((box, at) =>
      shapeSchema.parse({ id: `${placement.id}-${role}-${at}`, role, kind: 'rect', ...centred(box) }),
    );
  return {
    placement,
    source,
    layout,
    left,
    top,
    openings: shapesOf('room', placement.clearing ? [layout.clearing] : layout.floors),
    walls: shapesOf('wall', layout.walls),
    markers: layout.markers.map((marker, at) =>
      markerSchema.parse({ ...marker, ...centred(marker), id: `${placement.id}-${marker.type}-${at + 1}` }),
    ),
  };
}

/** Undefined if its city or tower is not in the project. */
export function placedOf(project: Project, view: Level['view'], placement: Placement): Placed | undefined {
  const source = findSource(project, placement.source, view);
  if (!source) return undefined;
  const ofSource = latest.get(source) ?? new Map<string, Placed>();
  latest.set(source, ofSource);
  const before = ofSource.get(placement.id);
  if (before?.placement !== placement) ofSource.set(placement.id, place(source, placement, view, before));
  return ofSource.get(placement.id);
}

export function placedIn(project: Project, level: StoredLevel): Placed[] {
  const { placements = [], view } = withCopiesExpanded(project, level);
  return placements.flatMap((placement) => placedOf(project, view, placement) ?? []);
}

/** What a level's cities and towers paint over its picture, in cells. */
export function placedFills(project: Project, level: StoredLevel): Fill[] {
  return placedIn(project, level).flatMap(({ layout, placement, left, top }) =>
    scaledFills(layout.paint(placement.clearing), 1, left, top),
  );
}
