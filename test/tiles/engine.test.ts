import { expect, test } from 'vitest';
import { FLIP_X, FLIP_Y } from '../../src/core/scene/layers/cells.ts';
import { RuleEngine } from '../../src/core/scene/rules/engine.ts';
import { createRule } from '../../src/core/scene/tiling/terrain-rules.ts';
import { MATERIALS, naiveTiler, randomRule, seeded, SHEET } from './naive.ts';

const engineOf = (rules) =>
  new RuleEngine(
    rules.map((rule) => ({ rule, group: 'g', sheet: SHEET })),
    { materials: MATERIALS },
  );

test('any rules tile any area as trying each rule at each cell does', () => {
  let tiles = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const random = seeded(seed * 7919);
    const upTo = (count) => Math.floor(random() * count);
    const rules = Array.from({ length: 1 + upTo(12) }, (_, id) => randomRule(random, id));
    // Every other level is mostly one material.
    const values = Uint8Array.from({ length: 12 * 9 }, () => (seed % 2 || random() < 0.06 ? upTo(4) : 1));
    const ground = { width: 12, height: 9, values, valuesIn: () => values };
    const run = { origin: [upTo(20) - 10, upTo(20) - 10], seed: upTo(1e7) };
    const [engine, naive] = [engineOf(rules), naiveTiler(rules, ground, run)];
    for (const area of [
      { minX: upTo(6), minY: upTo(4), maxX: 7 + upTo(5), maxY: 5 + upTo(4) },
      { minX: 0, minY: 0, maxX: 12, maxY: 9 },
    ]) {
      const { cells, stacks } = engine.stacksIn(ground, area, run);
      const found = Array.from(cells, (index) =>
        stacks[index]
          .map(({ by, tile, flips, x, y }) =>
            [by.rule, tile, (flips & FLIP_X ? 1 : 0) + (flips & FLIP_Y ? 2 : 0), x * 4, y * 4].join(' '),
          )
          .join('; '),
      );
      const expected = found.map((_, at) => {
        const [placed, width] = [[], area.maxX - area.minX];
        naive(area.minX + (at % width), area.minY + Math.floor(at / width), (rule, ...rest) =>
          placed.push([rule.id, ...rest]),
        );
        tiles += placed.length;
        return placed
          .sort(([a], [b]) => b - a)
          .map((tile) => tile.join(' '))
          .join('; ');
      });
      expect(found, `seed ${seed}`).toEqual(expected);
    }
  }
  expect(tiles).toBeGreaterThan(20_000);
});

test('noise keeps a rule to patches that cover about half the level', () => {
  const rule = createRule({
    id: 'r',
    sheet: 'sheet',
    choices: [{ tiles: [[0, 0]], weight: 1 }],
    noise: { scale: 0.1, octaves: 2, seed: 1 },
  });
  const values = new Uint8Array(200 * 200);
  const { cells } = engineOf([rule]).stacksIn(
    { width: 200, height: 200, valuesIn: () => values },
    { minX: 0, minY: 0, maxX: 200, maxY: 200 },
  );
  const share = (counts) => cells.filter(counts).length / cells.length;
  expect(Math.abs(share((cell) => cell > 0) - 0.5)).toBeLessThan(0.1);
  expect(share((cell, at) => cell === cells[at + 1])).toBeGreaterThan(0.85);
});
