import { InputError } from '../../base/errors.ts';
import { LIMITS } from '../schema/limits.ts';
import { refusalAt, refuseFaults, type Path } from './json-places.ts';

/** More than the largest project has. JSON.parse would spend gigabytes on a file that is nothing but these. */
const MOST_SIGNS = [
  ['[', 2 * LIMITS.points],
  ['{', LIMITS.points / 2],
  [',', 8 * LIMITS.points],
] as const;

export interface Json {
  value: unknown;
  /** The objects that have a key `__proto__`, which zod leaves out of its copies. */
  protoPaths: Path[];
  /** The numbers beyond 2^53, which may have lost digits. */
  longPaths: Path[];
}

function hasMore(text: string, sign: string, most: number): boolean {
  if (text.length <= 2 * most) return false;
  let count = 0;
  for (let at = text.indexOf(sign); at >= 0 && count <= most; at = text.indexOf(sign, at + 1)) count++;
  return count > most;
}

/** Never under the number of keys, and over it only where a text value looks like the end of a key. */
function countKeyEnds(text: string): number {
  const keyEnd = /"\s*:/g;
  let count = 0;
  while (keyEnd.test(text)) count++;
  return count;
}

function survey(root: unknown): Omit<Json, 'value'> & { keys: number; isSound: boolean } {
  const found = { keys: 0, isSound: true, protoPaths: [] as Path[], longPaths: [] as Path[] };
  const path: PropertyKey[] = [];
  function look(value: unknown, step: PropertyKey): void {
    if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
      found.isSound &&= Number.isFinite(value);
      found.longPaths.push([...path, step].slice(1));
    }
    if (typeof value !== 'object' || value === null) return;
    if (path.push(step) > LIMITS.nesting) found.isSound = false;
    else if (Array.isArray(value)) value.forEach(look);
    else {
      for (const key in value) {
        found.keys++;
        if (key === '__proto__') found.protoPaths.push(path.slice(1));
        look((value as Record<string, unknown>)[key], key);
      }
    }
    path.pop();
  }
  look(root, '');
  return found;
}

/** Finds the places again, after keys have been renamed. */
export function placesIn(value: unknown): Omit<Json, 'value'> {
  return survey(value);
}

function refuseText(text: string, kind: string): never {
  const conflict = /^<{7}( |$)/m.exec(text);
  if (conflict)
    throw refusalAt(text, conflict.index, 'It has git conflict markers. Finish the merge, then open it again.');
  if (!/[^\s\0]/.test(text)) throw new InputError('It is empty.');
  if (text.startsWith('version https://git-lfs')) throw new InputError('It is a Git LFS pointer. Run "git lfs pull".');
  if (text.startsWith('{\0')) throw new InputError('It is UTF-16 text. Save it as UTF-8.');
  if (/^\s*\{|"format"\s*:\s*"karst"/.test(text)) refuseFaults(text);
  throw new InputError(`It is not ${kind}, which is JSON text that starts with {.`);
}

/** As JSON.parse, but it refuses whatever would be lost on the way to the next save, such as a repeated key. */
export function readJson(text: string, kind = 'a Karst project'): Json {
  if (MOST_SIGNS.some(([sign, most]) => hasMore(text, sign, most))) {
    const [shapes, points] = [LIMITS.shapes.toLocaleString('en'), LIMITS.points.toLocaleString('en')];
    throw new InputError(
      `It holds too many values. The limits for a project are ${shapes} shapes and ${points} points.`,
    );
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    refuseText(text, kind);
  }
  const { keys, isSound, ...paths } = survey(value);
  if (!isSound || keys !== countKeyEnds(text)) refuseFaults(text);
  return { value, ...paths };
}
