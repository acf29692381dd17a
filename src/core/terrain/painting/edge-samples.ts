import { FULL, HALF, levelIndex, STRIDE, SURVEY_CELLS, SURVEY_SIDE, VARIED } from '../canvasser/survey.ts';
import { BAND, NUDGE_X, NUDGE_Y, SAMPLES_A_CELL } from '../grid/lattice.ts';
import type { Piece } from '../shapes/field-types.ts';
import { Probe } from '../shapes/probe.ts';
import type { Brush } from './brush.ts';
import { allowedPush, type Roughness } from './roughness.ts';

const SAMPLE = 1 / SAMPLES_A_CELL;
const LEVELS_A_CELL = HALF / BAND;
/** Cells by which a cell's centre and corners may stray from a plane, for the rest to be filled in from those. */
const MOST_BEND = 0.03;
/** How much the room for roughness may differ between those corners. */
const MOST_TAPER = 0.08;
/** On a parabola, the share of the bulge at a sample that is between corners along one axis. */
const BULGE_SHARE = 4 / 9;

/** For `paintEdges`: the cells that a piece's edge passes near, and its smooth distance at their centres. */
export const edgeCells = new Int32Array(SURVEY_CELLS);
export const centreDistances = new Float64Array(SURVEY_CELLS);

/** Four for each of those. */
const corners = new Probe(4 * SURVEY_CELLS);
/** Every sample of the cells that their corners cannot tell, and those cells' places in `edgeCells`. */
const bent = new Probe(16 * SURVEY_CELLS);
const bentEdges = new Int32Array(SURVEY_CELLS);
/** The samples of the cell in hand. */
const cell = new Probe(16);
const { distances, pushes } = cell;

interface Chunk {
  left: number;
  top: number;
  hints: Uint8Array;
  samples: Uint16Array;
}

/** Paints a piece into the 4x4 samples of `count` cells. Most edges are so nearly straight in a cell that its corners tell the rest. */
export function paintEdges({ roughness, paintsRock }: Brush, piece: Piece, count: number, chunk: Chunk): void {
  // A wall is an opening with the levels turned over.
  const flip = paintsRock ? FULL : 0;
  // Scallops hide a slightly worse fit.
  const mostBend = MOST_BEND + (roughness ? roughness.scallopReach / 8 : 0);
  gatherCorners(count, chunk);
  piece.measure(corners);
  if (roughness) {
    piece.measureGirth(corners);
    roughness.bays.push(corners);
  }

  bent.count = 0;
  for (let edge = 0; edge < count; edge++) {
    const first = 4 * edge;
    const bulge = centreDistances[edge]! - meanOf(corners.distances, first);
    const bend = Math.max(Math.abs(bulge), Math.abs(twistOf(corners.distances, first)));
    if (bend > mostBend) {
      bentEdges[bent.count >> 4] = edge;
      addSamples(edge, bent);
      continue;
    }
    fillIn(corners.distances, first, bulge, distances);
    if (roughness) roughen(edge, roughness, piece);
    merge(edge, chunk, flip);
  }
  if (bent.count === 0) return;
  piece.measure(bent);
  for (let first = 0; first < bent.count; first += 16) {
    const edge = bentEdges[first >> 4]!;
    for (let sample = 0; sample < 16; sample++) distances[sample] = bent.distances[first + sample]!;
    if (roughness) roughen(edge, roughness, piece);
    merge(edge, chunk, flip);
  }
}

function gatherCorners(count: number, { left, top }: Chunk): void {
  const { xs, ys } = corners;
  for (let edge = 0, at = 0; edge < count; edge++, at += 4) {
    const row = (edgeCells[edge]! / SURVEY_SIDE) | 0;
    const x = left + edgeCells[edge]! - row * SURVEY_SIDE + (SAMPLE / 2 - NUDGE_X);
    const y = top + row + (SAMPLE / 2 - NUDGE_Y);
    xs[at] = xs[at + 2] = x;
    xs[at + 1] = xs[at + 3] = x + 3 * SAMPLE;
    ys[at] = ys[at + 1] = y;
    ys[at + 2] = ys[at + 3] = y + 3 * SAMPLE;
  }
  corners.count = 4 * count;
}

function addSamples(edge: number, probe: Probe): void {
  probe.addSquare(corners.xs[4 * edge]!, corners.ys[4 * edge]!, SAMPLES_A_CELL, SAMPLE);
}

function meanOf(values: Float64Array, first: number): number {
  return (values[first]! + values[first + 1]! + values[first + 2]! + values[first + 3]!) / 4;
}

/** Where a polygon crosses itself, a cell can be a saddle with no bulge. */
function twistOf(values: Float64Array, first: number): number {
  return (values[first]! - values[first + 1]! - values[first + 2]! + values[first + 3]!) / 4;
}

function roughen(edge: number, roughness: Roughness, piece: Piece): void {
  const { girths } = corners;
  const first = 4 * edge;
  const share = roughness.inwardShare(
    Math.min(girths[first]!, girths[first + 1]!, girths[first + 2]!, girths[first + 3]!),
  );
  const most = roughness.inwardShare(
    Math.max(girths[first]!, girths[first + 1]!, girths[first + 2]!, girths[first + 3]!),
  );
  fillIn(corners.pushes, first, 0, pushes);
  roughness.scallops.addAcross(corners, first, pushes);
  if (most - share > MOST_TAPER) {
    cell.count = 0;
    addSamples(edge, cell);
    piece.measure(cell);
    roughness.addPushes(piece, cell);
  } else {
    for (let sample = 0; sample < 16; sample++) distances[sample]! += allowedPush(pushes[sample]!, share);
  }
}

function fillIn(from: Float64Array, first: number, bulge: number, samples: Float64Array): void {
  const lift = bulge * BULGE_SHARE;
  const topLeft = from[first]!;
  const topRight = from[first + 1]!;
  const leftStep = (from[first + 2]! - topLeft) * (1 / 3);
  const rightStep = (from[first + 3]! - topRight) * (1 / 3);
  for (let row = 0; row < 4; row++) {
    const rowLift = row === 0 || row === 3 ? 0 : lift;
    const left = topLeft + row * leftStep + rowLift;
    const right = topRight + row * rightStep + rowLift;
    const step = (right - left) * (1 / 3);
    samples[4 * row] = left;
    samples[4 * row + 1] = left + step + lift;
    samples[4 * row + 2] = right - step + lift;
    samples[4 * row + 3] = right;
  }
}

function merge(edge: number, { hints, samples }: Chunk, flip: number): void {
  const place = edgeCells[edge]!;
  const row = (place / SURVEY_SIDE) | 0;
  hints[place]! |= VARIED;
  let at = levelIndex((place - row * SURVEY_SIDE) * SAMPLES_A_CELL, row * SAMPLES_A_CELL);
  for (let sample = 0; sample < 16; sample += 4, at += STRIDE) {
    samples[at] = opened(samples[at]! ^ flip, distances[sample]!) ^ flip;
    samples[at + 1] = opened(samples[at + 1]! ^ flip, distances[sample + 1]!) ^ flip;
    samples[at + 2] = opened(samples[at + 2]! ^ flip, distances[sample + 2]!) ^ flip;
    samples[at + 3] = opened(samples[at + 3]! ^ flip, distances[sample + 3]!) ^ flip;
  }
}

function opened(level: number, distance: number): number {
  return Math.min(level, Math.max(0, HALF + distance * LEVELS_A_CELL)) | 0;
}
