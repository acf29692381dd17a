import { hash } from '../../../base/hash.ts';
import { ease, hypot, saturate } from '../../../base/math.ts';
import { LIGHT_X, LIGHT_Y } from '../sampling/shader.ts';
import { toNearest, type Art, type Painter, type Spot } from '../sampling/spot.ts';

/** In cells: a board, a tread, the gap between rungs, and a platform's beam from the side. */
export const BOARD = 0.4;
export const TREAD = 0.5;
export const RUNG_SPACING = 0.5;
export const BEAM = 0.36;

/** What stands above the floor casts a shadow on it. */
function castShadow(spot: Spot): void {
  const { x, y, own } = spot;
  if (!spot.isSide) spot.darken(0.42 * ease(0.5 - own.at(x + 0.3 * LIGHT_X, y + 0.3 * LIGHT_Y) * 5));
}

/** Boards across a shape, with ragged ends and a nail near each. `mark` gets the distance outside the board. */
function boards(mark: (spot: Spot, outside: number, tone: number, nail: number) => void): Painter {
  return (spot) => {
    const { along, across, radius } = spot.grain();
    const board = Math.floor(along / BOARD);
    const middle = along - (board + 0.5) * BOARD;
    // A wide floor is made of lengths of board, with their joints staggered.
    const lengths = radius > 2 ? across / 3 + hash(board, 0, 31) : 0.5;
    const toEnd = Math.min(-spot.edge - 0.1 * hash(board, Math.sign(across), 32), 3 * toNearest(lengths, 1));
    const fibres = spot.noiseAt(along * 46, across * 3.5 + board * 17);
    const tone = 0.8 + 0.3 * hash(board, Math.floor(lengths), 33) + spot.detail * (0.13 * fibres - 0.4 * middle);
    const nail =
      spot.line(hypot(middle, radius > 2 ? 3 * toNearest(lengths, 1) - 0.2 : radius - Math.abs(across) - 0.26), 0.065) *
      spot.detail;
    mark(spot, Math.max(Math.abs(middle) - BOARD / 2, -toEnd) + 0.022, tone, nail);
  };
}

export const planks: Art = {
  stone: boards((spot, outside, tone, nail) => {
    if (spot.edge <= 0) castShadow(spot);
    spot.paint(0.16, 0.85 * spot.within(Math.min(outside - 0.035, spot.edge + 0.14)));
    spot.paint(tone * (1 - 0.65 * nail), spot.within(outside));
  }),
  around: castShadow,
  ink: boards((spot, outside, tone, nail) => {
    spot.wash(0.75 - 0.5 * tone, spot.within(outside - 0.03));
    spot.ink((spot.isSide ? 0.3 : 0.9) * Math.max(spot.line(outside - 0.01, 0.04), nail));
  }),
  wash: 0.3,
};

export const stairs: Art = {
  stone(spot) {
    const { along, across } = spot.grain();
    const tread = Math.floor(along / TREAD);
    const down = along / TREAD - tread;
    const nosing = spot.within((0.84 - down) * TREAD);
    const face = 0.5 + 0.48 * ease(down * 1.5) + 0.3 * nosing + 0.08 * hash(tread, Math.floor(across + tread / 2), 34);
    spot.paint(face * (1 - 0.5 * spot.line(toNearest(along, TREAD), 0.05)) + 0.06 * spot.detail * spot.noise(15));
    spot.paint(0.3, spot.line(spot.edge + 0.03, 0.06));
  },
  around: castShadow,
  ink(spot) {
    const { along } = spot.grain();
    spot.wash(0.55 * saturate(1 - 2.2 * (along / TREAD - Math.floor(along / TREAD))));
    const lines = Math.max(spot.line(toNearest(along, TREAD), 0.055), spot.line(spot.edge + 0.03, 0.06));
    spot.ink((spot.isSide ? 0.35 : 1) * lines);
  },
  wash: 0.3,
};

/** Draws one timber, given the distance outside it and its tone. */
type Timber = (spot: Spot, outside: number, tone: number) => void;

const paintedTimber: Timber = (spot, outside, tone) => {
  spot.paint(0.12, 0.9 * spot.within(outside - 0.03));
  spot.paint(tone + 0.08 * spot.detail * spot.noise(21), spot.within(outside));
};

const inkedTimber: Timber = (spot, outside, tone) => {
  spot.wash(saturate(0.85 - 0.5 * tone), spot.within(outside));
  spot.ink(spot.line(outside, 0.045));
};

/** How far each rail is from the middle of a ladder that is twice `radius` wide. */
export function railOffset(radius: number): number {
  return Math.max(0.16, radius - 0.15);
}

function drawLadder(spot: Spot, timber: Timber): void {
  const { along, across, radius, towardsX, towardsY } = spot.grain();
  const lightAlong = towardsX * LIGHT_X + towardsY * LIGHT_Y;
  const lightAcross = towardsX * LIGHT_Y - towardsY * LIGHT_X;
  const rail = railOffset(radius);
  const offRail = across - Math.sign(across) * rail;
  const offRung = along - (Math.floor(along / RUNG_SPACING) + 0.5) * RUNG_SPACING;
  timber(spot, Math.max(Math.abs(offRung) - 0.06, Math.abs(across) - rail), 1 + 5 * offRung * lightAlong);
  timber(spot, Math.abs(offRail) - 0.07, 0.88 + 5 * offRail * lightAcross);
}

export const ladder: Art = {
  stone: (spot) => drawLadder(spot, paintedTimber),
  ink: (spot) => drawLadder(spot, inkedTimber),
  wash: 0.5,
};

/** From the side, a beam along the top, where the player stands, on braces. */
function drawTrestle(spot: Spot, timber: Timber): void {
  const { x, edge } = spot;
  const down = spot.reach(spot.own, 0, -1, 1.2);
  const brace = Math.abs(toNearest(x - 0.5, 1) - (0.8 - down)) * 0.7 - 0.045;
  timber(spot, Math.max(brace, down - 0.84, 0.2 - down, edge + 0.04), 0.62);
  const nail = spot.line(hypot(toNearest(x - 0.5, 1), down - 0.22), 0.07);
  const tone = 1.02 + 0.14 * spot.noiseAt(x * 4, down * 50) + 0.55 * spot.within(down - 0.11) - 0.6 * nail;
  timber(spot, Math.max(down - BEAM, edge + 0.025, 0.02 - toNearest(x, 2)), tone);
}

/** From the top, a deck of boards in a frame. */
function drawDeck(spot: Spot, timber: Timber): void {
  const { along, across } = spot.grain();
  const board = Math.floor(across / BOARD);
  const tone = 0.95 + 0.25 * hash(board, 0, 35) + 0.12 * spot.noiseAt(along * 3.5 + board * 17, across * 46);
  timber(spot, 0.015 - toNearest(across, BOARD), tone);
  timber(spot, Math.abs(spot.edge + 0.12) - 0.09, 1.25);
}

export const platform: Art = {
  stone: (spot) => (spot.isSide ? drawTrestle : drawDeck)(spot, paintedTimber),
  around: castShadow,
  ink: (spot) => (spot.isSide ? drawTrestle : drawDeck)(spot, inkedTimber),
  wash: 0.4,
};
