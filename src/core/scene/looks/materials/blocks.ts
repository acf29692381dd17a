import { hash } from '../../../base/hash.ts';
import { hypot, saturate } from '../../../base/math.ts';
import { LIGHT_X, LIGHT_Y } from '../sampling/shader.ts';
import type { Spot } from '../sampling/spot.ts';

const CORNER = 0.11;

/** The dressed stone under a spot. There is one, which each search overwrites. */
export class Block {
  /** From 0 to 1, to tell it from the others. */
  tone = 0.5;
  toJoint = 0.5;
  /** How squarely the nearest side faces the light, from -1 to 1. */
  facing = 0.5;

  /** Takes the distances to its four sides. */
  between(left: number, right: number, top: number, bottom: number, tone: number): this {
    const across = Math.min(left, right);
    const down = Math.min(top, bottom);
    this.tone = tone;
    this.toJoint =
      across < CORNER && down < CORNER ? CORNER - hypot(CORNER - across, CORNER - down) : Math.min(across, down);
    this.facing = across < down ? (left < right ? -LIGHT_X : LIGHT_X) : top < bottom ? -LIGHT_Y : LIGHT_Y;
    return this;
  }

  /** Its tone in Stone: worn, bevelled, and dark in the joints. */
  shaded(spot: Spot): number {
    const grit = spot.noise(15);
    const toJoint = this.toJoint + 0.014 * grit;
    const bevel = saturate((0.1 - toJoint) * spot.scale * 0.6 + 0.5) * this.facing;
    const face = 0.82 + 0.26 * this.tone + 0.07 * spot.noise(4) + spot.detail * (0.2 * bevel + 0.05 * grit);
    return face * (1 - 0.62 * spot.line(Math.max(0, toJoint), 0.06));
  }
}

const block = new Block();

/** Blocks a cell long and half a cell high, each course starting halfway along the last. */
export function coursed(along: number, up: number): Block {
  const course = Math.floor(up * 2);
  const place = along + (course & 1) / 2;
  const column = Math.floor(place);
  const height = up - course / 2;
  return block.between(place - column, column + 1 - place, height, 0.5 - height, hash(column, course, 11));
}

/** A slab to each cell, so that paving keeps to the grid. Many are cut in two or three. */
export function paved(x: number, y: number): Block {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = x - column;
  const down = y - row;
  const kind = hash(column, row, 12);
  const cut = 0.38 + 0.24 * hash(column, row, 13);
  const cutX = kind < 0.2 || (kind > 0.8 && down > cut) ? 1 - cut : 1;
  const cutY = kind > 0.6 ? cut : 1;
  const isRight = across > cutX;
  const isLow = down > cutY;
  return block.between(
    isRight ? across - cutX : across,
    (isRight ? 1 : cutX) - across,
    isLow ? down - cutY : down,
    (isLow ? 1 : cutY) - down,
    hash(column, row, 14 + Number(isRight) + 2 * Number(isLow)),
  );
}
