import { shownAmong } from '../../project/layers.ts';
import {
  layerSchema,
  type BuiltLevel,
  type GroundLevel,
  type Layer,
  type Level,
  type Project,
  type StoredLevel,
} from '../../project/schema/project.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { withCopiesExpanded } from './copies.ts';
import { placedIn, type Placed } from './placed.ts';

function layerOf(id: string, shapes: Shape[]): Layer {
  return { ...layerSchema.parse({ id, name: 'Cities and towers' }), shapes };
}

const shown = new WeakMap<Level, Level>();

function withoutHiddenMarkers(level: Level): Level {
  return shown.getOrInsertComputed(level, () => {
    const markers = shownAmong(level, level.markers);
    return markers === level.markers ? level : { ...level, markers: [...markers] };
  });
}

function builder({ withWalls }: { withWalls: boolean }): (project: Project, level: Level) => Level {
  const latest = new WeakMap<Level, { placed: Placed[]; built: Level }>();
  return (project, stored) => {
    const level = withoutHiddenMarkers(withCopiesExpanded(project, stored));
    if (!level.placements?.length) return level;
    const placed = placedIn(project, level);
    const before = latest.get(level);
    if (before?.placed.length === placed.length && placed.every((each, at) => each === before.placed[at])) {
      return before.built;
    }
    const openings = placed.flatMap((each) => each.openings);
    const built = {
      ...level,
      placements: [],
      layers: [
        layerOf(`${level.id}-openings`, openings),
        ...level.layers,
        layerOf(`${level.id}-walls`, withWalls ? placed.flatMap(({ walls }) => walls) : []),
      ],
      markers: level.markers.concat(placed.flatMap(({ markers }) => markers)),
    };
    latest.set(level, { placed, built });
    return built;
  };
}

/**
 * The level as it is baked, checked, played and exported: its copies of prefabs, cities and towers are ordinary things.
 * It is the same object until something in it changes, and the level itself when nothing is placed.
 */
export const builtLevel = builder({ withWalls: true }) as (
  project: Project,
  level: StoredLevel | BuiltLevel,
) => BuiltLevel;

/** The level to mesh: built, but without the walls of its cities and towers, which are models of their own. */
export const groundLevel = builder({ withWalls: false }) as (project: Project, level: StoredLevel) => GroundLevel;
