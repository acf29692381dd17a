import { Probe, type Piece } from '../shapes/field-types.ts';
import type { Brush } from './brush.ts';
import { SAMPLES_A_CELL } from './lattice.ts';

const SAMPLE = 1 / SAMPLES_A_CELL;
/** Cells by which a cell's centre may differ from the mean of its corners, for the rest to be filled in from those. */
const MOST_BULGE = 0.03;
/** How much the room for roughness may differ between those corners. */
const MOST_TAPER = 0.08;
/** On a parabola, the share of the bulge at a sample that is between corners along one axis. */
const BULGE_SHARE = 4 / 9;

const probe = new Probe();
const corners = new Float64Array(4);
const cornerBays = new Float64Array(4);
const pushes = new Float64Array(16);

function fillIn(from: Float64Array, bulge: number, samples: Float64Array): void {
  const lift = bulge * BULGE_SHARE;
  const leftStep = (from[2]! - from[0]!) / 3;
  const rightStep = (from[3]! - from[1]!) / 3;
  for (let row = 0; row < 4; row++) {
    const rowLift = row === 0 || row === 3 ? 0 : lift;
    const left = from[0]! + row * leftStep + rowLift;
    const right = from[1]! + row * rightStep + rowLift;
    const step = (right - left) * (1 / 3);
    samples[4 * row] = left;
    samples[4 * row + 1] = left + step + lift;
    samples[4 * row + 2] = right - step + lift;
    samples[4 * row + 3] = right;
  }
}

/**
 * A piece's distance, with roughness, at each of a cell's 4x4 samples. `first` is at the first of them, and holds the
 * smooth distance at the cell's centre. Most edges are so nearly straight in one cell that its corners tell the rest.
 */
export function measureCell(brush: Brush, piece: Piece, first: Probe, distances: Float64Array): void {
  const { roughness } = brush;
  let leastShare = 1;
  let mostShare = 0;
  for (let corner = 0; corner < 4; corner++) {
    piece.measure(probe.at(first.x + (corner & 1) * 3 * SAMPLE, first.y + (corner >> 1) * 3 * SAMPLE));
    corners[corner] = probe.distance;
    if (!roughness) continue;
    cornerBays[corner] = roughness.bays.at(probe);
    const share = roughness.inwardShare(piece, probe);
    leastShare = Math.min(leastShare, share);
    mostShare = Math.max(mostShare, share);
  }

  const bulge = first.distance - (corners[0]! + corners[1]! + corners[2]! + corners[3]!) / 4;
  if (Math.abs(bulge) > MOST_BULGE || mostShare - leastShare > MOST_TAPER) {
    measureEachSample(brush, piece, first, distances);
    return;
  }
  fillIn(corners, bulge, distances);
  if (!roughness) return;
  fillIn(cornerBays, 0, pushes);
  roughness.scallops.addAcross(first, pushes);
  for (let sample = 0; sample < 16; sample++) {
    distances[sample]! += Math.min(pushes[sample]!, 0) + leastShare * Math.max(pushes[sample]!, 0);
  }
}

function measureEachSample(brush: Brush, piece: Piece, first: Probe, distances: Float64Array): void {
  for (let sample = 0; sample < 16; sample++) {
    brush.measure(piece, probe.at(first.x + (sample & 3) * SAMPLE, first.y + (sample >> 2) * SAMPLE));
    distances[sample] = probe.distance;
  }
}
