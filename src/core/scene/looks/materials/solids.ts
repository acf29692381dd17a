import { hash } from '../../../base/hash.ts';
import { ease, hypot, lerp, saturate } from '../../../base/math.ts';
import { LIGHT_X, LIGHT_Y, WALL_WIDTH } from '../sampling/shader.ts';
import { toNearest, type Art, type Spot } from '../sampling/spot.ts';
import { coursed, type Block } from './blocks.ts';

export const GRASS = { shade: [44, 78, 44], blade: [104, 156, 62], tip: [186, 216, 104] };
const DEEP_ICE = [38, 96, 168];

/** The share of the pixel that is in rock with open space no more than `depth` above it. */
function onLedge(spot: Spot, depth: number): number {
  return spot.rock > depth + 0.2 ? 0 : spot.within(spot.walls.at(spot.x, spot.y - depth));
}

/** Paints a solid's face. It dims with depth as rock does, but never so far that it cannot be told from rock. */
function paintFace(spot: Spot, tone: number, deepest = 0.2): void {
  const lit = lerp(1, deepest, ease((spot.rock - 0.8) / 2.2));
  const lip = spot.isSide ? 0.5 * onLedge(spot, 0.17) : 0;
  spot.paint((tone * lit + lip) * (1 - 0.7 * spot.within(-spot.edge - 0.05)));
  spot.mix(spot.tones.dark, spot.within(spot.rock - Math.max(0.05, 0.5 / spot.scale)) * (lip > 0 ? 0.3 : 1));
}

/** Finishes a solid in Ink, with the wall's line and a finer one where it meets other rock. */
function outline(spot: Spot, wallWidth = WALL_WIDTH): void {
  spot.ink(Math.max(spot.within(spot.rock - Math.max(wallWidth, 1 / spot.scale)), spot.line(spot.edge + 0.03, 0.06)));
}

/** From the top the first courses follow the wall. From the side all are level, as a mason lays them. */
function masonryBlock(spot: Spot): Block {
  const { x, y, rock, walls } = spot;
  return spot.isSide || rock > 2 ? coursed(x, y) : coursed(spot.alongOutline(walls, rock), rock);
}

export const masonry: Art = {
  stone: (spot) => paintFace(spot, 1.08 * masonryBlock(spot).shaded(spot)),
  ink(spot) {
    const { tone, toJoint } = masonryBlock(spot);
    spot.wash(0.12 + 0.3 * tone);
    spot.ink(spot.line(toJoint, 0.055) * lerp(1, 0.35, ease(spot.rock - 1.2)));
    outline(spot, 0.11);
  },
  wash: 0.3,
};

export const earth: Art = {
  stone(spot) {
    const { x, y, rock, detail } = spot;
    const grit = spot.noise(17);
    const strata = spot.noiseAt(x * 1.2, (spot.isSide ? y : Math.min(rock, 3)) * 11 + 2 * spot.noise(3));
    const clods = spot.stones(0.45);
    const clod = clods.find(x + 0.04 * grit, y);
    const dome = (x - clods.x[clod]!) * LIGHT_X + (y - clods.y[clod]!) * LIGHT_Y;
    const isPebble = clods.tone[clod]! > 0.9;
    const relief = isPebble ? (0.75 + 1.2 * dome) * spot.within(0.05 - clods.toBorder) - 0.4 : 0.55 * dome;
    paintFace(spot, 1.02 + 0.16 * strata + detail * (0.1 * grit + relief));
    if (!spot.isSide || rock > 0.9) return;
    const turf = 0.27 + 0.9 * (0.2 - toNearest(x - 0.2, 0.4)) * (0.3 + hash(Math.floor(x / 0.4), 0, 21)) + 0.05 * grit;
    spot.mix(GRASS.shade, onLedge(spot, turf + 0.1));
    spot.mix(GRASS.blade, onLedge(spot, turf));
    spot.mix(GRASS.tip, onLedge(spot, 0.11 + 0.05 * grit));
  },
  ink(spot) {
    const { x, y } = spot;
    const specks = spot.stones(0.24);
    const speck = specks.find(x, y);
    const radius = lerp(0.06, 0.016, saturate(specks.depth[speck]! / 1.6)) * (0.5 + specks.tone[speck]!);
    spot.wash(0.14);
    spot.ink(spot.line(hypot(x - specks.x[speck]!, y - specks.y[speck]!), 2 * radius));
    outline(spot);
  },
  wash: 0.2,
};

/** Thin slanting glints, in patches. */
function glint(spot: Spot): number {
  return spot.line(toNearest(spot.x + spot.y, 0.42), 0.07) * saturate(spot.noise(7) * 6 - 1.6);
}

export const ice: Art = {
  stone(spot) {
    const { x, y } = spot;
    const facets = spot.stones(1.3);
    const facet = facets.find(x, y);
    const slant = (x - facets.x[facet]!) * (facets.grain[facet]! - 0.8) + (y - facets.y[facet]!) * LIGHT_Y;
    const crack = spot.line(facets.toBorder, 0.05);
    const frost = saturate(1 - spot.rock * 3.5);
    paintFace(
      spot,
      0.72 + 0.3 * facets.tone[facet]! + 0.24 * slant + 0.5 * crack + 0.45 * glint(spot) + 0.6 * frost,
      0.1,
    );
    // Light goes far into ice, and turns blue on the way.
    spot.mix(DEEP_ICE, 0.36 * ease(spot.rock / 1.2) * (1 - 0.6 * ease(spot.rock / 1.5 - 0.8)));
  },
  ink(spot) {
    const facets = spot.stones(1.3);
    spot.wash(0.25 + 0.45 * facets.tone[facets.find(spot.x, spot.y)]!);
    spot.ink(0.6 * Math.max(spot.line(facets.toBorder, 0.035), 0.6 * glint(spot)));
    outline(spot, 0.1);
  },
  wash: 0.5,
};

/** Any other solid: boulders of its colour. */
export const boulders: Art = {
  stone(spot) {
    const { x, y } = spot;
    const grit = spot.noise(13);
    const stones = spot.stones(0.8);
    const stone = stones.find(x + 0.04 * grit, y - 0.04 * grit);
    const bevel = spot.within(stones.toBorder - 0.12) * (stones.borderX * LIGHT_X + stones.borderY * LIGHT_Y);
    const face = 0.78 + 0.3 * stones.tone[stone]! + spot.detail * (0.24 * bevel + 0.08 * grit);
    paintFace(spot, face * (1 - 0.7 * spot.line(stones.toBorder, 0.06)));
  },
  ink(spot) {
    const stones = spot.stones(0.8);
    spot.wash(0.25 + 0.25 * stones.tone[stones.find(spot.x, spot.y)]!);
    spot.ink(spot.line(stones.toBorder, 0.045));
    outline(spot);
  },
  wash: 0.4,
};

/** What a side view adds to plain rock: a lit crust wherever there is footing. */
export const ledges: Art = {
  stone(spot) {
    if (spot.rock > 0.8) return;
    const grit = spot.noise(14);
    const crust = 0.27 + 0.13 * spot.noiseAt(spot.x * 13, 0);
    spot.darken(0.45 * onLedge(spot, crust + 0.09));
    spot.paint(1.08 + 0.1 * grit, onLedge(spot, crust));
    spot.paint(1.75, onLedge(spot, 0.09 + 0.03 * grit));
  },
  ink: (spot) => spot.ink(onLedge(spot, 0.26)),
  wash: 0,
};
