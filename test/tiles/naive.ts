// Tries each rule at each cell, as docs/file-format.md tells it. It shares no code with the engine.
import { createRaster } from '../../src/core/base/raster.ts';
import { ruleSchema } from '../../src/core/project/schema/tileset.ts';
import { squareSheet } from '../../src/core/scene/layers/art-sheet.ts';

export const MATERIALS = ['floor', 'rock', 'earth', 'water'].map((name, value) => ({
  name,
  behaviour: ['ground', 'solid', 'solid', 'liquid'][value],
}));
const TERMS = { floor: [0], rock: [1], earth: [2], water: [3], '#solid': [1, 2], nothing: [] };

/** Four by four tiles of 4 pixels. Only the top row is opaque. */
export const SHEET = squareSheet('sheet', 'Sheet', createRaster(16, 16), 4);
SHEET.image.data.forEach(
  (_, at, data) => (data[at] = at % 4 < 3 ? (at * at * 31 + (at >> 6) * 57) % 251 : at < 256 ? 255 : (at % 3) * 127),
);

function roll(key, x, y, count) {
  const a = key + 374761393 * x + 668265263 * y;
  const b = (a ^ (a >> 13)) * 1274126177;
  return (b ^ (b >> 16)) % count;
}

/** Gives a function that visits a cell's tiles from the top down, each as rule, tile, mirror and place in pixels. */
export function naiveTiler(rules, { width, height, values }, { origin = [0, 0], seed = 0 } = {}) {
  const prepared = rules.map((rule) => ({
    rule,
    outside: TERMS[rule.outside]?.[0],
    mirrors: [0, rule.flipX && 1, rule.flipY && 2, rule.flipX && rule.flipY && 3].filter((mirror) => mirror !== false),
    tests: rule.pattern.map(({ at: [right, down], is, not }) => {
      const has = (terms, value) => terms.some((term) => TERMS[term].includes(value));
      return { right, down, passes: MATERIALS.map((_, value) => (!is || has(is, value)) && !has(not ?? [], value)) };
    }),
  }));
  function fits(tests, outside, column, row, signX, signY) {
    for (const { right, down, passes } of tests) {
      const x = column + right * signX;
      const y = row + down * signY;
      const value = x < 0 || y < 0 || x >= width || y >= height ? outside : values[y * width + x];
      if (value === undefined || !passes[value]) return false;
    }
    return true;
  }
  return (column, row, visit) => {
    const x = column - origin[0];
    const y = row - origin[1];
    for (const { rule, outside, mirrors, tests } of prepared) {
      const { modulo, phase, checker } = rule;
      const key = seed + rule.seed;
      if (!rule.active) continue;
      if ((checker === 'horizontal' ? x + Math.abs(Math.floor(y / modulo[1]) % 2) : x - phase[0]) % modulo[0] !== 0)
        continue;
      if ((checker === 'vertical' ? y + Math.abs(Math.floor(x / modulo[0]) % 2) : y - phase[1]) % modulo[1] !== 0)
        continue;
      if (rule.chance < 1 && roll(key, x, y, 100) >= rule.chance * 100) continue;
      let isDone = false;
      for (const mirror of mirrors) {
        const signX = mirror & 1 ? -1 : 1;
        const signY = mirror & 2 ? -1 : 1;
        if (!fits(tests, outside, column, row, signX, signY)) continue;
        let rolled = roll(
          key + mirror,
          x,
          y,
          rule.choices.reduce((sum, { weight }) => sum + weight, 0),
        );
        const { tiles } = rule.choices.find(({ weight }) => (rolled -= weight) < 0);
        const shift = (axis, salt) => {
          const [least, most] = rule.jitter?.[axis] ?? [0, 0];
          return rule.offset[axis] + least + roll(key + salt, x, y, most - least + 1);
        };
        for (const tile of tiles) {
          const along = (axis) =>
            (tile[axis] - tiles[0][axis] - rule.pivot[axis] * (tiles.at(-1)[axis] - tiles[0][axis])) * 4;
          visit(rule, tile, mirror, signX * (along(0) + shift(0, mirror)), signY * (along(1) + shift(1, 1)));
        }
        const isPlain = !rule.jitter && rule.offset[0] === 0 && rule.offset[1] === 0 && rule.opacity === 1;
        isDone ||= rule.stops || (isPlain && tiles.some((tile) => tile[1] === 0));
        if (rule.stops) break;
      }
      if (isDone) return;
    }
  };
}

/** `random` gives numbers from 0 up to 1. */
export function randomRule(random, id) {
  const upTo = (count) => Math.floor(random() * count);
  const terms = () => Array.from({ length: 1 + upTo(2) }, () => Object.keys(TERMS)[upTo(6)]);
  const sometimes = (keys) => (random() < 0.25 ? keys : {});
  const choice = (tile = [upTo(3), upTo(3)]) => ({
    tiles: random() < 0.2 ? [tile, [tile[0] + 1, tile[1] + 1]] : [tile],
    weight: 1 + upTo(3),
  });
  return ruleSchema.parse({
    id: `${id}`,
    sheet: 'sheet',
    seed: upTo(9999),
    active: random() < 0.95,
    pattern: Array.from({ length: upTo(4) }, () => ({
      at: [upTo(5) - 2, upTo(5) - 2],
      [upTo(2) ? 'is' : 'not']: terms(),
    })),
    choices: Array.from({ length: 1 + upTo(3) }, () => choice()),
    flipX: random() < 0.3,
    flipY: random() < 0.3,
    stops: random() < 0.4,
    ...sometimes({ outside: 'rock' }),
    ...sometimes({ chance: random() }),
    ...sometimes({
      modulo: [1 + upTo(3), 1 + upTo(3)],
      phase: [upTo(3), upTo(3)],
      checker: [undefined, 'horizontal', 'vertical'][upTo(3)],
    }),
    ...sometimes({ pivot: [upTo(3) / 2, upTo(3) / 2] }),
    ...sometimes({ offset: [upTo(13) - 6, upTo(13) - 6] }),
    ...sometimes({
      jitter: [
        [-upTo(6), 1],
        [0, upTo(6)],
      ],
    }),
    ...sometimes({ opacity: 0.5 }),
  });
}

export function seeded(seed) {
  return () => (seed = (seed * 48271 + 11) % 2147483647) / 2147483647;
}
