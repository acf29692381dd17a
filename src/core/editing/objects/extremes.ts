import type { Shape } from '../../project/schema/shape.ts';

interface Range {
  least: number;
  most: number;
  holders: [least: Shape, most: Shape];
}

/** Widens `range` to the numbers of a list, at any depth. Gives false if it is empty or holds anything else. */
function measureList(list: unknown[], range: Pick<Range, 'least' | 'most'>): boolean {
  for (const item of list) {
    if (typeof item === 'number') {
      range.least = Math.min(range.least, item);
      range.most = Math.max(range.most, item);
    } else if (!Array.isArray(item) || !measureList(item, range)) return false;
  }
  return list.length > 0;
}

/**
 * A few shapes that are valid only if all of them are, for validating thousands takes several frames. The compiler
 * vouches for a shape's form, which leaves its numbers: the least and the greatest of each key stand for the rest.
 */
export function extremeShapes(shapes: readonly Shape[]): Shape[] {
  // Kept apart, since some keys take only whole numbers.
  const [whole, fractional] = [new Map<string, Range>(), new Map<string, Range>()];
  const odd = new Set<Shape>();

  function note(shape: Shape, key: string, value: unknown): void {
    if (Array.isArray(value)) {
      const range = { least: Infinity, most: -Infinity };
      if (!measureList(value, range)) odd.add(shape);
      note(shape, key, range.least);
      note(shape, key, range.most);
    } else if (typeof value === 'number' && !Number.isNaN(value)) {
      const ranges = Number.isInteger(value) ? whole : fractional;
      const range = ranges.get(key);
      if (!range) ranges.set(key, { least: value, most: value, holders: [shape, shape] });
      else if (value < range.least) [range.least, range.holders[0]] = [value, shape];
      else if (value > range.most) [range.most, range.holders[1]] = [value, shape];
    } else if (typeof value === 'number' || typeof value === 'object') odd.add(shape);
  }

  for (const shape of shapes) for (const key in shape) note(shape, key, shape[key]);
  return [...odd.union(new Set([...whole.values(), ...fractional.values()].flatMap(({ holders }) => holders)))];
}
