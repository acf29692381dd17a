import { flood } from './areas.ts';
import { greyCounts, rimOf, type Greys } from './greys.ts';

/** Paper is white somewhere: this share of it is within `NEARLY` of the picture's brightest. */
const LEAST_WHITE = 0.05;
const NEARLY = 0.8;
/** A photograph with more of its edge on paper than this shows no table. */
const CROPPED = 0.9;

/** The brightness that all but a glint's worth of pixels stay under. */
function whiteOf(greys: Greys): number {
  const counts = greyCounts(greys);
  let white = 255;
  for (let above = counts[white]!; above < greys.data.length / 50;) above += counts[--white]!;
  return white;
}

/** Numbers the areas that ink parts, from 1, and gives the height of each that is bright enough to be paper. */
function blankAreas(greys: Greys, ink: Uint8Array): { areaOf: Int32Array; paperHeights: Map<number, number> } {
  const { data, width } = greys;
  const [areaOf, paperHeights] = [new Int32Array(data.length), new Map<number, number>()];
  const white = NEARLY * whiteOf(greys);
  for (let first = 0; first < data.length; first++) {
    if (ink[first] || areaOf[first]) continue;
    let [size, whites, last] = [0, 0, first];
    flood(greys, [first], (pixel) => {
      if (ink[pixel] || areaOf[pixel]) return false;
      areaOf[pixel] = first + 1;
      size++;
      if (data[pixel]! >= white) whites++;
      last = Math.max(last, pixel);
      return true;
    });
    if (whites >= LEAST_WHITE * size) paperHeights.set(first + 1, (last - first) / width);
  }
  return { areaOf, paperHeights };
}

/** Wipes the ink from whatever lies round the sheet of paper, such as a table, so that a photograph needs no cropping. */
export function wipeSurroundings(greys: Greys, ink: Uint8Array): void {
  const { areaOf, paperHeights } = blankAreas(greys, ink);
  const rim = rimOf(greys);
  if (rim.filter((pixel) => paperHeights.has(areaOf[pixel]!)).length > CROPPED * rim.length) return;
  // The sheet's margin goes round all that is drawn on it, so nothing on it is taller.
  const [margin] = paperHeights.entries().reduce((a, b) => (b[1] > a[1] ? b : a), [-1, -1]);
  flood(greys, rim, (pixel) => {
    if (areaOf[pixel] === margin) return false;
    areaOf[pixel] = margin;
    ink[pixel] = 0;
    return true;
  });
}
