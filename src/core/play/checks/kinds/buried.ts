import { describeMarker } from '../../../project/names.ts';
import type { Exploration } from '../../reach/exploration.ts';
import { problemAt, type Problem } from '../../reach/problem.ts';

export function buriedMarkers({ level, placed }: Exploration): Problem[] {
  return placed
    .filter(({ spaces }) => spaces.length === 0)
    .map(({ marker }) => {
      const isInside = marker.x >= 0 && marker.y >= 0 && marker.x <= level.width && marker.y <= level.height;
      const where = isInside ? 'buried in rock' : 'outside the level';
      return problemAt(level, 'buried', marker, `The ${describeMarker(marker)} is ${where}.`);
    });
}
