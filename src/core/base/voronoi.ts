/** Ground divided among points, each of which has what lies nearest to it. Every painter of stones finds them so. */
export class Voronoi {
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Set by `nearest`: how far it is to the border with the next point's ground, and the direction of that border. */
  toBorder = 0;
  borderX = 0;
  borderY = 0;

  constructor(points: number) {
    this.x = new Float64Array(points);
    this.y = new Float64Array(points);
  }

  /** The nearest of `runs` runs of `length` points. The first run starts at `first`, and each other `stride` later. */
  nearest(x: number, y: number, first = 0, length = this.x.length, runs = 1, stride = length): number {
    const { x: xs, y: ys } = this;
    let nearest = first;
    let next = first;
    let least = Infinity;
    let nextLeast = Infinity;
    for (let start = first; start < first + runs * stride; start += stride) {
      for (let point = start; point < start + length; point++) {
        const squared = (xs[point]! - x) * (xs[point]! - x) + (ys[point]! - y) * (ys[point]! - y);
        if (squared >= nextLeast) continue;
        if (squared < least) {
          next = nearest;
          nextLeast = least;
          nearest = point;
          least = squared;
        } else {
          next = point;
          nextLeast = squared;
        }
      }
    }
    const apartX = xs[next]! - xs[nearest]!;
    const apartY = ys[next]! - ys[nearest]!;
    const inverse = 1 / Math.sqrt(apartX * apartX + apartY * apartY);
    this.toBorder = 0.5 * (nextLeast - least) * inverse;
    this.borderX = apartX * inverse;
    this.borderY = apartY * inverse;
    return nearest;
  }
}
