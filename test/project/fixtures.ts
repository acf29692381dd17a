import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const fixturePath = (name) => join(import.meta.dirname, '../fixtures', name);
export const MINIMAL = readFileSync(fixturePath('minimal.karst'), 'utf8');
export const EVERYTHING = readFileSync(fixturePath('everything.karst'), 'utf8');

/** Every object and list in a JSON value, the value itself first. */
export function containersIn(value) {
  return typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(containersIn)] : [];
}
