import { isOnLightPaper, rimOf, type Greys } from './greys.ts';

/**
 * Inks in the paper of a line drawing, except inside its outlines. An outline within another is a pillar, and is
 * inked in too.
 */
export function fillOutlines(greys: Greys, threshold: number): Greys {
  const { data, width } = greys;
  const lightPaper = isOnLightPaper(greys, threshold);
  const isPaper = (pixel: number): boolean => data[pixel]! > threshold * 255 === lightPaper;
  const filled = data.slice();
  const reached = new Uint8Array(data.length);
  let next = rimOf(greys);
  for (const pixel of next) reached[pixel] = 1;
  // From the edge inwards, the bands are paper, a line, the cave, a line, a pillar's paper, and so on.
  for (let band = 0; next.length > 0; band++) {
    const waiting = next;
    next = [];
    const reach = (pixel: number): void => {
      if (reached[pixel] !== 0) return;
      reached[pixel] = 1;
      waiting.push(pixel);
    };
    for (let pixel = waiting.pop(); pixel !== undefined; pixel = waiting.pop()) {
      if (isPaper(pixel) !== (band % 2 === 0)) {
        next.push(pixel);
        continue;
      }
      if (band % 4 === 0) filled[pixel] = lightPaper ? 0 : 255;
      // A step off one side lands on the other, where the rim has already been reached.
      reach(Math.max(pixel - width, 0));
      reach(Math.min(pixel + width, data.length - 1));
      reach(Math.max(pixel - 1, 0));
      reach(Math.min(pixel + 1, data.length - 1));
    }
  }
  return { ...greys, data: filled };
}
