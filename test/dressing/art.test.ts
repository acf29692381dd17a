import { describe, expect, it } from 'vitest';
import { BUILT_IN_SCATTERS } from '../../src/core/project/built-in-scatters.ts';
import { BUILT_IN_SPRITES } from '../../src/core/project/built-in-sprites.ts';
import { spriteArtOf } from '../../src/core/scene/dressing/sprite-art.ts';

const artOf = spriteArtOf({ pictures: [], tilesets: [] });

/** The cells between the solid pixels of a picture and each side of its box. */
function margins({ width, height, data }, scale) {
  const gaps = { left: Infinity, right: Infinity, top: Infinity, bottom: Infinity };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] < 128) continue;
      gaps.left = Math.min(gaps.left, x / scale);
      gaps.right = Math.min(gaps.right, (width - 1 - x) / scale);
      gaps.top = Math.min(gaps.top, y / scale);
      gaps.bottom = Math.min(gaps.bottom, (height - 1 - y) / scale);
    }
  }
  return gaps;
}

describe.each(['top', 'side'])('built-in art from the %s', (view) => {
  const level = { view, tileSize: 16 };

  it.each(['stone', 'ink', 'tiles'])('gives each sprite a picture of its own in %s', (look) => {
    const pictures = BUILT_IN_SPRITES.map(({ name }) => artOf(name, look, level).picture(16).data);
    expect(pictures.filter((data) => data.every((byte) => byte === 0))).toEqual([]);
    expect(new Set(pictures.map((data) => data.join())).size).toBe(BUILT_IN_SPRITES.length);
  });

  it('stays within its box, but for the edge that it stands on or hangs from', () => {
    const faults = BUILT_IN_SPRITES.flatMap(({ name, group, hangs }) => {
      const anchor = view === 'side' && group !== 'Markers' && (hangs ? 'top' : 'bottom');
      return Object.entries(margins(artOf(name, 'ink', level).picture(80), 80))
        .filter(([side, gap]) => (side === anchor ? gap > 0.05 : gap === 0))
        .map(([side]) => `${name} ${side === anchor ? 'floats' : 'is cut'} at the ${side}`);
    });
    expect(faults).toEqual([]);
  });
});

it('scatters only sprites that exist, and from ceilings only those that hang', () => {
  const misplaced = BUILT_IN_SCATTERS.flatMap(({ parts }) => parts).flatMap(({ sprites, where, view }) =>
    sprites.filter((name) => {
      const sprite = BUILT_IN_SPRITES.find((other) => other.name === name);
      return !sprite || (view !== 'top' && !!sprite.hangs !== (where === 'ceiling'));
    }),
  );
  expect(misplaced).toEqual([]);
});
