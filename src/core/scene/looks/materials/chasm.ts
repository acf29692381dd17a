import { ease, lerp, saturate } from '../../../base/math.ts';
import { LIGHT_X, LIGHT_Y } from '../sampling/shader.ts';
import { SURROUND, toNearest, type Art, type Spot } from '../sampling/spot.ts';

/** The cliff is seen on the far side, for this many cells down the picture. */
const CLIFF = 2.4;
const LIT_LIP = [255, 244, 214];

/** Crags step down from every edge, and the far cliff falls past them into the dark. */
function chasmFromTop(spot: Spot): void {
  const { x, y, depth } = spot;
  const crags = spot.stones(0.62);
  const crag = crags.find(x, y);
  const sunk = -spot.own.at(crags.x[crag]!, crags.y[crag]!);
  const dome = (x - crags.x[crag]!) * LIGHT_X + (y - crags.y[crag]!) * LIGHT_Y;
  const shelf = saturate(1 - (0.6 * sunk - 0.4 * spot.edge) / 1.1) * (0.72 + 0.5 * dome);
  const drop = Math.min(spot.reach(spot.own, 0, -1, CLIFF), spot.reach(spot.walls, 0, -1, CLIFF)) / CLIFF;
  const flutes = spot.noiseAt(x * 17, y * 1.6);
  const strata = spot.line(toNearest(drop * CLIFF + 0.12 * flutes, 0.55), 0.06);
  const face = (1 - drop) * (1 - 0.6 * drop) * (0.62 + 0.36 * flutes - 0.25 * strata);
  const lit = Math.max(face, shelf * (1 - 0.7 * spot.line(crags.toBorder, 0.06)));
  spot.paint(0.4);
  spot.mix(spot.tones.bright, saturate(lit) * spot.light * (1 - 0.75 * spot.within(depth - 0.06)));
}

/** From the side, darkness gathers below the chasm's top, and softly at any side that is open to the air. */
function gloom(spot: Spot): number {
  const openSide = saturate(spot.edge - spot.rock);
  return ease(spot.reach(spot.own, 0, -1, 3) / 3) * lerp(1, ease(-spot.edge), openSide);
}

export const chasm: Art = {
  stone(spot) {
    if (spot.isSide) spot.paint(0.3, gloom(spot));
    else chasmFromTop(spot);
  },
  around(spot) {
    if (spot.isSide) return;
    const cracks = spot.stones(0.9);
    cracks.find(spot.x, spot.y);
    spot.darken(saturate(1 - spot.edge / SURROUND) * (0.12 + 0.6 * spot.line(cracks.toBorder, 0.04)));
    spot.mix(LIT_LIP, 0.25 * spot.within(spot.edge - 0.08));
  },
  ink(spot) {
    const depth = -spot.edge;
    if (spot.isSide) return spot.wash(0.86, gloom(spot));
    spot.wash(lerp(0.08, 0.86, ease((depth - 0.1) / 1.5)));
    if (depth > 1.4) return;
    const along = spot.alongOutline(spot.own, spot.edge);
    const length = 0.85 + 0.5 * spot.noiseAt(Math.round(along / 0.2) * 5, 0);
    spot.ink(
      Math.max(spot.line(toNearest(along, 0.2), 0.09 * saturate(1 - depth / length)), spot.within(depth - 0.09)),
    );
  },
  wash: 0.8,
};
