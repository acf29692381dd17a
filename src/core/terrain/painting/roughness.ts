import { hash } from '../../base/hash.ts';
import { direction } from '../../base/math.ts';
import type { Point, Shape } from '../../project/schema/shape.ts';
import { CENTRE_TO_CORNER_SAMPLE, SAMPLES_A_CELL } from '../grid/lattice.ts';
import type { Piece } from '../shapes/field-types.ts';
import { roughnessOrigin } from '../shapes/geometry.ts';
import type { Probe } from '../shapes/probe.ts';
import { HEIGHT, hollowAt, PERIOD, prepareHollows, SLOPE, STEPS_A_HOLLOW } from './hollows.ts';

/** Cells that the roughest edge is pushed in or out. */
const MOST_REACH = 1.5;
/** Half the thickness that roughness leaves alone, so that no passage closes and no wall opens. */
const CORE = 0.75;
/** Cells across a bay in the wall, and across one of the small scallops that line it. */
const BAY_SIZE = 7;
const SCALLOP_SIZE = 2;
const SCALLOP_REACH = 0.34;
/** Cells that the push may change over one. Near 1, it would leave specks. */
const MOST_SLOPE = 0.82;

/** The hollows at one size, placed by a shape's seed and carried along with the shape. */
class Octave {
  /** Cells of push for each unit of the pattern's height. */
  private readonly gain: number = NaN;
  /** A point's place in the pattern is u = u0 + x * ux + y * uy, and v likewise. */
  private readonly ux: number = NaN;
  private readonly uy: number = NaN;
  private readonly vx: number = NaN;
  private readonly vy: number = NaN;
  private readonly u0: number = NaN;
  private readonly v0: number = NaN;

  constructor(shape: Shape, origin: Point, size: number, reach: number) {
    // Top to bottom is left to right, and then half a turn.
    const mirror = (shape.mirrored ? -1 : 1) * (shape.flipped ? -1 : 1);
    const turn = direction(shape.rotation + (shape.flipped ? 180 : 0) + mirror * 360 * hash(shape.seed, size, 1));
    const scale = STEPS_A_HOLLOW / size;
    this.gain = reach / HEIGHT;
    this.ux = turn[0] * scale * mirror;
    this.uy = turn[1] * scale * mirror;
    this.vx = -turn[1] * scale;
    this.vy = turn[0] * scale;
    this.u0 = hash(shape.seed, size, 2) * PERIOD - origin[0] * this.ux - origin[1] * this.uy;
    this.v0 = hash(shape.seed, size, 3) * PERIOD - origin[0] * this.vx - origin[1] * this.vy;
  }

  /** Sets the probe's `pushes`, or adds to them. */
  push({ xs, ys, pushes, count }: Probe, isAdded = false): void {
    const { gain, u0, ux, uy, v0, vx, vy } = this;
    for (let at = 0; at < count; at++) {
      const x = xs[at]!;
      const y = ys[at]!;
      const push = gain * hollowAt((u0 + x * ux + y * uy) | 0, (v0 + x * vx + y * vy) | 0);
      pushes[at] = isAdded ? pushes[at]! + push : push;
    }
  }

  /** Adds its push to each of a cell's samples, of which the probe's point `first` is the first. */
  addAcross({ xs, ys }: Probe, first: number, pushes: Float64Array): void {
    const x = xs[first]!;
    const y = ys[first]!;
    const { gain, ux, uy, vx, vy } = this;
    const rightU = (ux / SAMPLES_A_CELL) | 0;
    const rightV = (vx / SAMPLES_A_CELL) | 0;
    const downU = (uy / SAMPLES_A_CELL) | 0;
    const downV = (vy / SAMPLES_A_CELL) | 0;
    let u = (this.u0 + x * ux + y * uy) & (PERIOD - 1);
    let v = (this.v0 + x * vx + y * vy) & (PERIOD - 1);
    for (let row = 0; row < 16; row += 4, u = (u + downU) | 0, v = (v + downV) | 0) {
      for (let at = row, atU = u, atV = v; at < row + 4; at++, atU = (atU + rightU) | 0, atV = (atV + rightV) | 0) {
        pushes[at]! += gain * hollowAt(atU, atV);
      }
    }
  }
}

export function roughnessReach({ kind, roughness }: Shape, girth: number): number {
  // Away from its edge, an ellipse's field gives less than the true distance.
  const most = kind === 'ellipse' ? 0.8 * MOST_REACH : MOST_REACH;
  return roughness * Math.min(most, 0.3 + 0.4 * girth, 0.9 * girth);
}

/** Pushes one shape's edge in and out, by the sum of two octaves. */
export class Roughness {
  readonly bays: Octave;
  readonly scallops: Octave;
  /** The farthest push of both, and of the scallops alone. */
  readonly reach: number = NaN;
  readonly scallopReach: number = NaN;
  /** How far the push anywhere in a cell can be from that of the bays at its centre. */
  readonly spread: number = NaN;

  constructor(shape: Shape, reach: number) {
    prepareHollows();
    const origin = roughnessOrigin(shape);
    const steepest = (MOST_SLOPE / SLOPE - reach / BAY_SIZE) / (1 / SCALLOP_SIZE - 1 / BAY_SIZE);
    const scallopReach = Math.min(reach * 0.6, SCALLOP_REACH * Math.sqrt(Math.sqrt(shape.roughness)), steepest);
    // The ridges are rock, whichever side of the edge that is.
    const sign = shape.role === 'wall' ? -1 : 1;
    this.reach = reach;
    this.scallopReach = scallopReach;
    this.spread = scallopReach + ((reach - scallopReach) * SLOPE * CENTRE_TO_CORNER_SAMPLE) / BAY_SIZE;
    this.bays = new Octave(shape, origin, BAY_SIZE, sign * (reach - scallopReach));
    this.scallops = new Octave(shape, origin, SCALLOP_SIZE, sign * scallopReach);
  }

  /** Adds to the distances that a piece has just measured. */
  apply(piece: Piece, probe: Probe): void {
    this.bays.push(probe);
    this.applyOverBays(piece, probe);
  }

  /** As `apply`, when the probe's `pushes` already hold the bays. */
  applyOverBays(piece: Piece, probe: Probe): void {
    this.scallops.push(probe, true);
    this.addPushes(piece, probe);
  }

  /** Adds as much of the probe's `pushes` to its distances as the piece has room for. */
  addPushes(piece: Piece, probe: Probe): void {
    const { distances, girths, pushes, count } = probe;
    piece.measureGirth(probe);
    for (let at = 0; at < count; at++) distances[at]! += allowedPush(pushes[at]!, this.inwardShare(girths[at]!));
  }

  /** How much of a push into the shape there is room for, where it has this girth. */
  inwardShare(girth: number): number {
    return Math.min(1, Math.max(0, girth - CORE) / this.reach);
  }
}

/** A push out of the shape is never held back. */
export function allowedPush(push: number, inwardShare: number): number {
  return Math.min(push, push * inwardShare);
}
