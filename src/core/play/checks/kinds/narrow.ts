import { hasTrait } from '../../../project/marker-traits.ts';
import { describeMarker } from '../../../project/names.ts';
import { gapsJoining } from '../../ground/gaps.ts';
import { partAt } from '../../ground/parts.ts';
import { LEAST_AREA, type Exploration } from '../../reach/exploration.ts';
import { pinchesInPassages } from '../../reach/pinches.ts';
import { problemAt, type Problem } from '../../reach/problem.ts';
import { isStranded } from './unreachable.ts';

/** The parts of the footing that open ground leads to and the player does not, but for mere nooks. */
function partsBeyondGaps(exploration: Exploration): number[] {
  const { footing, body, spaceOf, reached, meant, placed, roomCentres } = exploration;
  const furnished = new Set([
    ...roomCentres.map((centre) => partAt(footing, centre)),
    ...placed.filter((each) => isStranded(exploration, each)).flatMap(({ touchedFrom }) => touchedFrom),
  ]);
  const roomy = Math.max(LEAST_AREA, body.width * body.height);
  return footing.measures.flatMap(({ area }, part) => {
    const isBeyond = reached.spaces.has(spaceOf[part]!) && !reached.footing.has(part) && !meant.footing.has(part);
    return isBeyond && (area >= roomy || furnished.has(part)) ? part : [];
  });
}

export function narrowGaps(exploration: Exploration): Problem[] {
  const { level, spaces, footing, reached, placed, drops, body } = exploration;
  const player = `the player (${body.width}×${body.height} cells)`;
  const cramped = placed.filter(
    (each) => hasTrait(each.marker, 'start') && each.spaces.length > 0 && !drops.has(each.marker),
  );
  return [
    ...cramped.map(({ marker }) =>
      problemAt(level, 'narrow', marker, `The ${describeMarker(marker)} has no room for ${player}.`),
    ),
    ...gapsJoining(spaces, footing, reached.footing, partsBeyondGaps(exploration)).map((gap) =>
      problemAt(level, 'narrow', gap, `A gap is too narrow for ${player}, and cuts off what lies beyond.`),
    ),
    ...pinchesInPassages(exploration).map((pinch) =>
      problemAt(level, 'narrow', pinch, `A passage is too narrow for ${player}, though there is a way round.`),
    ),
  ];
}
