/** A direction as a number from 0 up to 4 that grows with its angle, and needs no trigonometry. */
function bearing(dx: number, dy: number): number {
  const lean = dy / (Math.abs(dx) + Math.abs(dy) || 1);
  return dx < 0 ? 2 - lean : dy < 0 ? 4 + lean : lean;
}

/** How far one can see from a point, along each of many rays. */
export class Horizon {
  readonly #count: number;
  /** Each ray's direction, with |x| + |y| = 1, and how far it gets in those units. */
  readonly #directions: Float32Array;
  readonly #depths: Float32Array;
  #x = 0;
  #y = 0;

  constructor(raysAQuarter: number) {
    this.#count = 4 * raysAQuarter;
    this.#depths = new Float32Array(this.#count);
    this.#directions = new Float32Array(2 * this.#count);
    for (let ray = 0; ray < this.#count; ray++) {
      const turn = (ray + 0.5) / raysAQuarter;
      const dy = turn < 1 ? turn : turn < 3 ? 2 - turn : turn - 4;
      this.#directions[2 * ray] = (turn > 1 && turn < 3 ? -1 : 1) * (1 - Math.abs(dy));
      this.#directions[2 * ray + 1] = dy;
    }
  }

  /** Looks round from a point, among edges that are each x0, y0, x1, y1. */
  survey(x: number, y: number, edges: readonly number[]): void {
    const [count, directions, depths] = [this.#count, this.#directions, this.#depths.fill(Infinity)];
    this.#x = x;
    this.#y = y;
    for (let at = 0; at < edges.length; at += 4) {
      const fromX = edges[at]! - x;
      const fromY = edges[at + 1]! - y;
      const toX = edges[at + 2]! - x;
      const toY = edges[at + 3]! - y;
      const sweep = fromX * toY - fromY * toX;
      // Edges that share an end round it to the same ray, so none slips between them.
      const from = Math.round((bearing(fromX, fromY) * count) / 4);
      const to = Math.round((bearing(toX, toY) * count) / 4);
      const end = (sweep > 0 ? to : from) % count;
      const first = (sweep > 0 ? from : to) % count;
      if ((end - first + count) % count > count / 2) continue;
      for (let ray = first; ray !== end; ray = ray + 1 === count ? 0 : ray + 1) {
        const depth = sweep / (directions[2 * ray]! * (toY - fromY) - directions[2 * ray + 1]! * (toX - fromX));
        if (depth >= 0 && depth < depths[ray]!) depths[ray] = depth;
      }
    }
  }

  sees(x: number, y: number): boolean {
    const dx = x - this.#x;
    const dy = y - this.#y;
    const ray = Math.min(this.#count - 1, ((bearing(dx, dy) * this.#count) / 4) | 0);
    return Math.abs(dx) + Math.abs(dy) <= this.#depths[ray]!;
  }
}
