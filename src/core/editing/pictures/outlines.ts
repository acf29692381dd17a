import { Canvasser } from '../../terrain/canvasser/canvasser.ts';
import { RED } from '../../terrain/canvasser/source.ts';
import type { Mask } from './areas.ts';
import { greyCounts, rimOf, type Greys } from './greys.ts';
import { wipeSurroundings } from './paper.ts';

/** A line is darker than this share of the brightness of the paper around it. */
export const LINE_THRESHOLD = 0.75;

/** The paper's brightness is taken in this many patches along the longer side. */
const PATCHES = 32;

/** Paper is most of the middle of a line drawing, so the median grey there is the paper's. */
function asDarkOnLight(greys: Greys): Greys {
  const { data, width, height } = greys;
  const isMiddle = (at: number, side: number): boolean => Math.abs(at + 0.5 - side / 2) <= side / 4;
  const middle = data.filter((_, at) => isMiddle(at % width, width) && isMiddle(Math.floor(at / width), height));
  const counts = greyCounts({ data: middle });
  let median = 0;
  for (let below = counts[0]!; below < middle.length / 2;) below += counts[++median]!;
  const all = greyCounts(greys);
  const isLight = 2 * median >= all.findIndex(Boolean) + all.findLastIndex(Boolean);
  return isLight ? greys : { ...greys, data: data.map((grey) => 255 - grey) };
}

/** 1 where a pixel is darker than the paper near it, so that a shadow across a photograph is no line. */
export function inkOf(drawing: Greys, threshold: number): Mask {
  const { data, width, height } = drawing;
  const side = Math.ceil(Math.max(width, height) / PATCHES);
  const [columns, rows] = [Math.ceil(width / side), Math.ceil(height / side)];
  const brightest = new Uint8Array(columns * rows);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const patch = Math.floor(y / side) * columns + Math.floor(x / side);
      brightest[patch] = Math.max(brightest[patch]!, data[y * width + x]!);
    }
  }
  // A patch far darker than the rest is solid ink, not shaded paper.
  const darkest = Math.max(...brightest) / 2;
  const paper = new Canvasser(
    { width: columns, height: rows, sample: (_channel, x, y) => Math.max(brightest[y * columns + x]!, darkest) / 255 },
    { scaleX: 1 / side, scaleY: 1 / side, amplitude: 255, edges: 'clamp', blend: 'linear', centered: true },
  );
  const ink = new Uint8Array(data.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0, limit = 0; x < width; x++) {
      if (x % 8 === 0) limit = threshold * paper.get(RED, x + 4, y);
      ink[y * width + x] = data[y * width + x]! < limit ? 1 : 0;
    }
  }
  return ink;
}

function linesOf(greys: Greys, threshold: number): Mask {
  const drawing = asDarkOnLight(greys);
  const ink = inkOf(drawing, threshold);
  wipeSurroundings(drawing, ink);
  return ink;
}

function insideOf(ink: Uint8Array, greys: Greys): Greys {
  const inside = new Uint8ClampedArray(ink.length);
  const reached = new Uint8Array(ink.length);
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
      if (ink[pixel] !== band % 2) {
        next.push(pixel);
        continue;
      }
      if (band % 4 === 2) inside[pixel] = 255;
      // A step off one side lands on the rim, which has already been reached.
      reach(Math.max(pixel - greys.width, 0));
      reach(Math.min(pixel + greys.width, ink.length - 1));
      reach(Math.max(pixel - 1, 0));
      reach(Math.min(pixel + 1, ink.length - 1));
    }
  }
  return { ...greys, data: inside };
}

/** White inside the outlines of a line drawing and black elsewhere. An outline within another is a pillar. */
export function fillOutlines(greys: Greys, threshold: number): Greys {
  return insideOf(linesOf(greys, threshold), greys);
}

/** Whether the picture is thin lines round large spaces, with paper outside them. */
export function isLineDrawing(greys: Greys): boolean {
  const ink = linesOf(greys, LINE_THRESHOLD);
  const count = (pixels: Uint8Array | Uint8ClampedArray): number => pixels.filter(Boolean).length;
  return count(insideOf(ink, greys).data) > 3 * count(ink);
}
