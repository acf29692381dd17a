import { growBounds } from '../../base/bounds.ts';
import { clamp, lerp, ease } from '../../base/math.ts';
import { cellsOf, type PictureArea, type Raster } from '../../base/raster.ts';
import { isSolid } from '../../project/materials.ts';
import { EDGED, FULL, sampleIndex, ROCKY, SURVEY_SIDE, type Survey } from '../../terrain/canvasser/survey.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { chunkCells, forEachChunk } from '../../terrain/grid/chunks.ts';
import { CHUNK, SAMPLES_A_CELL } from '../../terrain/grid/lattice.ts';
import { OPEN } from '../../terrain/painting/coat.ts';
import type { Color, FarColors, FarColorsOf } from './sampling/shader.ts';

/** Rockiness is how much of the ground around is rock, from 0 to this. */
const ROCKIEST = 64;
/** The shares of rock in a pixel that get a colour of their own. */
const BLENDS = 8;
/** Cells that shadows fall down and to the right. */
const SHADOW_SHIFT = 0.2;

/** A packed pixel for each share of rock and each rockiness. */
function createRamps({ floor, shadow, rim, rock }: FarColors): Uint32Array {
  const bytes = new Uint8ClampedArray((BLENDS + 1) * (ROCKIEST + 1) * 4).fill(255);
  const mix = (from: Color, to: Color, share: number): number[] => from.map((part, at) => lerp(part, to[at]!, share));
  for (let step = 0; step <= ROCKIEST; step++) {
    const rockiness = step / ROCKIEST;
    const [open, solid] = [mix(floor, shadow, ease(rockiness / 0.7)), mix(rim, rock, ease((rockiness - 0.75) / 0.25))];
    for (let blend = 0; blend <= BLENDS; blend++) {
      const color = open.map((part, at) => lerp(part, solid[at]!, blend / BLENDS));
      bytes.set(color, (blend * (ROCKIEST + 1) + step) * 4);
    }
  }
  return new Uint32Array(bytes.buffer);
}

/** Rockiness at each tile of a chunk and of the ring around it. */
const BLUR_SIDE = CHUNK + 2;
const blurred = new Float32Array(BLUR_SIDE * BLUR_SIDE);
const blurredAcross = new Uint8Array(BLUR_SIDE * (BLUR_SIDE + 2));
const blurredRow = new Float32Array(BLUR_SIDE);

function blurTiles(cave: Cave, left: number, top: number): void {
  const around = growBounds({ minX: left, minY: top, maxX: left + CHUNK, maxY: top + CHUNK }, 2);
  const { tiles, width, height } = cave.tilesIn(around);
  for (let row = 0; row < BLUR_SIDE + 2; row++) {
    const first = clamp(top + row - 2, 0, height - 1) * width;
    const tileAt = (column: number): number => tiles[first + clamp(left + column, 0, width - 1)]!;
    for (let column = 0, before = tileAt(-2), own = tileAt(-1); column < BLUR_SIDE; column++) {
      const next = tileAt(column);
      blurredAcross[row * BLUR_SIDE + column] = before + 2 * own + next;
      before = own;
      own = next;
    }
  }
  for (let at = 0; at < blurred.length; at++) {
    const sum = blurredAcross[at]! + 2 * blurredAcross[at + BLUR_SIDE]! + blurredAcross[at + 2 * BLUR_SIDE]!;
    blurred[at] = (sum * ROCKIEST) / 16;
  }
}

/** How much of a pixel is rock, out of `BLENDS`. A sample changes by half of its range from one pixel to the next. */
function blendAt(hints: Uint8Array, samples: Uint16Array, column: number, row: number): number {
  const hint = hints[(row >> 2) * SURVEY_SIDE + (column >> 2)]!;
  if (!(hint & EDGED)) return (hint & ROCKY) * BLENDS;
  return clamp(((samples[sampleIndex(column, row)]! * 2 * BLENDS) / FULL - BLENDS / 2 + 0.5) | 0, 0, BLENDS);
}

/** Mixes packed pixels two channels at a time. `blend` is out of `BLENDS`. */
function mixPixels(from: number, to: number, blend: number): number {
  const pair = (shift: number): number =>
    (((((from >>> shift) & 0xff00ff) * (BLENDS - blend) + ((to >>> shift) & 0xff00ff) * blend) / BLENDS) & 0xff00ff) <<
    shift;
  return pair(0) | pair(8);
}

/** With about a pixel to a sample, stones are too small to see. Edges come from the samples, and depth from the tiles. */
export function paintMiddleLook(cave: Cave, area: PictureArea, colorsOf: FarColorsOf, { data }: Raster): void {
  const { scale } = area;
  const pixels = new Uint32Array(data.buffer);
  const { materials } = cave;
  const rampsOf = new Map<number, Uint32Array>();
  const samples = new Int32Array(Math.ceil(CHUNK * scale) + 2);
  const places = new Float32Array(samples.length);
  const sampleAt = (cell: number, last: number): number => clamp(Math.floor(cell * SAMPLES_A_CELL), 0, last);

  forEachChunk(cave, cellsOf(area), (chunkColumn, chunkRow) => {
    const [left, top] = [chunkColumn * CHUNK, chunkRow * CHUNK];
    const pixelAt = (cell: number, end: number, first: number, count: number): number =>
      clamp((cell < end ? Math.ceil(cell * scale - 0.5) : Math.ceil(end * scale)) - first, 0, count);
    const firstX = pixelAt(left, cave.width, area.left, area.width);
    const count = pixelAt(left + CHUNK, cave.width, area.left, area.width) - firstX;
    const endY = pixelAt(top + CHUNK, cave.height, area.top, area.height);
    const lastSample = (cells: number): number => Math.min(CHUNK, cells) * SAMPLES_A_CELL - 1;
    for (let pixel = 0; pixel < count; pixel++) {
      const x = (area.left + firstX + pixel + 0.5) / scale - left;
      samples[pixel] = sampleAt(x, lastSample(cave.width - left));
      places[pixel] = clamp(x + 0.5 - SHADOW_SHIFT, 0, CHUNK + 0.99);
    }
    blurTiles(cave, left, top);
    const firstY = pixelAt(top, cave.height, area.top, area.height);

    /** Paints the chunk's pixels in one material's colours: all of them, or those that `lying` has open. */
    const paint = (material: number, lying?: Survey): void => {
      const ramps = rampsOf.getOrInsertComputed(material, () => createRamps(colorsOf(material)));
      const survey = cave.canvasser.survey(chunkColumn, chunkRow);
      const [hints, values] = [survey.hints, survey.samples()];
      const ownValues = lying?.samples();
      const isInRock = isSolid(materials.list[material]!);
      for (let line = firstY; line < endY; line++) {
        const y = (area.top + line + 0.5) / scale - top;
        const row = sampleAt(y, lastSample(cave.height - top));
        const down = clamp(y + 0.5 - SHADOW_SHIFT, 0, CHUNK + 0.99);
        for (let column = 0, at = (down | 0) * BLUR_SIDE; column < BLUR_SIDE; column++, at++) {
          blurredRow[column] = lerp(blurred[at]!, blurred[at + BLUR_SIDE]!, down - (down | 0));
        }
        for (let pixel = 0, at = line * area.width + firstX; pixel < count; pixel++, at++) {
          const column = samples[pixel]!;
          const bare = lying ? blendAt(lying.hints, ownValues!, column, row) : 0;
          if (bare === BLENDS) continue;
          const blend = blendAt(hints, values, column, row);
          const across = places[pixel]!;
          const rockiness = lerp(blurredRow[across | 0]!, blurredRow[(across | 0) + 1]!, across - (across | 0));
          const color = ramps[blend * (ROCKIEST + 1) + ((rockiness + 0.5) | 0)]!;
          if (!lying) pixels[at] = color;
          else if (blend !== (isInRock ? 0 : BLENDS)) pixels[at] = mixPixels(color, pixels[at]!, bare);
        }
      }
    };
    paint(OPEN);
    for (const material of materials.presentIn(chunkCells(cave, chunkColumn, chunkRow))) {
      paint(material, materials.painted(material).canvasser.survey(chunkColumn, chunkRow));
    }
  });
}
