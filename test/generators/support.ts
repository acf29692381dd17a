import * as fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../support/driver.ts';

export function karst(...args: string[]) {
  return spawnSync(process.execPath, [join(ROOT, 'out/cli/karst.js'), ...args], { encoding: 'utf8' });
}

/** Any seed, with any of the settings pinned to anything that the schema allows. `most` lowers a number's limit. */
export function recipes(generator, most = {}) {
  const values = generator.fields.flatMap(({ key, type, min, max, step, choices }) => {
    const range = { min, max: most[key] ?? max };
    if (type === 'number') return [[key, step === 1 ? fc.integer(range) : fc.double({ ...range, noNaN: true })]];
    if (type === 'choice') return [[key, fc.constantFrom(...choices)]];
    return type === 'boolean' ? [[key, fc.boolean()]] : [];
  });
  const halfPinned = values.map(([key, value]) => [key, fc.oneof(fc.constant(undefined), value)]);
  return fc.record({ seed: fc.string({ unit: 'grapheme' }), ...Object.fromEntries(halfPinned) });
}

export function forAll(arbitrary, numRuns: number, check): Promise<void> {
  return fc.assert(fc.property(arbitrary, check), { numRuns, seed: 1 });
}

/** Each setting as it came out, after any correction. */
export function settled(plan) {
  return Object.fromEntries(Object.entries(plan.outcomes).map(([key, { value }]) => [key, value]));
}

/** How many places of a grid can be reached from the first, by edges, through those that pass. */
export function reach(width: number, height: number, first: number, passes: (at: number) => boolean): number {
  const seen = new Set(passes(first) ? [first] : []);
  for (const at of seen) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const next = [x > 0 && at - 1, x < width - 1 && at + 1, y > 0 && at - width, y < height - 1 && at + width];
    for (const other of next) if (other !== false && passes(other)) seen.add(other);
  }
  return seen.size;
}

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
