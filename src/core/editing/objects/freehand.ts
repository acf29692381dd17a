import simplify from 'simplify-js';
import { hypot, lerp } from '../../base/math.ts';

export interface Sample {
  x: number;
  y: number;
  pressure: number;
}

/** A change of pressure this large earns a point, even on a straight line. */
const PRESSURE_STEP = 0.08;

/** In tolerances. Smoothing rounds a corner by a share of its sides, so long ones would take the line far from the hand. */
const LONGEST_SIDE = 30;

function apart(a: Sample, b: Sample): number {
  return hypot(b.x - a.x, b.y - a.y);
}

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
    const last = this.#tail.at(-1)!;
    const length = apart(last, sample);
    if (length < this.#tolerance / 2) return;
    const parts = Math.ceil(length / (LONGEST_SIDE * this.#tolerance));
    for (let part = 1; part < parts; part++) {
      this.#extend({ ...sample, x: lerp(last.x, sample.x, part / parts), y: lerp(last.y, sample.y, part / parts) });
    }
    this.#extend(sample);
  }

  #extend(sample: Sample): void {
    const [first, last] = [this.#tail[0]!, this.#tail.at(-1)!];
    const hasChanged = Math.abs(sample.pressure - first.pressure) > PRESSURE_STEP;
    if (last !== first && (hasChanged || apart(first, sample) > LONGEST_SIDE * this.#tolerance)) {
      this.#settled.push(first);
      this.#tail = [last];
    }
    this.#tail.push(sample);
    const kept = simplify(this.#tail, this.#tolerance, true) as Sample[];
    this.#settled.push(...kept.slice(0, -2));
    this.#tail = this.#tail.slice(this.#tail.indexOf(kept.at(-2)!));
  }

  get samples(): Sample[] {
    return [...this.#settled, this.#tail[0]!, ...this.#tail.slice(1).slice(-1)];
  }
}
