import { lerp } from '../../base/math.ts';

/**
 * Cells from a wall within which the floor is shaded as if it curved up to it, and the ceiling does curve down.
 * The floor itself stays level, so that a passage is as wide at the ankle as in Play.
 */
export const COVE_WIDTH = 0.35;
export const VAULT_WIDTH = 1.5;

/** Cells into the rock, and how much of the wall's height stands there, for the rim that tops a wall with the roof off. */
const RIM: [depth: number, share: number][] = [
  [0, 1],
  [0.45, 1.1],
  [1.4, 1.08],
  [2.5, -0.25],
];
export const RIM_DEPTHS = RIM.slice(1).map(([depth]) => depth);

/** Metres of wall that are left with the roof off. */
const CUT_HEIGHT = 2;

export function vaultHeight(headroom: number): number {
  return Math.min(2.5, 0.45 * headroom);
}

export function wallHeight(headroom: number, roof: boolean): number {
  return Math.min(headroom - vaultHeight(headroom), roof ? Infinity : CUT_HEIGHT);
}

/** A quarter circle from the wall, at 0, to where it has levelled out, at 1. */
export function arc(share: number): number {
  return share >= 1 ? 1 : Math.sqrt(share * (2 - share));
}

export function rimShare(depth: number): number {
  const next = RIM.findIndex(([at]) => at > depth);
  if (next < 0) return RIM.at(-1)![1];
  const [from, to] = [RIM[next - 1]!, RIM[next]!];
  return lerp(from[1], to[1], (depth - from[0]) / (to[0] - from[0]));
}
