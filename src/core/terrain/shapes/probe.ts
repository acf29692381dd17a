/** Points to measure at, and the answers. Fields take them in batches: a call for each point would cost more than the sums. */
export class Probe {
  count = 0;
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly distances: Float64Array;
  /** Half the shape's thickness near each point, which is as far as its edge could be pushed in there. */
  readonly girths: Float64Array;
  /** How far roughness would push the edge in. */
  readonly pushes: Float64Array;
  /** How many times a polygon winds around each point, and which of its edges is nearest. */
  readonly windings: Int32Array;
  readonly nearestEdges: Int32Array;
  private madeSpare: Probe | undefined;

  constructor(capacity = 1) {
    this.xs = new Float64Array(capacity);
    this.ys = new Float64Array(capacity);
    this.distances = new Float64Array(capacity);
    this.girths = new Float64Array(capacity);
    this.pushes = new Float64Array(capacity);
    this.windings = new Int32Array(capacity);
    this.nearestEdges = new Int32Array(capacity);
  }

  /** Holds one point alone, whose answer is `distance`. */
  at(x: number, y: number): this {
    this.count = 1;
    this.xs[0] = x;
    this.ys[0] = y;
    return this;
  }

  /** Adds `side` rows of `side` points, from the top left. */
  addSquare(x: number, y: number, side: number, spacing: number): void {
    const { xs, ys } = this;
    for (let row = 0, at = this.count; row < side; row++) {
      for (let column = 0; column < side; column++, at++) {
        xs[at] = x + column * spacing;
        ys[at] = y + row * spacing;
      }
    }
    this.count += side * side;
  }

  /** Moves a point to an earlier place, with what was found there. */
  move(from: number, to: number): void {
    const { xs, ys, distances, pushes, windings, nearestEdges } = this;
    xs[to] = xs[from]!;
    ys[to] = ys[from]!;
    distances[to] = distances[from]!;
    pushes[to] = pushes[from]!;
    windings[to] = windings[from]!;
    nearestEdges[to] = nearestEdges[from]!;
  }

  /** Another of the same capacity, for a field that measures elsewhere to answer this one. */
  get spare(): Probe {
    return (this.madeSpare ??= new Probe(this.xs.length));
  }

  get distance(): number {
    return this.distances[0]!;
  }
}
