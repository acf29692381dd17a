import { hash } from '../../../base/hash.ts';
import { hypot, saturate } from '../../../base/math.ts';
import { LIGHT_X, LIGHT_Y } from '../sampling/shader.ts';
import { toNearest, type Art, type Spot } from '../sampling/spot.ts';
import { coursed, paved, type Block } from './blocks.ts';

/** From the side, paving is a wall of blocks behind the player. */
function slab({ x, y, isSide }: Spot): Block {
  return isSide ? coursed(x / 2, y / 2) : paved(x, y);
}

export const flagstones: Art = {
  stone(spot) {
    const crack = spot.line(spot.noise(5.3) * 0.5, 0.022) * saturate(spot.noise(2.1) * 5 - 2);
    spot.paint(0.96 * slab(spot).shaded(spot) * (1 - 0.45 * crack) * (1 - 0.5 * spot.within(-spot.edge - 0.04)));
  },
  ink(spot) {
    const { tone, toJoint } = slab(spot);
    spot.wash(0.06 + 0.22 * tone);
    spot.ink((spot.isSide ? 0.25 : 0.5) * Math.max(spot.line(toJoint, 0.04), spot.line(spot.edge + 0.02, 0.04)));
  },
  wash: 0.2,
};

/** The distance to a ragged edge, a little within the true one. */
function toFringe(spot: Spot): number {
  return Math.max(spot.edge + 0.04, spot.edge + 0.3 + 0.3 * spot.noise(9) + 0.3 * spot.noise(26));
}

/** From the side moss hangs in strands. This is how far along its own strand the spot is, from 0 to 1. */
function alongStrand({ x, y }: Spot): number {
  const place = y * 0.9 + 9 * hash(Math.floor(x * 6), 0, 23);
  return place - Math.floor(place);
}

function mossFromSide(spot: Spot): void {
  const along = alongStrand(spot);
  const strand = spot.line(toNearest(spot.x - 1 / 12, 1 / 6), 0.19 * (1 - along * along));
  const fringe = Math.max(spot.edge + 0.04, spot.edge + 0.4 + 0.7 * spot.noiseAt(spot.x * 24, spot.y * 3));
  spot.paint(0.55, spot.within(fringe + 0.35));
  spot.paint(0.75 + 0.7 * along + 0.3 * spot.noise(4), strand * spot.within(fringe));
}

function mossFromTop(spot: Spot): void {
  const { x, y, detail } = spot;
  const fuzz = spot.noise(47);
  const cushions = spot.noise(13);
  const slope = cushions - spot.noise(13, 0.1 * LIGHT_X, 0.1 * LIGHT_Y);
  const buds = spot.stones(0.4);
  const bud = buds.inSquare(x, y);
  const flower = buds.grain[bud]! > 0.95 ? spot.line(hypot(x - buds.x[bud]!, y - buds.y[bud]!), 0.085) : 0;
  const fringe = toFringe(spot) + 0.08 * fuzz;
  const relief = 0.75 * slope + 0.17 * fuzz + flower;
  spot.darken(0.25 * saturate(1 - fringe * 5) * saturate(-spot.edge * 5));
  spot.paint(0.8 + 0.2 * spot.noise(3.5) + 0.2 * cushions + detail * relief, spot.within(fringe));
}

export const moss: Art = {
  stone: (spot) => (spot.isSide ? mossFromSide : mossFromTop)(spot),
  ink(spot) {
    const tufts = spot.stones(0.7);
    const tuft = tufts.find(spot.x, spot.y);
    const across = Math.abs(spot.x - tufts.x[tuft]!);
    const up = tufts.y[tuft]! + 0.1 - spot.y;
    const blades = Math.max(spot.line(across, 0.03), spot.line((across - 0.04 - 0.55 * up) * 0.87, 0.03));
    const share = spot.within(toFringe(spot));
    spot.wash(0.3 + 0.08 * spot.noise(3.5), share);
    if (tufts.tone[tuft]! > 0.35)
      spot.ink(0.7 * share * blades * spot.within(Math.abs(up - 0.08) - 0.09 + 0.2 * across));
  },
  wash: 0.35,
};

/** Any other ground: a mottled patch of its colour. */
export const patch: Art = {
  stone(spot) {
    const rim = spot.within(-spot.edge - 0.06);
    spot.paint(0.96 + 0.08 * spot.noise(2) + 0.06 * spot.detail * spot.noise(16) - 0.2 * rim);
  },
  ink(spot) {
    spot.wash(0.35);
    spot.ink(0.5 * spot.line(spot.edge + 0.02, 0.04));
  },
  wash: 0.35,
};

/** The share of the pixel in a row of cones that hang from the roof. None stands on the floor, to be taken for a spike. */
function stalactites(spot: Spot, width: number, longest: number): number {
  const taper = 1 - (toNearest(spot.x, width) * 2) / width;
  const length = longest * (hash(Math.round(spot.x / width), 0, 22) * 1.5 - 0.5) * taper * (0.4 + 0.6 * taper);
  return length > 0 ? saturate(0.5 + spot.walls.at(spot.x, spot.y - length) * spot.scale * 0.3) : 0;
}

/** The open space of a side view: great dim slabs, with the shadows of stalactites before them. */
export const backWall: Art = {
  stone(spot) {
    const { x, y, rock } = spot;
    const slabs = spot.stones(2.3);
    const warp = spot.noise(5);
    const stone = slabs.find(x + 0.2 * warp, y - 0.16 * warp);
    const bevel = saturate(1 - slabs.toBorder * 4.5) * (slabs.borderX * LIGHT_X + slabs.borderY * LIGHT_Y);
    const strata = spot.noiseAt(x * 1.5, y * 9 + 14 * slabs.grain[stone]!);
    const face =
      0.86 + 0.16 * slabs.tone[stone]! + 0.13 * bevel + 0.07 * strata - 0.2 * spot.line(slabs.toBorder, 0.07);
    const openness = saturate(-rock / 3);
    spot.paint(face * (0.7 + 0.3 * openness * (2 - openness)));
    if (rock < -3) return;
    spot.paint(0.52, 0.8 * stalactites(spot, 1.7, 2.9));
    spot.paint(0.16, 0.85 * stalactites(spot, 0.9, 1.8));
  },
  ink(spot) {
    const { x, y } = spot;
    const strata = spot.line(toNearest(y + 0.1 * spot.noise(3), 0.6), 0.03);
    spot.wash(0.14);
    spot.ink(0.22 * strata * saturate(spot.noiseAt(x * 5, Math.round(y / 0.6) * 23) * 8 - 2.5));
    if (spot.rock > -2.2) spot.wash(0.34, stalactites(spot, 0.9, 1.8));
  },
  wash: 0.16,
};
