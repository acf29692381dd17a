import { hash } from '../hash.ts';
import { direction } from '../math.ts';
import type { Point, Shape } from '../project/shape-schema.ts';
import type { Piece, Probe } from '../shapes/field-types.ts';
import { roughnessOrigin } from '../shapes/geometry.ts';
import { HEIGHT, hollowAt, PERIOD, prepareHollows, SLOPE, UNITS_A_HOLLOW } from './hollows.ts';
import { SAMPLES_A_CELL } from './lattice.ts';

/** Cells that the roughest edge is pushed in or out. */
const MOST_REACH = 1.5;
/** Half the thickness that roughness leaves alone, so that no passage closes and no wall opens. */
const CORE = 0.75;
/** Cells across a bay in the wall, and across one of the small scallops that line it. */
const BAY_SIZE = 7;
const SCALLOP_SIZE = 2;
const SCALLOP_REACH = 0.34;

/** The hollows at one size, placed by a shape's seed and carried along with the shape. */
class Octave {
  private readonly gain: number = NaN;
  private readonly ux: number = NaN;
  private readonly uy: number = NaN;
  private readonly vx: number = NaN;
  private readonly vy: number = NaN;
  private readonly u0: number = NaN;
  private readonly v0: number = NaN;

  constructor(shape: Shape, origin: Point, size: number, reach: number) {
    const mirror = shape.mirrored ? -1 : 1;
    const turn = direction(shape.rotation + mirror * 360 * hash(shape.seed, size, 1));
    const scale = UNITS_A_HOLLOW / size;
    this.gain = reach / HEIGHT;
    this.ux = turn[0] * scale * mirror;
    this.uy = turn[1] * scale * mirror;
    this.vx = -turn[1] * scale;
    this.vy = turn[0] * scale;
    this.u0 = hash(shape.seed, size, 2) * PERIOD - origin[0] * this.ux - origin[1] * this.uy;
    this.v0 = hash(shape.seed, size, 3) * PERIOD - origin[0] * this.vx - origin[1] * this.vy;
  }

  at({ x, y }: Probe): number {
    return this.gain * hollowAt((this.u0 + x * this.ux + y * this.uy) | 0, (this.v0 + x * this.vx + y * this.vy) | 0);
  }

  /** Adds its push to each of a cell's samples, of which the probe is at the first. */
  addAcross({ x, y }: Probe, pushes: Float64Array): void {
    const { gain, ux, uy, vx, vy } = this;
    const rightU = (ux / SAMPLES_A_CELL) | 0;
    const rightV = (vx / SAMPLES_A_CELL) | 0;
    const downU = (uy / SAMPLES_A_CELL) | 0;
    const downV = (vy / SAMPLES_A_CELL) | 0;
    let u = (this.u0 + x * ux + y * uy) & (PERIOD - 1);
    let v = (this.v0 + x * vx + y * vy) & (PERIOD - 1);
    for (let row = 0; row < 16; row += 4, u += downU, v += downV) {
      for (let column = 0; column < 4; column++) {
        pushes[row + column]! +=
          gain * hollowAt((u + Math.imul(column, rightU)) | 0, (v + Math.imul(column, rightV)) | 0);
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
  /** How much a rough distance changes over a cell, at most. */
  readonly steepness: number = NaN;
  readonly bays: Octave;
  readonly scallops: Octave;
  private readonly reach: number = NaN;

  constructor(shape: Shape, reach: number) {
    prepareHollows();
    const origin = roughnessOrigin(shape);
    const scallopReach = Math.min(reach * 0.6, SCALLOP_REACH * Math.sqrt(Math.sqrt(shape.roughness)));
    // The ridges are rock, whichever side of the edge that is.
    const sign = shape.role === 'wall' ? -1 : 1;
    this.reach = reach;
    this.steepness = 1 + SLOPE * ((reach - scallopReach) / BAY_SIZE + scallopReach / SCALLOP_SIZE);
    this.bays = new Octave(shape, origin, BAY_SIZE, sign * (reach - scallopReach));
    this.scallops = new Octave(shape, origin, SCALLOP_SIZE, sign * scallopReach);
  }

  /** Adds to the distance that a piece has just measured, unless that is too far from the edge to matter in its cell. */
  apply(piece: Piece, probe: Probe): void {
    if (Math.abs(probe.distance) > this.reach + 1) return;
    const push = this.bays.at(probe) + this.scallops.at(probe);
    probe.distance += push > 0 ? push * this.inwardShare(piece, probe) : push;
  }

  /** How much of a push into the shape there is room for, where a piece has just measured. */
  inwardShare(piece: Piece, probe: Probe): number {
    piece.measureGirth(probe);
    return Math.min(1, Math.max(0, probe.girth - CORE) / this.reach);
  }
}
