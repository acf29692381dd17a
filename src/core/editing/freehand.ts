import simplify from 'simplify-js';
import { hypot } from '../math.ts';

export interface Sample {
  x: number;
  y: number;
  pressure: number;
}

/** A change of pressure this large earns a point, even on a straight line. */
const PRESSURE_STEP = 0.08;

/** Simplifies a stroke as it is drawn. Only its tail is reworked, so the rock behind the pointer holds still. */
export class FreehandLine {
  readonly #settled: Sample[] = [];
  #tail: Sample[];
  readonly #tolerance: number;

  /** `tolerance` is how far, in cells, the line may stray from the hand. */
  constructor(first: Sample, tolerance: number) {
    this.#tail = [first];
    this.#tolerance = tolerance;
  }

  add(sample: Sample): void {
    const [first, last] = [this.#tail[0]!, this.#tail.at(-1)!];
    if (hypot(sample.x - last.x, sample.y - last.y) < this.#tolerance / 2) return;
    this.#tail.push(sample);
    const kept = simplify(this.#tail, this.#tolerance, true) as Sample[];
    const pressed = Math.abs(sample.pressure - first.pressure) > PRESSURE_STEP;
    const corner = kept.length - (pressed ? 1 : 2);
    this.#settled.push(...kept.slice(0, corner));
    this.#tail = this.#tail.slice(this.#tail.indexOf(kept[corner]!));
  }

  get samples(): Sample[] {
    return [...this.#settled, this.#tail[0]!, ...this.#tail.slice(1).slice(-1)];
  }
}
