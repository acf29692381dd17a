import { ease } from '../../../base/math.ts';
import type { Art, Spot } from '../sampling/spot.ts';

export const SPIKE_SPACING = 0.5;
export const STEEL = { shade: [104, 108, 128], light: [222, 228, 238] };

/** The ways in which spikes look for rock to stand on: below, above, then to each side. */
export const FOOTINGS = [
  [0, 1],
  [0, -1],
  [-1, 0],
  [1, 0],
] as const;
const FOOTING_REACH = 1.3;

/** Draws a blade, given the distance outside it and how near its tip the spot is, from 0 to 1. */
type Blade = (spot: Spot, outside: number, isLit: boolean, tip: number) => void;

function drawFromSide(spot: Spot, blade: Blade): void {
  const { x, y, walls, own } = spot;
  const footing = FOOTINGS.find((way) => spot.reach(walls, way[0], way[1], FOOTING_REACH) < FOOTING_REACH);
  const [right, down] = footing ?? FOOTINGS[0];
  // With no rock near, they stand in rows on the grid.
  const height = footing ? spot.reach(walls, right, down, FOOTING_REACH) : Math.ceil(y) - y;
  const length = Math.min(footing ? FOOTING_REACH : 1, height + spot.reach(own, -right, -down, FOOTING_REACH)) - 0.04;
  const place = (right ? y : x) / SPIKE_SPACING;
  const aside = (place - Math.floor(place) - 0.5) * SPIKE_SPACING;
  const tip = height / Math.max(0.1, length * (Math.floor(place) & 1 ? 0.8 : 1));
  blade(spot, Math.abs(aside) - 0.22 * (1 - tip) + 0.2 * Math.max(0, tip - 1), aside < 0, tip);
}

function drawFromTop(spot: Spot, blade: Blade): void {
  const { x, y, own, walls } = spot;
  const row = Math.floor(y / SPIKE_SPACING);
  const shift = (row & 1) / 2;
  const middle = (Math.floor(x / SPIKE_SPACING + shift) + 0.5 - shift) * SPIKE_SPACING;
  const level = (row + 0.5) * SPIKE_SPACING;
  if (Math.max(own.at(middle, level), walls.at(middle, level)) > -0.16) return;
  const tip = (level + 0.19 - y) / 0.42;
  blade(spot, Math.max(Math.abs(x - middle) - 0.14 * (1 - tip), y - level - 0.19), x < middle, tip);
}

const steelBlade: Blade = (spot, outside, isLit, tip) => {
  const share = spot.within(outside);
  spot.paint(0.05, 0.85 * spot.within(outside - 0.03));
  spot.mix(isLit ? STEEL.light : STEEL.shade, share);
  spot.paint(isLit ? 1.15 : 0.75, share * ease(tip * 3 - 1.3));
};

const inkedBlade: Blade = (spot, outside, isLit) => {
  spot.wash(0, spot.within(outside));
  spot.ink(Math.max(spot.line(outside, 0.04), isLit ? 0 : spot.within(outside)));
};

export const spikes: Art = {
  stone(spot) {
    if (spot.isSide) return drawFromSide(spot, steelBlade);
    spot.paint(0.18 + 0.06 * spot.noise(9) + 0.14 * ease(-spot.edge * 3), 0.85);
    drawFromTop(spot, steelBlade);
  },
  ink(spot) {
    if (spot.isSide) return drawFromSide(spot, inkedBlade);
    spot.wash(0.16);
    spot.ink(spot.line(spot.edge + 0.025, 0.05));
    drawFromTop(spot, inkedBlade);
  },
  wash: 0.35,
};
