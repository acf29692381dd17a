import { FULL, HALF, sampleIndex, STRIDE, SURVEY_SIDE, VARIED } from '../canvasser/survey.ts';
import { BAND, NUDGE_X, NUDGE_Y, SAMPLES_A_CELL } from '../grid/lattice.ts';
import type { Piece } from '../shapes/field-types.ts';
import { Probe } from '../shapes/probe.ts';
import { allowedPush, type Roughness } from './roughness.ts';

const SPACING = 1 / SAMPLES_A_CELL;
/** How much a sample's value rises over one cell of distance. */
const GAIN = HALF / BAND;
/** Cells by which a cell's centre and corners may stray from a plane, for the rest to be filled in from those. */
const MOST_BEND = 0.03;
/** How much the room for roughness may differ between those corners. */
const MOST_TAPER = 0.08;
/** On a parabola, the share of the bulge at a sample that is between corners along one axis. */
const BULGE_SHARE = 4 / 9;
/** Cells painted by one call. More would save no time, and would make each cave's scratch larger. */
const BATCH = 64;

/** A piece of a coat, and the tile that it paints. */
export interface Stroke {
  piece: Piece;
  roughness: Roughness | undefined;
  tile: number;
}

/** A survey being painted, with its first cell. */
interface Target {
  left: number;
  top: number;
  hints: Uint8Array;
  samples: Uint16Array;
}

/**
 * Paints the samples of cells that an edge crosses. Most edges are so nearly straight within a cell that 4 measures do
 * for 16. The centre, which is already known, tells whether this one is:
 *
 *     0 · · 1      0 to 3  the corner samples, which are measured
 *     · · · ·      ·       filled in from them, unless the cell is bent
 *     · · · ·
 *     2 · · 3
 */
export class EdgeSampler {
  /** For the caller of `paint` to fill: the cells, and the piece's distance at their centres, without roughness. */
  readonly cells = new Int32Array(BATCH);
  readonly centreDistances = new Float64Array(BATCH);
  /** Four for each of those cells. */
  private readonly corners = new Probe(4 * BATCH);
  /** The samples of the cell in hand. */
  private readonly cell = new Probe(16);

  paint({ piece, roughness, tile }: Stroke, count: number, target: Target): void {
    const { corners, cell, cells, centreDistances } = this;
    // Painting rock is painting open ground with every sample turned over, before and after.
    const flip = tile * FULL;
    // Scallops hide a slightly worse fit.
    const mostBend = MOST_BEND + (roughness ? roughness.scallopReach / 8 : 0);
    this.gatherCorners(count, target);
    piece.measure(corners);
    if (roughness) {
      piece.measureGirth(corners);
      roughness.bays.push(corners);
    }
    for (let at = 0; at < count; at++) {
      const first = 4 * at;
      const bulge = centreDistances[at]! - meanOf(corners.distances, first);
      const bend = Math.max(Math.abs(bulge), Math.abs(twistOf(corners.distances, first)));
      if (bend > mostBend) this.measureCell(piece, first);
      else fillIn(corners.distances, first, bulge, cell.distances);
      if (roughness) this.roughen(piece, first, roughness);
      merge(cell.distances, cells[at]!, target, flip);
    }
  }

  private gatherCorners(count: number, { left, top }: Target): void {
    const { corners, cells } = this;
    const { xs, ys } = corners;
    for (let at = 0, first = 0; at < count; at++, first += 4) {
      const row = (cells[at]! / SURVEY_SIDE) | 0;
      const x = left + cells[at]! - row * SURVEY_SIDE + (SPACING / 2 - NUDGE_X);
      const y = top + row + (SPACING / 2 - NUDGE_Y);
      xs[first] = xs[first + 2] = x;
      xs[first + 1] = xs[first + 3] = x + 3 * SPACING;
      ys[first] = ys[first + 1] = y;
      ys[first + 2] = ys[first + 3] = y + 3 * SPACING;
    }
    corners.count = 4 * count;
  }

  /** Measures all the samples of the cell whose corners start at `first`. */
  private measureCell(piece: Piece, first: number): void {
    const { cell, corners } = this;
    cell.count = 0;
    cell.addSquare(corners.xs[first]!, corners.ys[first]!, SAMPLES_A_CELL, SPACING);
    piece.measure(cell);
  }

  /** Bays are wide enough to be filled in from the corners. Scallops are looked up at every sample. */
  private roughen(piece: Piece, first: number, roughness: Roughness): void {
    const { cell, corners } = this;
    const { girths } = corners;
    const { distances, pushes } = cell;
    const least = roughness.inwardShare(
      Math.min(girths[first]!, girths[first + 1]!, girths[first + 2]!, girths[first + 3]!),
    );
    const most = roughness.inwardShare(
      Math.max(girths[first]!, girths[first + 1]!, girths[first + 2]!, girths[first + 3]!),
    );
    fillIn(corners.pushes, first, 0, pushes);
    roughness.scallops.addAcross(corners, first, pushes);
    if (most - least > MOST_TAPER) {
      this.measureCell(piece, first);
      roughness.addPushes(piece, cell);
    } else {
      for (let sample = 0; sample < 16; sample++) distances[sample]! += allowedPush(pushes[sample]!, least);
    }
  }
}

function meanOf(corners: Float64Array, first: number): number {
  return (corners[first]! + corners[first + 1]! + corners[first + 2]! + corners[first + 3]!) / 4;
}

/** Where a polygon crosses itself, a cell can be a saddle with no bulge. */
function twistOf(corners: Float64Array, first: number): number {
  return (corners[first]! - corners[first + 1]! - corners[first + 2]! + corners[first + 3]!) / 4;
}

/** Blends four corners into 16 values, and lifts the inner ones so that the centre would be `bulge` above their mean. */
function fillIn(corners: Float64Array, first: number, bulge: number, values: Float64Array): void {
  const lift = bulge * BULGE_SHARE;
  const topLeft = corners[first]!;
  const topRight = corners[first + 1]!;
  const leftStep = (corners[first + 2]! - topLeft) * (1 / 3);
  const rightStep = (corners[first + 3]! - topRight) * (1 / 3);
  for (let row = 0; row < 4; row++) {
    const rowLift = row === 0 || row === 3 ? 0 : lift;
    const left = topLeft + row * leftStep + rowLift;
    const right = topRight + row * rightStep + rowLift;
    const step = (right - left) * (1 / 3);
    values[4 * row] = left;
    values[4 * row + 1] = left + step + lift;
    values[4 * row + 2] = right - step + lift;
    values[4 * row + 3] = right;
  }
}

/** The union of two open areas is the lesser of their distances. */
function merge(distances: Float64Array, cell: number, { hints, samples }: Target, flip: number): void {
  const row = (cell / SURVEY_SIDE) | 0;
  hints[cell]! |= VARIED;
  let at = sampleIndex((cell - row * SURVEY_SIDE) * SAMPLES_A_CELL, row * SAMPLES_A_CELL);
  for (let sample = 0; sample < 16; sample += 4, at += STRIDE) {
    samples[at] = opened(samples[at]! ^ flip, distances[sample]!) ^ flip;
    samples[at + 1] = opened(samples[at + 1]! ^ flip, distances[sample + 1]!) ^ flip;
    samples[at + 2] = opened(samples[at + 2]! ^ flip, distances[sample + 2]!) ^ flip;
    samples[at + 3] = opened(samples[at + 3]! ^ flip, distances[sample + 3]!) ^ flip;
  }
}

function opened(sample: number, distance: number): number {
  return Math.min(sample, Math.max(0, HALF + distance * GAIN)) | 0;
}
