import { EDGED, FULL, ROCKY, SURVEY_CELLS, SURVEY_SAMPLES, VARIED } from '../canvasser/survey.ts';
import type { Survey, Surveyor } from '../canvasser/survey.ts';

/**
 * Surveys the mask that is one mask where the cave is rock, and another where it is open. The intersection of two open
 * areas is the greater of their samples, and the union is the lesser. Of a sample and its opposite, the lesser is always
 * open, so the cave's own edge leaves no seam.
 */
export function shownSurveyor(surveyCave: Surveyor, surveyInRock: Surveyor, surveyInOpen: Surveyor): Surveyor {
  const hints = new Uint8Array(SURVEY_CELLS);
  const samples = new Uint16Array(SURVEY_SAMPLES);

  return (column, row): Survey => {
    const [cave, inRock, inOpen] = [surveyCave(column, row), surveyInRock(column, row), surveyInOpen(column, row)];
    if (cave.isPlain) return cave.hints[0]! & ROCKY ? inRock : inOpen;
    if (inRock.isPlain && inOpen.isPlain && inRock.hints[0] === inOpen.hints[0]) return inRock;

    function mergeHints(): void {
      for (let cell = 0; cell < SURVEY_CELLS; cell++) {
        const tile = (cave.hints[cell]! & ROCKY ? inRock : inOpen).hints[cell]! & ROCKY;
        hints[cell] = tile | ((cave.hints[cell]! | inRock.hints[cell]! | inOpen.hints[cell]!) & (EDGED | VARIED));
      }
    }
    let hasSamples = false;
    function mergeSamples(): Uint16Array {
      if (hasSamples) return samples;
      hasSamples = true;
      const [rockiness, first, second] = [cave.samples(), inRock.samples(), inOpen.samples()];
      for (let at = 0; at < SURVEY_SAMPLES; at++) {
        samples[at] = Math.min(Math.max(first[at]!, FULL - rockiness[at]!), Math.max(second[at]!, rockiness[at]!));
      }
      // Only now is it known which cells are varied.
      mergeHints();
      return samples;
    }
    mergeHints();
    return { isPlain: false, hints, samples: mergeSamples };
  };
}
