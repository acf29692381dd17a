const SIZE = 128;
const MASK = SIZE - 1;

/** A square of numbers that repeats in both directions. Reading one is much quicker than computing noise. */
export class Texture {
  static readonly SIZE = SIZE;
  private readonly values = new Float32Array(SIZE * SIZE);

  constructor(valueAt: (column: number, row: number) => number) {
    for (let index = 0; index < SIZE * SIZE; index++)
      this.values[index] = valueAt(index & MASK, Math.floor(index / SIZE));
  }

  at(x: number, y: number): number {
    const { values } = this;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const left = column & MASK;
    const right = (left + 1) & MASK;
    const top = (row & MASK) * SIZE;
    const bottom = ((row + 1) & MASK) * SIZE;
    const upper = values[top + left]! + (values[top + right]! - values[top + left]!) * (x - column);
    const lower = values[bottom + left]! + (values[bottom + right]! - values[bottom + left]!) * (x - column);
    return upper + (lower - upper) * (y - row);
  }
}
