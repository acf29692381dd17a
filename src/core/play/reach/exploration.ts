import { boundsOfPoints, growBounds } from '../../base/bounds.ts';
import { visibleShapes } from '../../project/layers.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import { type Marker, isRectangle } from '../../project/schema/marker.ts';
import type { Material } from '../../project/schema/material.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import { lineOf, type Border } from '../../project/world.ts';
import { shapeFrame } from '../../terrain/shapes/geometry.ts';
import { windowTouching } from '../ground/footing.ts';
import { partAt, partsIn } from '../ground/parts.ts';
import type { Found } from '../ground/spans.ts';
import { touchBox } from '../movement/rules.ts';
import { hindrancesBefore } from './blame.ts';
import type { Terrain } from './terrain.ts';

/** Square cells. Rough edges leave smaller scraps of ground, and those are not worth a word. */
export const LEAST_AREA = 4;

/** A marker, and what lies around it. */
export interface Placed {
  marker: Marker;
  /** The spaces that it lies in. None, if it is in rock or in a hindrance. */
  spaces: number[];
  hindrance: Material | undefined;
  /** The parts of the footing from which the player touches it. */
  touchedFrom: number[];
}

/** How a level's markers and rooms lie in its terrain, and how far the player gets with every door open. */
export interface Exploration extends Terrain {
  level: Level;
  /** The markers that the checks look at. */
  placed: Placed[];
  /** Where the player is dropped, for each start that has room. */
  drops: Map<Marker, Found>;
  /** Whether an exit, a link or a shared edge leads in, elsewhere than to a start. */
  isEntered: boolean;
  /** What reach is measured from, in words. */
  origin: string;
  /** The space that each part of the footing lies in. */
  spaceOf: number[];
  reached: { footing: Set<number>; spaces: Set<number> };
  meant: { footing: Set<number>; spaces: Set<number> };
  /** By space: the hindrances that cut it off, where no wall does. */
  cutOffBy: Map<number, Set<Material>>;
  roomCentres: Point[];
}

function place({ spaces, footing, hindrances }: Terrain, marker: Marker): Placed {
  // A marker that stands on the floor lies on the very edge of the ground.
  const slack = spaces.spans.rowsACell === 1 ? 0.001 : 1 / spaces.spans.rowsACell;
  const area = isRectangle(marker) ? touchBox(marker) : growBounds(boundsOfPoints([[marker.x, marker.y]]), slack);
  return {
    marker,
    spaces: partsIn(spaces, spaces.spans.windowOf(area)),
    hindrance: hindrances.find((each) => partsIn(each, each.spans.windowOf(area)).length > 0)?.material,
    touchedFrom: partsIn(footing, windowTouching(footing, touchBox(marker))),
  };
}

/** The ways into a level, beside its starts. */
export interface WaysIn {
  /** The markers that exits and links lead to. */
  arrivals: Marker[];
  borders: Border[];
}

export function exploreLevel(
  level: Level,
  terrain: Terrain,
  { arrivals, borders }: WaysIn = { arrivals: [], borders: [] },
): Exploration {
  const { spaces, footing } = terrain;
  const spaceOf = footing.measures.map(({ middle }) => partAt(spaces, middle));
  const all = level.markers.filter((marker) => !hasTrait(marker, 'remark')).map((marker) => place(terrain, marker));

  const drops = new Map<Marker, Found>();
  for (const { marker, spaces: around } of all.filter((each) => hasTrait(each.marker, 'start'))) {
    const isAround = (span: number): boolean => around.includes(spaceOf[footing.partOf[span]!]!);
    const drop = footing.spans.nearest([marker.x, marker.y], windowTouching(footing, touchBox(marker)), isAround);
    if (drop) drops.set(marker, drop);
  }

  const entered = [
    ...arrivals.flatMap((marker) => {
      const drop = footing.spans.nearest([marker.x, marker.y], windowTouching(footing, touchBox(marker)));
      return drop ? footing.partOf[drop.span]! : [];
    }),
    ...borders.flatMap((border) => partsIn(footing, windowTouching(footing, growBounds(lineOf(border, level), 0.25)))),
  ];
  const reached = new Set([...drops.values().map(({ span }) => footing.partOf[span]!), ...entered]);
  if (reached.size === 0 && footing.count > 0) {
    const areas = footing.measures.map(({ area }) => area);
    reached.add(areas.indexOf(areas.reduce((a, b) => Math.max(a, b))));
  }

  const pockets = all.filter(({ marker }) => hasTrait(marker, 'excuse'));
  const reachedSpaces = new Set(reached.values().map((part) => spaceOf[part]!));
  return {
    ...terrain,
    level,
    placed: all.filter(({ marker }) => !hasTrait(marker, 'excuse')),
    drops,
    isEntered: entered.length > 0,
    origin: drops.size > 0 ? 'the start' : entered.length > 0 ? 'the way in' : 'the main cave',
    spaceOf,
    reached: { footing: reached, spaces: reachedSpaces },
    meant: {
      footing: new Set(pockets.flatMap(({ touchedFrom }) => touchedFrom)).difference(reached),
      spaces: new Set(pockets.flatMap((pocket) => pocket.spaces)).difference(reachedSpaces),
    },
    cutOffBy: hindrancesBefore(terrain, reachedSpaces),
    roomCentres: visibleShapes(level)
      .filter(({ role }) => role === 'room')
      .map(shapeFrame)
      .map(({ x, y }) => [x, y]),
  };
}
