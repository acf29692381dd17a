import { hash } from '../hash.ts';
import { clamp, direction, hypot } from '../math.ts';
import type { Shape } from '../project/shape-schema.ts';
import type { Piece, Probe } from '../shapes/field-types.ts';
import { roughnessOrigin } from '../shapes/geometry.ts';
import { Texture } from '../texture.ts';
import { BAND } from './lattice.ts';

/** Cells that the roughest edge is pushed in or out. */
const MOST_REACH = 1.5;
/** Half the thickness that roughness leaves alone, so that no passage closes and no wall opens. */
const CORE = 0.75;
/** Cells across a bay in the wall, and across one of the small scallops that line it. */
const BAY_SIZE = 7;
const SCALLOP_SIZE = 2;
const SCALLOP_REACH = 0.34;
const TEXELS_A_HOLLOW = 8;
const HOLLOW_SLOPE = 3;

let hollows: Texture | undefined;

/**
 * The distance to the nearest of some scattered points, from -1 to 1: round hollows that meet in ridges, as water
 * leaves them in limestone. Its slope is the same nearly everywhere, so it can be rough all over and still not be
 * steep enough to cut a piece loose.
 */
function createHollows(): Texture {
  const count = Texture.SIZE / TEXELS_A_HOLLOW;
  const scatter = Float64Array.from({ length: 2 * count * count }, (_, index) => hash(index, 0, 0));
  return new Texture((texelX, texelY) => {
    const x = texelX / TEXELS_A_HOLLOW;
    const y = texelY / TEXELS_A_HOLLOW;
    let least = Infinity;
    for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
      for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
        const at = 2 * (((row + count) % count) * count + ((column + count) % count));
        least = Math.min(least, hypot(column + scatter[at]! - x, row + scatter[at + 1]! - y));
      }
    }
    return clamp((least - 0.42) * HOLLOW_SLOPE, -1, 1);
  });
}

/** The hollows at one size, placed by a shape's seed and carried along with the shape. */
class Octave {
  private readonly texture = (hollows ??= createHollows());
  private readonly reach: number = NaN;
  private readonly ux: number = NaN;
  private readonly uy: number = NaN;
  private readonly vx: number = NaN;
  private readonly vy: number = NaN;
  private readonly u0: number = NaN;
  private readonly v0: number = NaN;

  constructor(shape: Shape, [originX, originY]: [number, number], size: number, reach: number) {
    const mirror = shape.mirrored ? -1 : 1;
    const [cos, sin] = direction(shape.rotation + mirror * 360 * hash(shape.seed, size, 1));
    const scale = TEXELS_A_HOLLOW / size;
    this.reach = reach;
    this.ux = cos * scale * mirror;
    this.uy = sin * scale * mirror;
    this.vx = -sin * scale;
    this.vy = cos * scale;
    this.u0 = hash(shape.seed, size, 2) * Texture.SIZE - originX * this.ux - originY * this.uy;
    this.v0 = hash(shape.seed, size, 3) * Texture.SIZE - originX * this.vx - originY * this.vy;
  }

  at(x: number, y: number): number {
    return this.reach * this.texture.at(this.u0 + x * this.ux + y * this.uy, this.v0 + x * this.vx + y * this.vy);
  }
}

export function roughnessReach({ kind, roughness }: Shape, girth: number): number {
  // Away from its edge, an ellipse's field gives less than the true distance.
  const most = kind === 'ellipse' ? 0.8 * MOST_REACH : MOST_REACH;
  return roughness * Math.min(most, 0.3 + 0.4 * girth, 0.9 * girth);
}

/** Pushes one shape's edge in and out. */
export class Roughness {
  /** How much a rough distance changes over a cell, at most. */
  readonly steepness: number = NaN;
  private readonly reach: number = NaN;
  private readonly bays: Octave;
  private readonly scallops: Octave;

  constructor(shape: Shape, reach: number) {
    const origin = roughnessOrigin(shape);
    const scallopReach = Math.min(reach * 0.6, SCALLOP_REACH * Math.sqrt(Math.sqrt(shape.roughness)));
    // The ridges are rock, whichever side of the edge that is.
    const sign = shape.role === 'wall' ? -1 : 1;
    this.reach = reach;
    this.steepness = 1 + HOLLOW_SLOPE * ((reach - scallopReach) / BAY_SIZE + scallopReach / SCALLOP_SIZE);
    this.bays = new Octave(shape, origin, BAY_SIZE, sign * (reach - scallopReach));
    this.scallops = new Octave(shape, origin, SCALLOP_SIZE, sign * scallopReach);
  }

  /** Adds to the distance that a piece has just measured, unless that is too far from the edge to matter. */
  apply(piece: Piece, probe: Probe): void {
    const { reach } = this;
    if (Math.abs(probe.distance) > reach + BAND) return;
    const push = this.bays.at(probe.x, probe.y) + this.scallops.at(probe.x, probe.y);
    if (push > 0) piece.measureGirth(probe);
    const spare = probe.girth - CORE;
    probe.distance += push > 0 && spare < reach ? (push * Math.max(0, spare)) / reach : push;
  }
}
