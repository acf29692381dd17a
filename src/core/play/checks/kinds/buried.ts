import { squareAt, type Bounds } from '../../../base/bounds.ts';
import { lazy } from '../../../base/lazy.ts';
import { PlaceIndex } from '../../../base/place-index.ts';
import { hasTrait, type MarkerTrait } from '../../../project/marker-traits.ts';
import { describeMarker } from '../../../project/names.ts';
import { blockingProps, propFrame, turnedBounds } from '../../../project/props.ts';
import type { Prop } from '../../../project/schema/dressing.ts';
import type { Marker } from '../../../project/schema/marker.ts';
import type { Project } from '../../../project/schema/project.ts';
import { describeMaterial, keyOf, type Rules } from '../../movement/rules.ts';
import type { Exploration } from '../../reach/exploration.ts';
import { problemAt, type LevelReport, type Problem } from '../../reach/problem.ts';

/** The player has to go to these. An enemy or a light may well be in lava, over a chasm or on a table. */
const VISITED: MarkerTrait[] = ['start', 'exit', 'pickup'];

/** A marker that lies in no space, with what it lies in if that is not rock. */
interface Buried {
  marker: Marker;
  within: string | undefined;
}

function buriedIn({ level, placed }: Exploration, rules: Rules): Buried[] {
  const boundsOf = (prop: Prop): Bounds => turnedBounds(propFrame(rules, level.view, prop));
  const props = lazy(() => new PlaceIndex(blockingProps(rules, level), boundsOf));
  return placed
    .filter(({ spaces }) => spaces.length === 0)
    .map(({ marker, hindrance }) => {
      const [prop] = props().search(squareAt(marker.x, marker.y, 0));
      return {
        marker,
        within: hindrance ? describeMaterial(hindrance) : prop && `the ${prop.sprite}, which blocks the player`,
      };
    });
}

function isAtHome({ marker, within }: Buried): boolean {
  return within !== undefined && !VISITED.some((trait) => hasTrait(marker, trait));
}

function buriedAmong({ level }: Exploration, buried: Buried[]): Problem[] {
  return buried.map(({ marker, within }) => {
    const isInside = marker.x >= 0 && marker.y >= 0 && marker.x <= level.width && marker.y <= level.height;
    const inRock = isInside ? 'buried in rock' : 'outside the level';
    const where = within ? `in ${within}` : inRock;
    return problemAt(level, 'buried', marker, `The ${describeMarker(marker)} is ${where}.`);
  });
}

export function buriedMarkers(exploration: Exploration, rules: Rules): Problem[] {
  return buriedAmong(
    exploration,
    buriedIn(exploration, rules).filter((each) => !isAtHome(each)),
  );
}

/** The markers in hindrances or on props that are a problem only if a door, in any level, names them as its key. */
export function buriedIfKeys(exploration: Exploration, rules: Rules): Problem[] {
  return buriedAmong(exploration, buriedIn(exploration, rules).filter(isAtHome));
}

export function buriedKeys(project: Project, reports: readonly LevelReport[]): Problem[] {
  const keys = new Set(project.levels.flatMap(({ markers }) => markers.map((marker) => keyOf(project, marker))));
  return reports.flatMap(({ ifKeys }) => ifKeys.filter(({ markerId }) => keys.has(markerId)));
}
