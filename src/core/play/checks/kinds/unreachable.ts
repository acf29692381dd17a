import { hasTrait } from '../../../project/marker-traits.ts';
import { counted, describeMarker } from '../../../project/names.ts';
import type { Journeys } from '../../bound/journeys.ts';
import { partAt } from '../../ground/parts.ts';
import { describeMaterial } from '../../movement/rules.ts';
import { LEAST_AREA, type Placed, type Exploration } from '../../reach/exploration.ts';
import { problemAt, type Problem } from '../../reach/problem.ts';

/** In open ground, out of the player's reach, and not on purpose. A light does its work from anywhere. */
export function isStranded({ reached, meant, drops }: Exploration, { marker, spaces, touchedFrom }: Placed): boolean {
  if (spaces.length === 0 || hasTrait(marker, 'light') || (hasTrait(marker, 'start') && !drops.has(marker)))
    return false;
  const isFine = (part: number): boolean => reached.footing.has(part) || meant.footing.has(part);
  return !touchedFrom.some(isFine) && !spaces.some((space) => meant.spaces.has(space));
}

/** Such as "chasm and lava", for the first of some spaces that only hindrances cut off. */
function blameFor({ cutOffBy }: Exploration, spaces: number[]): string | undefined {
  const materials = spaces.map((space) => cutOffBy.get(space)).find(Boolean);
  return materials && new Intl.ListFormat('en-GB').format(materials.values().map(describeMaterial));
}

function strandedMarkers(exploration: Exploration): Problem[] {
  const { level, placed, reached, origin } = exploration;
  return placed
    .filter((each) => isStranded(exploration, each))
    .map(({ marker, spaces }) => {
      const blame = blameFor(exploration, spaces);
      const isNarrow = spaces.some((space) => reached.spaces.has(space));
      const why = isNarrow ? ': the way to it is too narrow' : blame ? `: it is cut off by ${blame}` : '';
      const message = `The ${describeMarker(marker)} cannot be reached from ${origin}${why}.`;
      return problemAt(level, 'unreachable', marker, message);
    });
}

function sealedSpaces(exploration: Exploration): Problem[] {
  const { level, spaces, reached, meant, roomCentres, origin } = exploration;
  const rooms = new Set(roomCentres.map((centre) => partAt(spaces, centre)));
  return spaces.measures.flatMap(({ area, middle }, space) => {
    if (reached.spaces.has(space) || meant.spaces.has(space) || (area < LEAST_AREA && !rooms.has(space))) return [];
    const size = counted(Math.max(1, Math.round(area)), 'cell');
    const blame = blameFor(exploration, [space]);
    const how = blame ? `cut off from ${origin} by ${blame}` : `sealed off from ${origin}`;
    const message = `A ${rooms.has(space) ? 'room' : 'pocket'} of ${size} is ${how}.`;
    return problemAt(level, 'unreachable', middle, message);
  });
}

/** Outlines are read on rows, so a gap can seem too narrow, and Play moves a buried start.
 * So a marker is unreachable only if the bound agrees. */
export function isBeyondDoubt(
  { kind, markerId }: Problem,
  { spaces, placed, drops }: Exploration,
  journeys: Journeys,
): boolean {
  if (kind !== 'unreachable' || markerId === undefined) return true;
  const mayErr = drops.size > 0 ? spaces.spans.rowsACell > 1 : placed.some(({ marker }) => hasTrait(marker, 'start'));
  if (!mayErr) return true;
  const stranded = placed.find(({ marker }) => marker.id === markerId)!;
  return !journeys.fromAnyStart().touched.has(stranded.marker);
}

export function unreachablePlaces(exploration: Exploration): Problem[] {
  return [...strandedMarkers(exploration), ...sealedSpaces(exploration)];
}
