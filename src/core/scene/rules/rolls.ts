// Everything that a rule leaves to chance depends on the cell's place alone, so an edit changes no tile that it does not reach.
import { lerp } from '../../base/math.ts';
import type { Rule } from '../../project/schema/tileset.ts';

/** From 0 up to `count`. These are LDtk's numbers, so its rules give its tiles: the products must stay doubles. */
export function roll(key: number, x: number, y: number, count: number): number {
  const a = (key + 374761393 * x + 668265263 * y) | 0;
  const b = ((a ^ (a >> 13)) * 1274126177) | 0;
  return (b ^ (b >> 16)) % count;
}

/** Smooth, and as often negative as not. */
function noiseAt({ scale, octaves, seed }: NonNullable<Rule['noise']>, key: number, x: number, y: number): number {
  const eased = (share: number): number => share * share * (3 - 2 * share);
  let total = 0;
  for (let octave = 0; octave < octaves; octave++) {
    const [u, v] = [x * scale * (1 << octave), y * scale * (1 << octave)];
    const [left, top] = [Math.floor(u), Math.floor(v)];
    const knot = (right: number, down: number): number =>
      roll(key + seed + octave, left + right, top + down, 1024) - 511.5;
    const across = eased(u - left);
    total +=
      lerp(lerp(knot(0, 0), knot(1, 0), across), lerp(knot(0, 1), knot(1, 1), across), eased(v - top)) / (1 << octave);
  }
  return total;
}

export function runsEverywhere({ modulo, chance, noise }: Rule): boolean {
  return modulo[0] === 1 && modulo[1] === 1 && chance === 1 && !noise;
}

/** Whether a rule's grid, chance and noise let it run at a place. `seed` is its layer's. */
export function runsAt(rule: Rule, seed: number, x: number, y: number): boolean {
  const { modulo, phase, checker, chance, noise } = rule;
  const across = checker === 'horizontal' ? x + (Math.floor(y / modulo[1]) & 1) : x - phase[0];
  const down = checker === 'vertical' ? y + (Math.floor(x / modulo[0]) & 1) : y - phase[1];
  if (across % modulo[0] !== 0 || down % modulo[1] !== 0) return false;
  if (chance < 1 && roll(seed + rule.seed, x, y, 100) >= 100 * chance) return false;
  return !noise || noiseAt(noise, seed, x, y) >= 0;
}
