import { ease, hypot, lerp, saturate } from '../../../base/math.ts';
import { toNearest, type Art, type Spot } from '../sampling/spot.ts';

/** How far into the open air a point above the spot is. Under a roof of rock a liquid has no surface. */
function airAbove({ x, y, own, walls }: Spot, height: number): number {
  return Math.min(own.at(x, y - height), -walls.at(x, y - height) - 0.02);
}

/** From the side, the share of the pixel that is within `depth` of the surface. */
function atSurface(spot: Spot, depth: number): number {
  return spot.edge < -depth - 0.2 ? 0 : spot.within(-airAbove(spot, depth));
}

/** From the side, how much light comes down from the surface, from 1 to 0. */
function daylight(spot: Spot): number {
  if (spot.edge < -2.7) return 0;
  let light = 0;
  for (let height = 0.9; height < 3; height += 0.9) light += saturate(airAbove(spot, height) / 0.9) / 3;
  return light;
}

/** The distance to the rim of the nearest bubble, if there is one near. */
function toBubble(spot: Spot): number {
  const bubbles = spot.stones(0.9);
  const bubble = bubbles.find(spot.x, spot.y);
  const radius = (bubbles.tone[bubble]! - 0.72) * 0.4;
  return radius < 0.03 ? 1 : hypot(spot.x - bubbles.x[bubble]!, spot.y - bubbles.y[bubble]!) - radius;
}

function waterFromTop(spot: Spot): void {
  const { x, y, depth, tones } = spot;
  const swell = spot.noise(4.5);
  const deepness = ease((depth + 0.25 * swell) / 2.6);
  const nets = spot.stones(1.15);
  nets.find(x + 0.3 * swell, y + 0.3 * spot.noise(5.7));
  const caustic = saturate(1 - nets.toBorder * 11) * saturate(0.5 + spot.noise(2.2));
  spot.paint(lerp(1.02, 0.56, deepness), lerp(0.66, 1, ease(depth / 0.9)));
  spot.mix(tones.hot, spot.light * (0.2 * (1 - ease(depth / 1.3)) + lerp(0.3, 0.13, deepness) * caustic));
  if (depth > 0.8) return;
  const ripple = spot.line(depth - 0.36 - 0.1 * swell, 0.05) * saturate(0.6 + 3 * spot.noise(7));
  const foam = spot.within(depth - 0.09 - 0.05 * spot.noise(14));
  spot.paint(1.9, Math.max(0.75 * foam, 0.45 * ripple));
}

function waterFromSide(spot: Spot): void {
  const { x, y, tones } = spot;
  const light = daylight(spot);
  const shafts = saturate(spot.noiseAt((x + 0.3 * y) * 7, 3) * 1.6);
  spot.paint(0.66 + 0.4 * light, 0.72);
  spot.mix(tones.hot, light * (0.1 + 0.2 * shafts) + 0.4 * spot.line(toBubble(spot), 0.03));
  spot.mix(tones.hot, 0.35 * atSurface(spot, 0.24 + 0.08 * spot.noiseAt(x * 12, 0)));
  spot.mix(tones.bright, atSurface(spot, 0.1));
}

/** Short wavy strokes, scattered. */
function wavelets(spot: Spot): number {
  const { x, y } = spot;
  const marks = spot.stones(1.25);
  const mark = marks.find(x, y);
  const across = x - marks.x[mark]!;
  const crest = toNearest(across, 0.3);
  return spot.line(y - marks.y[mark]! + 4 * crest * crest, 0.04) * spot.within(Math.abs(across) - 0.3);
}

export const water: Art = {
  stone: (spot) => (spot.isSide ? waterFromSide : waterFromTop)(spot),
  around(spot) {
    if (!spot.isSide) spot.darken(0.3 * ease(1 - spot.edge / (0.42 + 0.14 * spot.noise(8))));
  },
  ink(spot) {
    const { depth, isSide } = spot;
    spot.wash(isSide ? 0.42 - 0.2 * daylight(spot) : 0.2 + 0.22 * ease(depth / 2.5));
    const broken = saturate(1.5 + 6 * spot.noise(6));
    const ripples = isSide ? 0 : spot.line(depth - 0.27, 0.035) + spot.line(depth - 0.58, 0.03) * broken;
    spot.mix(spot.tones.dark, 0.6 * (ripples + wavelets(spot) * saturate(depth * 5 - 4)));
    spot.ink(spot.line(spot.edge + 0.035, 0.07));
  },
  wash: 0.36,
};

/** How far the spot is within a floating plate of crust. Plates line the shore, and a few rafts drift further out. */
function inCrust(spot: Spot): number {
  const plates = spot.stones(0.7);
  const warp = spot.noise(11);
  const plate = plates.find(spot.x + 0.09 * warp, spot.y - 0.09 * warp);
  const drift = spot.noiseAt(plates.x[plate]! * 5, plates.y[plate]! * 5) + plates.tone[plate]! - 0.5;
  const heat = ease(spot.depth / 0.9) * saturate(0.75 - drift);
  return plates.toBorder - 0.025 - 0.6 * heat;
}

/** Molten rock: slow swirls from dull to white hot, with bright veins between them. */
function paintMelt(spot: Spot, heat: number): void {
  const { x, y, tones } = spot;
  const flow = spot.noiseAt(x * 4 + 6 * spot.noise(3), y * (spot.isSide ? 9 : 5) + 5 * spot.noise(4.3));
  const vein = saturate(1 - Math.abs(flow) * 7);
  const warmth = heat + 0.4 * flow + 0.35 * vein * vein;
  spot.mix(tones.plain, 1);
  if (warmth > 0) spot.mix(tones.hot, saturate(warmth));
  else spot.mix(tones.ember, saturate(-1.6 * warmth));
}

function lavaFromTop(spot: Spot): void {
  const { depth, tones } = spot;
  const crust = inCrust(spot);
  paintMelt(spot, 0.5 * ease(depth / 2.2) - 0.1);
  spot.mix(tones.ember, 0.8 * saturate(1 + crust * 11));
  spot.mix(tones.dark, spot.within(-crust) * saturate(0.6 + crust * 4 + 0.14 * spot.noise(19)));
  spot.mix(tones.dark, spot.within(depth - 0.07 - 0.05 * spot.noise(12)));
}

function lavaFromSide(spot: Spot): void {
  paintMelt(spot, 0.85 * daylight(spot) - 0.38);
  spot.mix(spot.tones.hot, 0.8 * spot.line(toBubble(spot), 0.045));
  spot.mix(spot.tones.hot, atSurface(spot, 0.22 + 0.1 * spot.noise(9)));
  spot.mix(spot.tones.bright, atSurface(spot, 0.07));
}

export const lava: Art = {
  stone: (spot) => (spot.isSide ? lavaFromSide : lavaFromTop)(spot),
  around(spot) {
    if (!spot.isSide) spot.mix(spot.tones.dark, 0.9 * ease(1.15 - spot.edge / (0.38 + 0.14 * spot.noise(14))));
  },
  glows: true,
  ink(spot) {
    const crust = spot.isSide ? -1 : inCrust(spot) - 0.02;
    const swirl = spot.line(toNearest(spot.y + 0.5 * spot.noise(4), 0.55), 0.04) * saturate(0.5 + 5 * spot.noise(6));
    spot.wash(0.5 + 0.12 * spot.noise(4));
    spot.mix(spot.tones.ember, 0.7 * swirl);
    spot.mix(spot.tones.dark, 0.55 * spot.within(-crust));
    spot.ink(Math.max(0.8 * spot.line(crust, 0.035), spot.line(spot.edge + 0.04, 0.08)));
  },
  wash: 0.55,
};
