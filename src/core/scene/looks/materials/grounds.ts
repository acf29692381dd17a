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
  return spot.edge + 0.2 + 0.22 * spot.noise(12);
}

export const moss: Art = {
  stone(spot) {
    const { x, y, detail } = spot;
    const fuzz = spot.noise(31);
    const tufts = spot.stones(0.4);
    const tuft = tufts.find(x + 0.07 * fuzz, y + 0.07 * spot.noise(23));
    const dome = (x - tufts.x[tuft]!) * LIGHT_X + (y - tufts.y[tuft]!) * LIGHT_Y;
    const fringe = toFringe(spot);
    const isFlower = tufts.grain[tuft]! > 0.965;
    const flower = isFlower ? spot.line(hypot(x - tufts.x[tuft]!, y - tufts.y[tuft]!), 0.1) : 0;
    const relief = 0.5 * dome + 0.1 * fuzz + 0.12 * tufts.tone[tuft]! - 0.14 * saturate(1 - tufts.toBorder * 14);
    spot.darken(0.2 * saturate(1 - fringe * 7) * saturate(-spot.edge * 8));
    spot.paint(0.88 + 0.2 * spot.noise(3.5) + detail * relief + flower, spot.within(fringe + 0.06 * fuzz));
  },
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

/** The share of the pixel in a row of cones `width` apart, which hang from the roof or stand on the floor. */
function dripstone(spot: Spot, width: number, down: 1 | -1): number {
  const chance = hash(Math.round(spot.x / width), down, 22);
  const length = (down < 0 ? 2.1 : 1.3) * (chance * 1.6 - 0.6) * (1 - (toNearest(spot.x, width) * 2) / width);
  return length > 0 ? saturate(0.5 + spot.walls.at(spot.x, spot.y + down * length) * spot.scale * 0.35) : 0;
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
    if (rock > -2.2) spot.paint(0.25, 0.8 * Math.max(dripstone(spot, 0.9, -1), dripstone(spot, 1.3, 1)));
  },
  ink(spot) {
    const { x, y } = spot;
    const strata = spot.line(toNearest(y + 0.1 * spot.noise(3), 0.6), 0.03);
    spot.wash(0.14);
    spot.ink(0.22 * strata * saturate(spot.noiseAt(x * 5, Math.round(y / 0.6) * 23) * 8 - 2.5));
    if (spot.rock > -2.2) spot.wash(0.34, dripstone(spot, 0.9, -1));
  },
  wash: 0.16,
};
