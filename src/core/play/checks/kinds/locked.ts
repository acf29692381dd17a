import { describeMarker } from '../../../project/names.ts';
import type { Marker } from '../../../project/schema/marker.ts';
import type { Journeys } from '../../bound/journeys.ts';
import { Survey } from '../../bound/survey.ts';
import { problemAt, type Problem } from '../../reach/problem.ts';

/** Telling a key behind its own door from a longer knot takes a survey each, so past this many it is not tried. */
const MOST_TRACED = 40;

/** The doors that the player may come to, and never with the key. */
function doorsStayingShut(survey: Survey): Marker[] {
  const { keys } = survey.atlas.game;
  const [shut, opened] = [new Set<Marker>(), new Set<Marker>()];
  for (const { sweep, kit } of survey.states) {
    const isShut = survey.isShutFor(kit);
    for (const mark of sweep.touched.keys()) if (keys.has(mark.marker)) (isShut(mark) ? shut : opened).add(mark.marker);
  }
  return survey.isComplete ? [...shut.difference(opened)] : [];
}

/**
 * `atFault` are markers with problems of their own, whose doors count as open here. A door whose key is merely out of
 * reach is a problem only if it `matters`.
 */
export function lockedDoors(
  journeys: Journeys,
  atFault: ReadonlySet<Marker>,
  matters: (survey: Survey) => boolean,
): Problem[] {
  const { atlas, games } = journeys;
  const { keys } = atlas.game;
  const abilities = atlas.items.difference(new Set(keys.values()));
  const surveyWith = (counted: Iterable<Marker>): Survey =>
    new Survey(
      atlas,
      games.map(({ beginning }) => beginning),
      { items: abilities.union(new Set(counted)) },
    );
  const at = (marker: Marker, message: string): Problem =>
    problemAt(atlas.homes.get(marker)!, 'locked', marker, message);

  const unhindered = surveyWith([]);
  const counted = new Set(keys.values()).difference(atFault);
  const problems: Problem[] = [];
  for (;;) {
    const survey = surveyWith(counted);
    const doors = doorsStayingShut(survey);
    const wanted = [...new Set(doors.map((door) => keys.get(door)!))].filter(
      (key) => unhindered.touched.has(key) && !survey.touched.has(key),
    );
    const mayTrace = problems.length + wanted.length <= MOST_TRACED;
    const own = wanted.filter((key) => mayTrace && !surveyWith([key]).touched.has(key));
    const astray = doors.filter((door) => !wanted.includes(keys.get(door)!));
    if (own.length === 0 && astray.length > 0 && matters(survey)) {
      for (const door of astray) {
        const key = keys.get(door)!;
        problems.push(
          at(
            door,
            `The ${describeMarker(door)} can never be opened: the player cannot fetch the ${describeMarker(key)} and come to it.`,
          ),
        );
        counted.delete(key);
      }
      continue;
    }
    if (wanted.length === 0) return problems;
    const where = own.length > 0 ? 'behind its own door' : 'behind a door that can never be opened';
    for (const key of own.length > 0 ? own : wanted) {
      problems.push(at(key, `The ${describeMarker(key)} is ${where}.`));
      counted.delete(key);
    }
  }
}
