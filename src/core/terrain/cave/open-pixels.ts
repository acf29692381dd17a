import { clamp, lerp } from '../../base/math.ts';
import { HALF, sampleIndex, STRIDE } from '../canvasser/survey.ts';
import { CHUNK_SAMPLES, SAMPLES_A_CELL } from '../grid/lattice.ts';
import type { Cave } from './cave.ts';

/** The pixels along one axis that fall in one chunk. */
interface Run {
  chunk: number;
  first: number;
  /** For each pixel, its place among the chunk's samples. */
  places: number[];
}

/** As in every other export, the level's edge is closed, so pixels on it and past it are in no run. */
function runsAlong(cells: Float64Array, length: number): Run[] {
  const runs: Run[] = [];
  for (let pixel = 1; cells[pixel]! < length; pixel++) {
    const sample = clamp(cells[pixel]! * SAMPLES_A_CELL - 0.5, 0, length * SAMPLES_A_CELL - 1.001);
    const chunk = Math.floor(sample / CHUNK_SAMPLES);
    if (runs.at(-1)?.chunk !== chunk) runs.push({ chunk, first: pixel, places: [] });
    runs.at(-1)!.places.push(sample - chunk * CHUNK_SAMPLES);
  }
  return runs;
}

/** Which pixels of a square map of a cave are open. It is worked out once, a chunk at a time, as it is read. */
export class OpenPixels {
  readonly cave: Cave;
  readonly side: number;
  /** Where each pixel is read along either axis. The first and the last stand for the square's edges. */
  readonly cells: Float64Array;
  private readonly known = new Map<number, Uint8Array>();

  constructor(cave: Cave, side: number) {
    this.cave = cave;
    this.side = side;
    const length = Math.max(cave.width, cave.height);
    this.cells = Float64Array.from({ length: side }, (_, pixel) => (pixel * length) / (side - 1));
    // Pixels this far apart can straddle a wall or passage one cell wide. At the centres of cells, as tiles are, they cannot.
    if (side < Math.SQRT2 * length) this.cells = this.cells.map((place) => Math.floor(place) + 0.5);
  }

  /** Whole rows from the top, with 1 for open. */
  *bands(): Generator<{ top: number; open: Uint8Array }> {
    const { cave, cells, side } = this;
    const columns = runsAlong(cells, cave.width);
    const rock = (top: number): { top: number; open: Uint8Array } => ({ top, open: new Uint8Array(side) });
    let top = 0;
    for (const rows of runsAlong(cells, cave.height)) {
      while (top < rows.first) yield rock(top++);
      yield { top, open: this.known.getOrInsertComputed(top, () => this.band(columns, rows)) };
      top += rows.places.length;
    }
    while (top < side) yield rock(top++);
  }

  private band(runs: Run[], rows: Run): Uint8Array {
    const open = new Uint8Array(this.side * rows.places.length);
    for (const { chunk, first, places } of runs) {
      const samples = this.cave.canvasser.survey(chunk, rows.chunk).samples();
      rows.places.forEach((down, row) => {
        const y = down | 0;
        for (let column = 0, at = row * this.side + first; column < places.length; column++, at++) {
          const across = places[column]!;
          const x = across | 0;
          const sample = sampleIndex(x, y);
          const upper = lerp(samples[sample]!, samples[sample + 1]!, across - x);
          const lower = lerp(samples[sample + STRIDE]!, samples[sample + STRIDE + 1]!, across - x);
          open[at] = +(lerp(upper, lower, down - y) < HALF);
        }
      });
    }
    return open;
  }
}
