import { clamp } from '../../base/math.ts';
import type { Dice } from '../kit/dice.ts';

export interface Street {
  width: number;
  gap: number;
  blockWidth: number;
  minColumns: number;
  maxColumns: number;
}

export interface Lot {
  x: number;
  columns: number;
}

/** Two or more lots, from the left edge to exactly the right edge. */
export function divideStreet(dice: Dice, { width, gap, blockWidth, minColumns, maxColumns }: Street): Lot[] {
  const wish = (index: number): number => dice.stream('columns', index).whole(minColumns, maxColumns);
  const columnsFitting = (count: number): number => Math.floor((width - (count - 1) * gap) / blockWidth);

  let count = 0;
  for (let wished = 0; wished + wish(count) / 2 <= columnsFitting(count + 1); count++) wished += wish(count);
  while (count * maxColumns < columnsFitting(count)) count++;
  count = clamp(count, 2, Math.floor((width + gap) / (minColumns * blockWidth + gap)));

  // Widen or narrow from the right, so that a wider city keeps the buildings on its left.
  const columns = Array.from({ length: count }, (_, index) => wish(index));
  const total = Math.min(columnsFitting(count), count * maxColumns);
  let missing = total - columns.reduce((sum, each) => sum + each, 0);
  for (let index = count - 1; missing !== 0; index = (index + count - 1) % count) {
    const changed = clamp(columns[index]! + Math.sign(missing), minColumns, maxColumns);
    missing -= changed - columns[index]!;
    columns[index] = changed;
  }

  const gaps = width - total * blockWidth;
  let built = 0;
  return columns.map((each, index) => {
    const x = built + Math.round((gaps * index) / (count - 1));
    built += each * blockWidth;
    return { x, columns: each };
  });
}
