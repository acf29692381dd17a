import { hasTrait, type MarkerTrait } from '../../../project/marker-traits.ts';
import { describeMarker } from '../../../project/names.ts';
import type { Project } from '../../../project/schema/project.ts';
import { describeMaterial, keyOf } from '../../movement/rules.ts';
import type { Exploration, Placed } from '../../reach/exploration.ts';
import { problemAt, type LevelReport, type Problem } from '../../reach/problem.ts';

/** The player has to go to these. An enemy or a light may well be in lava, or over a chasm. */
const VISITED: MarkerTrait[] = ['start', 'exit', 'pickup'];

function isAtHome({ marker, hindrance }: Placed): boolean {
  return hindrance !== undefined && !VISITED.some((trait) => hasTrait(marker, trait));
}

function buriedAmong({ level }: Exploration, placed: Placed[]): Problem[] {
  return placed
    .filter(({ spaces }) => spaces.length === 0)
    .map(({ marker, hindrance }) => {
      const isInside = marker.x >= 0 && marker.y >= 0 && marker.x <= level.width && marker.y <= level.height;
      const inRock = isInside ? 'buried in rock' : 'outside the level';
      const where = hindrance ? `in ${describeMaterial(hindrance)}` : inRock;
      return problemAt(level, 'buried', marker, `The ${describeMarker(marker)} is ${where}.`);
    });
}

export function buriedMarkers(exploration: Exploration): Problem[] {
  return buriedAmong(
    exploration,
    exploration.placed.filter((each) => !isAtHome(each)),
  );
}

/** The markers in hindrances that are a problem only if a door, in any level, names them as its key. */
export function buriedIfKeys(exploration: Exploration): Problem[] {
  return buriedAmong(exploration, exploration.placed.filter(isAtHome));
}

export function buriedKeys(project: Project, reports: readonly LevelReport[]): Problem[] {
  const keys = new Set(project.levels.flatMap(({ markers }) => markers.map((marker) => keyOf(project, marker))));
  return reports.flatMap(({ ifKeys }) => ifKeys.filter(({ markerId }) => keys.has(markerId)));
}
