import { hash } from '../../../base/hash.ts';
import { lazy } from '../../../base/lazy.ts';
import { ease, lerp } from '../../../base/math.ts';
import { Texture } from '../../../base/texture.ts';

/** Soft noise from about -1 to 1, whose largest patches are 16 wide. */
export const mottling = lazy((): Texture => {
  const noise = (size: number, x: number, y: number): number => {
    const count = Texture.SIZE / size;
    const column = Math.floor(x / size);
    const row = Math.floor(y / size);
    const across = ease(x / size - column);
    const along = (line: number): number =>
      lerp(hash(column, line % count, size), hash((column + 1) % count, line % count, size), across);
    return lerp(along(row), along(row + 1), ease(y / size - row)) - 0.5;
  };
  return new Texture((x, y) => noise(16, x, y) + 0.7 * noise(8, x, y) + 0.5 * noise(4, x, y) + 0.35 * noise(2, x, y));
});
