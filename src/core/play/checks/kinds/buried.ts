import { describeMarker } from '../../../project/names.ts';
import { problemAt, type Problem } from '../../reach/problem.ts';
import type { Survey } from '../../reach/survey.ts';

export function buriedMarkers({ level, placed }: Survey): Problem[] {
  return placed
    .filter(({ spaces }) => spaces.length === 0)
    .map(({ marker }) => {
      const isInside = marker.x >= 0 && marker.y >= 0 && marker.x <= level.width && marker.y <= level.height;
      const where = isInside ? 'buried in rock' : 'outside the level';
      return problemAt(level, 'buried', marker, `The ${describeMarker(marker)} is ${where}.`);
    });
}
