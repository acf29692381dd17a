import { scramble } from '../../scene/tiling/noise.ts';

/** A UUID that is the same for the same parts, so that an export repeats and a game's saved references keep working. */
export function iid(...parts: string[]): string {
  const text = JSON.stringify(parts);
  const words = [1, 2, 3, 4].map((bits) => {
    for (let at = 0; at < text.length; at++) bits = scramble(bits, text.charCodeAt(at));
    return (bits >>> 0).toString(16).padStart(8, '0');
  });
  return words.join('').replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-8$3-8$4-');
}

export const WORLD_IID = iid('world');

/** Hands out the numbers that tie a project's definitions together. */
export type NextUid = () => number;
