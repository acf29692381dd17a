import { overlapOf, squareAt, type Bounds } from '../../base/bounds.ts';
import { grown } from '../../base/bytes.ts';
import { EDGED, ROCKY, sampleIndex, STRIDE, SURVEY_CELLS, SURVEY_SAMPLES, SURVEY_SIDE } from '../canvasser/survey.ts';
import type { Survey } from '../canvasser/survey.ts';
import { BAND, CELL_REACH, CENTRE_TO_CORNER_SAMPLE, CHUNK, NUDGE_X, NUDGE_Y, SAMPLES_A_CELL } from '../grid/lattice.ts';
import type { Piece } from '../shapes/field-types.ts';
import { Probe } from '../shapes/probe.ts';
import type { Coat, Paint } from './coat.ts';
import { EdgeSampler, type Stroke } from './edge-sampler.ts';
import type { Stack } from './patch.ts';

/** Room to work in. It holds nothing from one call to the next, so all the surveys of a cave share one. */
export class SurveyScratch {
  /** The centres of the cells that a piece may change, and which cells they are. */
  readonly centres = new Probe(SURVEY_CELLS);
  readonly cells = new Int32Array(SURVEY_CELLS);
  /** For a claim to look at the 3 x 3 cells around its own. */
  readonly around = new Probe(9);
  readonly point = new Probe();
  readonly sampler = new EdgeSampler();
}

/**
 * One chunk of a painting, as a mask: open where some of its paints show, and rock elsewhere. It takes two passes.
 *
 * 1. `take` measures each piece at the centres of its cells, from the bottom coat up. A field never gives more than the
 *    true distance, so one measure tells whether a cell is clear of the piece, covered by it, or crossed by its edge.
 *    That settles the tiles. Each crossing is noted.
 * 2. `samples` paints the 16 samples of a cell for each crossing that no later piece covered. Tiles alone never pay for it.
 *
 * Where a loop adds a condition to a count, that stands for a branch which could not be predicted.
 */
export class ChunkSurvey implements Survey {
  isPlain = true;
  readonly hints = new Uint8Array(SURVEY_CELLS);
  private readonly scratch: SurveyScratch;
  /** The chunk's first cell. */
  private left = 0;
  private top = 0;
  /** The pieces that cross any cell, in order. Each one's crossings end at `end`. */
  private strokes: (Stroke & { end: number })[] = [];
  /** For each crossing: the cell, and the piece's distance at its centre, without roughness. */
  private crossedCells = new Int32Array(2 * SURVEY_CELLS);
  private crossingDistances = new Float32Array(2 * SURVEY_CELLS);
  private crossingCount = 0;
  /** For an `EDGED` cell: its first crossing that has not been covered, and whether that lies on rock. */
  private readonly firstCrossings = new Int32Array(SURVEY_CELLS);
  private readonly grounds = new Uint8Array(SURVEY_CELLS);
  private sampleBuffer: Uint16Array | undefined;
  private hasSamples = false;

  constructor(scratch: SurveyScratch) {
    this.scratch = scratch;
  }

  take(
    chunkColumn: number,
    chunkRow: number,
    { ground, coats, fields }: Stack,
    isOpen: (paint: Paint) => boolean,
  ): this {
    this.left = chunkColumn * CHUNK;
    this.top = chunkRow * CHUNK;
    const whole = squareAt(this.left, this.top, SURVEY_SIDE);
    const groundTile = isOpen(ground) ? 0 : ROCKY;
    this.hints.fill(groundTile);
    this.isPlain = true;
    this.hasSamples = false;
    this.strokes = [];
    this.crossingCount = 0;
    coats.forEach((coat, index) => {
      const tile = isOpen(coat.paint) ? 0 : ROCKY;
      this.isPlain &&= tile === groundTile;
      if (this.isPlain) return;
      const area = overlapOf(whole, coat.bounds);
      fields[index]!.forEachPiece(area, coat.lookout, (piece, part) => this.paintPiece(coat, piece, part, tile));
    });
    return this;
  }

  samples(): Uint16Array {
    const samples = (this.sampleBuffer ??= new Uint16Array(SURVEY_SAMPLES));
    if (this.hasSamples) return samples;
    this.hasSamples = true;
    this.paintGrounds(samples);
    this.paintCrossings(samples);
    return samples;
  }

  private paintPiece(coat: Coat, piece: Piece, area: Bounds, tile: number): void {
    const { centres, cells, around } = this.scratch;
    this.gatherCentres(area, tile);
    if (centres.count === 0) return;
    const { roughness, claims } = coat;
    piece.measure(centres);
    piece.cede?.(centres, coat.lookout, CELL_REACH);
    roughness?.bays.push(centres);
    const before = this.crossingCount;
    this.classCells(coat, tile);
    if (this.crossingCount > before) this.strokes.push({ piece, roughness, tile, end: this.crossingCount });
    if (centres.count === 0) return;

    roughness?.applyOverBays(piece, centres);
    for (let at = 0; at < centres.count; at++) {
      const isTaken = centres.distances[at]! < 0 || claims?.takes(piece, centres, at, around, roughness);
      if (isTaken) this.hints[cells[at]!] = tile | EDGED;
    }
  }

  /** Lists the cells of an area, less those that are already wholly of this tile. */
  private gatherCentres(area: Bounds, tile: number): void {
    const { hints, left, top } = this;
    const { centres, cells } = this.scratch;
    const { xs, ys } = centres;
    const firstColumn = Math.floor(area.minX - left) | 0;
    const endColumn = Math.ceil(area.maxX - left) | 0;
    const endRow = Math.ceil(area.maxY - top) | 0;
    let count = 0;
    for (let row = Math.floor(area.minY - top) | 0; row < endRow; row++) {
      const y = top + row + 0.5 - NUDGE_Y;
      for (let column = firstColumn, cell = row * SURVEY_SIDE + column; column < endColumn; column++, cell++) {
        xs[count] = left + column + 0.5 - NUDGE_X;
        ys[count] = y;
        cells[count] = cell;
        count += +(hints[cell] !== tile);
      }
    }
    centres.count = count;
  }

  /**
   * Fills the cells that the piece covers, and notes those that it crosses. Of roughness, only the bays are known so
   * far, so a distance is a range. Leaves in `centres` the cells whose tile that range does not settle.
   */
  private classCells({ roughness, claims }: Coat, tile: number): void {
    if (this.crossingCount + SURVEY_CELLS > this.crossedCells.length) {
      this.crossedCells = grown(this.crossedCells, 2 * this.crossedCells.length);
      this.crossingDistances = grown(this.crossingDistances, this.crossedCells.length);
    }
    const { hints, grounds, firstCrossings, crossedCells, crossingDistances } = this;
    const { centres, cells } = this.scratch;
    const { distances, pushes, count } = centres;
    const spread = roughness?.spread ?? 0;
    // The spread is seldom all used, so a rough edge needs less.
    const margin = roughness ? CENTRE_TO_CORNER_SAMPLE + BAND / 2 : CELL_REACH;
    const claimReach = claims?.reach ?? 0;
    const isCertain = !roughness && !claims;
    let { crossingCount } = this;
    let doubtful = 0;
    for (let at = 0; at < count; at++) {
      const distance = distances[at]!;
      const bay = roughness ? pushes[at]! : 0;
      // A push into the shape may be held back to nothing.
      const least = distance + Math.min(0, bay - spread);
      if (least > margin) continue;
      const most = distance + bay + spread;
      const cell = cells[at]!;
      if (most < -margin) {
        hints[cell] = tile;
        continue;
      }
      const hint = hints[cell]!;
      if (!(hint & EDGED)) {
        grounds[cell] = hint;
        firstCrossings[cell] = crossingCount;
      }
      hints[cell] = (most < 0 ? tile : hint) | EDGED;
      crossedCells[crossingCount] = cell;
      crossingDistances[crossingCount++] = distance;
      if (isCertain) continue;
      centres.move(at, doubtful);
      cells[doubtful] = cell;
      doubtful += +(most >= 0) & +(least <= claimReach);
    }
    this.crossingCount = crossingCount;
    centres.count = doubtful;
  }

  /** Fills each cell with what lies under its crossings: its top row of samples, and then the others as copies. */
  private paintGrounds(samples: Uint16Array): void {
    const { hints, grounds } = this;
    const pairs = new Int32Array(samples.buffer);
    for (let row = 0, cell = 0; row < SURVEY_SIDE; row++) {
      const first = sampleIndex(0, row * SAMPLES_A_CELL);
      for (let column = 0, at = first >> 1; column < SURVEY_SIDE; column++, cell++, at += 2) {
        const hint = hints[cell]!;
        const edged = +((hint & EDGED) !== 0);
        const tile = (edged & grounds[cell]!) | (~edged & hint & ROCKY);
        // Two samples are written at a time. -1 has all 32 bits set, so it is `FULL` twice.
        pairs[at] = pairs[at + 1] = 0 - tile;
      }
      const top = first - SAMPLES_A_CELL;
      samples.copyWithin(top + STRIDE, top, top + STRIDE);
      samples.copyWithin(top + 2 * STRIDE, top, top + 2 * STRIDE);
    }
  }

  private paintCrossings(samples: Uint16Array): void {
    const { hints, firstCrossings, crossedCells, crossingDistances, left, top } = this;
    const { sampler } = this.scratch;
    const { cells, centreDistances } = sampler;
    const target = { left, top, hints, samples };
    let crossing = 0;
    for (const stroke of this.strokes) {
      while (crossing < stroke.end) {
        let count = 0;
        for (const end = Math.min(stroke.end, crossing + cells.length); crossing < end; crossing++) {
          const cell = crossedCells[crossing]!;
          cells[count] = cell;
          centreDistances[count] = crossingDistances[crossing]!;
          // A crossing was covered if its cell has no edge now, or has only later ones.
          count += +((hints[cell]! & EDGED) !== 0) & +(crossing >= firstCrossings[cell]!);
        }
        if (count > 0) sampler.paint(stroke, count, target);
      }
    }
  }
}
