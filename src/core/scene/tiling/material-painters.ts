// The built-in tiles of each material, as functions from a spot in a tile to its colour.
import { channelsOf } from '../../base/color.ts';
import { chance, smoothstep } from './noise.ts';

export interface Spot {
  /** From 0 to 1. */
  x: number;
  y: number;
  /** The same in sixteenths, for patterns that should be crisp. */
  column: number;
  row: number;
  /** The neighbours that the tile joins, and how far the nearest other is, in tiles: with round corners, and square. */
  mask: number;
  depth: number;
  edge: number;
  variant: number;
  /** Noise from -1 to 1 that is the same in every tile, broad and fine. */
  swell: number;
  grain: number;
  /** See `Boulders`. */
  light: number;
  relief: number;
}

/** `tone` runs from -1, black, to 1, white. Without a `color` it is the material's. */
export interface Ink {
  tone: number;
  alpha?: number;
  color?: number[];
}

/** Undefined is clear. */
export type Painter = (spot: Spot) => Ink | undefined;

export interface MaterialPainters {
  body: Painter;
  /** What it meets without an edge. */
  joins?: string[];
  /** Drawn over the body where solid meets open, which is what its mask then tells. */
  rim?: Painter;
  /** Whether it runs on into the gaps round the stones of a wall. */
  reachesWalls?: boolean;
}

/** From the side, what shows the water or the wall behind it. */
export const SEEN_THROUGH = ['#ladder', '#platform', 'spikes'];

const UNIT = 1 / 16;
const [NORTH, EAST, WEST] = [1, 4, 64];
const GRASS = channelsOf('#6aa344');
const EMBER = channelsOf('#ffd04a');
const STEEL = channelsOf('#b4b8c4');
const CLIFF = channelsOf('#6f5d4e');

const shadow = (alpha: number): Ink => ({ tone: -1, alpha });
const wobble = (a: number, b: number): number => chance(a, b) * 2 - 1;
const isTop = ({ mask, y, edge }: Spot): boolean => !(mask & NORTH) && y - edge < UNIT / 2;

/** Bevelled blocks in staggered courses. Those that cross a tile's border are the same in every variant. */
function blocks({ column, row, variant, grain }: Spot, width: number, height: number): number {
  const course = Math.floor(row / height);
  const shifted = column + (course % 2) * (width / 2);
  const [block, across, down] = [Math.floor(shifted / width) % (16 / width), shifted % width, row % height];
  if (across === width - 1 || down === height - 1) return -0.42;
  const own = wobble(block + course * 4, course % 2 === 1 && block === 0 ? 0 : variant + 1);
  return own * 0.1 + grain * 0.05 + (down === 0 ? 0.16 : across === 0 ? 0.08 : 0);
}

function boards(along: number, across: number, { variant, grain }: Spot): number {
  const board = across >> 2;
  const joint = (board * 7 + 3) % 16;
  if (across % 4 === 3) return -0.45;
  if (along === joint && (board + variant) % 2 === 0) return -0.35;
  return wobble(board, 5) * 0.08 + wobble(across, along >> 2) * 0.04 + grain * 0.03 + (across % 4 === 0 ? 0.1 : 0);
}

/** A dark outline, with light just inside it. */
function framed(spot: Spot, tone: number): Ink {
  if (spot.edge < UNIT) return { tone: -0.62 };
  return { tone: spot.edge < 2 * UNIT ? Math.max(tone, -0.1) + (isTop(spot) ? 0.22 : 0.04) : tone };
}

/** Short strokes, which keep off the border. */
function isRipple({ column, row, variant }: Spot): boolean {
  return [0, 1].some((stroke) => {
    const seed = variant * 2 + stroke;
    const along = column - 1 - Math.floor(chance(seed, 41) * 9);
    const line = 2 + stroke * 7 + Math.floor(chance(seed, 42) * 5);
    return chance(seed, 43) < 0.7 && along >= 0 && along < 5 && row === line - Number(along === 1 || along === 2);
  });
}

const earth: Painter = ({ depth, light, relief, grain, swell }) => {
  if (depth < 0) return undefined;
  if (depth < UNIT) return { tone: -0.6 };
  const pebble = relief > 0.2 ? 0.08 + light * 0.25 : 0;
  return { tone: 0.1 - 0.5 * smoothstep(0.1, 1, depth + swell * 0.12 * (1 - depth)) + grain * 0.13 + pebble };
};

const turf: Painter = ({ mask, y, depth, column }) => {
  const hang = (3 + Math.floor(chance(column, 9) * 3)) * UNIT;
  if (mask & NORTH || depth < 0 || y - depth > 0.25 || depth > hang + UNIT) return undefined;
  return depth > hang ? shadow(0.35) : { color: GRASS, tone: depth < UNIT ? 0.25 : 0.1 - depth };
};

const ice: Painter = ({ depth, light, relief, column, row, variant }) => {
  if (depth < 0) return undefined;
  if (depth < 2 * UNIT) return { tone: depth < UNIT ? -0.5 : 0.6 };
  const glint = variant % 2 === 0 && column + row === 11 + variant && Math.abs(column - row) < 6;
  return { tone: light * 0.16 - 0.3 * smoothstep(0.1, 1, depth) + (relief < 0.03 ? 0.22 : 0) + (glint ? 0.4 : 0) };
};

const masonry: Painter = (spot) => framed(spot, blocks(spot, 8, 4) - 0.3 * smoothstep(0.4, 1, spot.edge));

const flagstones: Painter = (spot) => ({ tone: spot.edge < UNIT ? -0.42 : blocks(spot, 8, 8) * 0.75 });

const moss: Painter = ({ depth, swell, grain, column, row, variant }) => {
  const inside = depth - 0.12 + swell * 0.12 + grain * 0.1;
  if (inside < 0) return undefined;
  const tuft = (down: number): boolean => chance(column + (row + down) * 16, variant) < 0.035;
  return { tone: inside < UNIT ? -0.22 : grain * 0.1 + swell * 0.04 + (tuft(0) ? 0.28 : tuft(-1) ? -0.22 : 0) };
};

const planks: Painter = (spot) => framed(spot, boards(spot.row, spot.column, spot));
const deck: Painter = (spot) => framed(spot, boards(spot.column, spot.row, spot));
const stairs: Painter = (spot) => framed(spot, [0.25, 0.04, -0.08, -0.42][spot.row % 4]! + spot.grain * 0.04);

const pool: Painter = (spot) => {
  const inside = spot.depth - 0.1 + spot.swell * 0.05;
  if (inside < 0) return inside > -1.5 * UNIT ? shadow(0.2) : undefined;
  if (inside < UNIT) return { tone: 0.65 };
  return { tone: 0.3 - 0.42 * smoothstep(0, 0.8, inside) + (isRipple(spot) ? 0.26 : 0) };
};

/** How far a spot lies under the waves, in a side view. */
function submerged({ mask, y, column }: Spot): number {
  return mask & NORTH ? 1 : y - (column % 8 < 4 ? 1 : 2) * UNIT;
}

const flood: Painter = (spot) => {
  const under = submerged(spot);
  if (under < 0) return undefined;
  return {
    tone:
      under < UNIT
        ? 0.7
        : 0.25 -
          0.37 * (spot.mask & NORTH ? 1 : smoothstep(0.1, 0.9, spot.y)) +
          (isRipple(spot) && spot.variant % 2 === 0 ? 0.12 : 0),
  };
};

function molten({ relief, light, swell }: Spot, heat: number): Ink {
  if (relief < 0.025 && swell > -0.1) return { color: EMBER, tone: heat * 0.3 - 0.05 };
  return { tone: 0.08 - 0.5 * smoothstep(0.06, 0.3, relief) * (1 - heat) + light * 0.05 };
}

const lavaPool: Painter = (spot) => {
  const inside = spot.depth - 0.08 + spot.swell * 0.05;
  if (inside < 0) return inside > -2 * UNIT ? { tone: 0, alpha: 0.3 } : undefined;
  if (inside < 2 * UNIT) return { tone: inside < UNIT ? -0.78 : -0.5 };
  return molten(spot, 0);
};

const lavaFlood: Painter = (spot) => {
  const under = submerged(spot);
  if (under < 0) return { tone: 0, alpha: 0.3 };
  return under < 2 * UNIT ? { color: EMBER, tone: under < UNIT ? 0.4 : 0 } : molten(spot, smoothstep(0.8, 0, under));
};

const pit: Painter = ({ depth, swell, grain, mask, y, column }) => {
  const inside = depth - 0.08 + swell * 0.06 + grain * 0.03;
  if (inside < 0) return inside > -UNIT ? shadow(0.25) : undefined;
  // The far wall is seen, falling away into the dark.
  const wall = mask & NORTH ? smoothstep(0.22, 0, inside) * 0.6 : smoothstep(0.9, 0, Math.min(y, inside * 1.3));
  return wall < 0.12 ? { tone: -0.3 } : { color: CLIFF, tone: wall * (0.85 + wobble(column, 3) * 0.2) - 1 };
};

const gloom: Painter = ({ mask, y }) => ({ tone: -0.3, alpha: mask & NORTH ? 1 : smoothstep(-0.2, 1, y) });

/** A row of two spikes, with their tips at row 0. */
function spike(column: number, row: number, height: number): Ink | undefined {
  const across = (column % 8) - 3.5;
  const spare = ((row + 1) / height) * 3.6 + 0.3 - Math.abs(across);
  if (row < 0 || row >= height || spare < 0) return undefined;
  if (row < height / 4) return { tone: across < 0 ? -0.1 : -0.45 };
  return {
    color: STEEL,
    tone: row === height - 1 || (spare < 1 && across > 0) ? -0.72 : spare < 1 ? -0.45 : across < 0 ? 0.4 : -0.3,
  };
}

const spikeBed: Painter = ({ column, row }) => spike(column, (row % 8) - 1, 6) ?? shadow(0.14);
const spikeRow: Painter = ({ column, row }) => spike(column, row - 4, 12);

const ledge: Painter = ({ column, row, mask, grain }) => {
  const fromEnd = Math.min(mask & WEST ? 16 : column, mask & EAST ? 16 : 15 - column);
  if (row < 5) {
    const isSeam = row === 4 || fromEnd === 0 || (column === 15 && row > 0);
    return { tone: isSeam ? -0.6 : row === 0 ? 0.35 : row === 2 && column % 11 === 2 ? -0.45 : grain * 0.08 };
  }
  if (fromEnd >= 2 && fromEnd <= 10 - row) return { tone: fromEnd === 10 - row ? -0.6 : -0.3 };
  return row === 5 ? shadow(0.25) : undefined;
};

const ladder: Painter = ({ column, row }) => {
  if (column < 2 || column > 14) return undefined;
  if (column <= 4 || (column >= 11 && column <= 13)) return { tone: [-0.6, 0.15, -0.25][(column - 2) % 9]! };
  if (column === 14) return shadow(0.22);
  return [undefined, { tone: 0.2 }, { tone: -0.5 }, shadow(0.22)][row % 4];
};

const contactShadow: Painter = ({ depth }) => shadow(0.4 * (1 - Math.max(0, depth)) * (1 - Math.max(0, depth)));

/** Something that covers the floor from wall to wall. */
function covering(body: Painter, ...joins: string[]): MaterialPainters {
  return { body, joins: ['#solid', ...joins], rim: contactShadow, reachesWalls: true };
}

/** From the side, ground is the wall at the back, which must not look as if it could be stood on. */
function backdrop(body: Painter): MaterialPainters {
  return covering(
    (spot) => {
      const ink = body(spot);
      return ink && { ...ink, tone: ink.tone * 0.3 - 0.55 };
    },
    ...SEEN_THROUGH,
  );
}

export const PLAIN: MaterialPainters = { body: ({ edge }) => ({ tone: edge < UNIT ? -0.3 : 0 }) };

export const PAINTERS: ReadonlyMap<string, { top: MaterialPainters; side: MaterialPainters }> = new Map(
  Object.entries({
    earth: { top: { body: earth }, side: { body: earth, rim: turf } },
    masonry: { top: { body: masonry }, side: { body: masonry } },
    ice: { top: { body: ice }, side: { body: ice } },
    flagstones: { top: covering(flagstones, 'stairs'), side: backdrop(flagstones) },
    moss: { top: covering(moss), side: backdrop(moss) },
    planks: { top: covering(planks), side: backdrop(planks) },
    stairs: { top: covering(stairs), side: backdrop(stairs) },
    water: { top: covering(pool, 'planks', 'platform'), side: covering(flood) },
    lava: { top: covering(lavaPool, 'planks', 'platform'), side: covering(lavaFlood) },
    chasm: { top: covering(pit, 'planks', 'platform'), side: covering(gloom) },
    spikes: { top: { body: spikeBed }, side: { body: spikeRow } },
    platform: { top: covering(deck), side: { body: ledge } },
    ladder: { top: { body: ladder }, side: { body: ladder } },
  }),
);
