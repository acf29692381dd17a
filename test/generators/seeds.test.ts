import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LEVEL_GENERATORS, MODEL_GENERATORS } from '../../src/core/generators/catalogue.ts';
import { generateCity } from '../../src/core/index.ts';
import { settled } from './support.ts';

const generators = await Promise.all([...MODEL_GENERATORS, ...LEVEL_GENERATORS].map(({ load }) => load()));
const build = (generator, recipe) => generator.plan(recipe).build({ preview: true });

// Projects store cities and towers as seeds. If one of those differs, mend the generator and not the stored result.
const stored = JSON.parse(readFileSync(new URL('stored-results.json', import.meta.url), 'utf8'));

test.for(stored)('the $generator of $recipe is as it always was', ({ generator, recipe, sha256 }) => {
  const result = build(
    generators.find(({ id }) => id === generator),
    recipe,
  );
  expect(createHash('sha256').update(JSON.stringify(result)).digest('hex')).toBe(sha256);
});

test.for(generators)('pinning a setting of a $id where it stands changes nothing', (generator) => {
  for (let index = 0; index < (generator.id === 'cave' ? 2 : 60); index++) {
    const recipe = { seed: `pin ${index}` };
    const unpinned = JSON.stringify(build(generator, recipe));
    for (const [key, value] of Object.entries(settled(generator.plan(recipe)))) {
      expect(JSON.stringify(build(generator, { ...recipe, [key]: value })), key).toBe(unpinned);
    }
  }
});

test('any text is a seed, and texts that differ give different results', () => {
  const seeds = ['', ' ', '0', '00', 'a', 'A', 'a ', 'ab', 'ba', '洞', '🦍', '🦧', 'x'.repeat(10_000), 'caf\u00e9'];
  expect(new Set(seeds.map((seed) => JSON.stringify(generateCity({ seed })))).size).toBe(seeds.length);
  expect(generateCity({ seed: 'cafe\u0301' })).toEqual(generateCity({ seed: 'caf\u00e9' }));
});
