import { overlapOf, scaleBounds, squareAt } from '../../base/bounds.ts';
import { RED, type Channel, type SampleArea, type SampleSource } from '../canvasser/source.ts';
import { FULL, sampleIndex, type Survey, type Surveyor } from '../canvasser/survey.ts';
import { forEachChunk, type Size } from '../grid/chunks.ts';
import { CHUNK_SAMPLES, SAMPLES_A_CELL } from '../grid/lattice.ts';
import { surfaceIn } from '../heights/channels.ts';
import type { Heights } from '../heights/heights.ts';

interface Slot {
  surveyor: Surveyor;
  latest?: { column: number; row: number; survey: Survey };
}

/** A mask as a bitmap for a canvasser, with a pixel for each sample: the mask in red, and the heights in green and blue. */
export class MaskSource implements SampleSource {
  readonly width: number;
  readonly height: number;
  private readonly cells: Size;
  private readonly heights: Heights;
  private readonly createSurveyor: () => Surveyor;
  /** The last chunk read in each place of a 2 x 2 pattern, so that reading around a corner surveys none twice. */
  private readonly slots: (Slot | undefined)[] = [];

  constructor(cells: Size, heights: Heights, createSurveyor: () => Surveyor) {
    this.width = cells.width * SAMPLES_A_CELL;
    this.height = cells.height * SAMPLES_A_CELL;
    this.cells = cells;
    this.heights = heights;
    this.createSurveyor = createSurveyor;
  }

  sample(channel: Channel, column: number, row: number): number {
    if (channel !== RED) return this.heights.sample(surfaceIn(channel), column, row);
    const survey = this.survey(Math.floor(column / CHUNK_SAMPLES), Math.floor(row / CHUNK_SAMPLES));
    return survey.samples()[sampleIndex(column % CHUNK_SAMPLES, row % CHUNK_SAMPLES)]! / FULL;
  }

  read(channel: Channel, area: SampleArea, out: Float32Array, stride: number): number | undefined {
    if (channel !== RED) return this.heights.read(surfaceIn(channel), area, out, stride);
    const wanted = { minX: area.column, minY: area.row, maxX: area.column + area.columns, maxY: area.row + area.rows };
    forEachChunk(this.cells, scaleBounds(wanted, 1 / SAMPLES_A_CELL), (chunkColumn, chunkRow) => {
      const samples = this.survey(chunkColumn, chunkRow).samples();
      const [left, top] = [chunkColumn * CHUNK_SAMPLES, chunkRow * CHUNK_SAMPLES];
      const { minX, minY, maxX, maxY } = overlapOf(wanted, squareAt(left, top, CHUNK_SAMPLES));
      for (let y = minY; y < maxY; y++) {
        const first = (y - area.row) * stride - area.column;
        for (let x = minX; x < maxX; x++) out[first + x] = samples[sampleIndex(x - left, y - top)]! / FULL;
      }
    });
    return undefined;
  }

  survey(column: number, row: number): Survey {
    const slot = (this.slots[(row % 2) * 2 + (column % 2)] ??= { surveyor: this.createSurveyor() });
    if (slot.latest?.column !== column || slot.latest.row !== row) {
      slot.latest = { column, row, survey: slot.surveyor(column, row) };
    }
    return slot.latest.survey;
  }

  forget(): void {
    for (const slot of this.slots) if (slot) slot.latest = undefined;
  }
}
