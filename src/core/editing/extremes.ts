import type { Shape } from '../project/shape-schema.ts';

interface Range {
  least: number;
  most: number;
  holders: [least: Shape, most: Shape];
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
      if (value.length === 0) odd.add(shape);
      for (const item of value) note(shape, key, item);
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
