import { growBounds, overlapOf, type Bounds } from './bounds.ts';
import { SLENDER, type Field, type Piece, type Probe } from './field-types.ts';
import { Segment, segmentsNear } from './segment.ts';
import type { Vertex } from './smoothing.ts';

/** What a disc sweeps as it moves along one segment, growing or shrinking on the way. */
export class Capsule extends Segment implements Piece {
  readonly isIntricate: boolean;
  /** The least radius of the whole path. */
  private readonly girth: number = NaN;
  private readonly growth: number = NaN;
  /** On a widening stroke, the nearest disc lies ahead of the foot of the perpendicular. */
  private readonly lean: number = NaN;

  constructor(from: Vertex, to: Vertex, girth: number) {
    super(from, to);
    this.girth = girth;
    this.isIntricate = girth < SLENDER;
    this.growth = this.length === 0 ? 0 : (this.endRadius - this.radius) / this.length;
    this.lean = this.growth / Math.sqrt(Math.max(1e-18, 1 - this.growth * this.growth));
  }

  get bounds(): Bounds {
    const { x, y, endX, endY, radius, endRadius } = this;
    return {
      minX: Math.min(x - radius, endX - endRadius),
      minY: Math.min(y - radius, endY - endRadius),
      maxX: Math.max(x + radius, endX + endRadius),
      maxY: Math.max(y + radius, endY + endRadius),
    };
  }

  measure(probe: Probe): void {
    const { directionX, directionY } = this;
    const dx = probe.x - this.x;
    const dy = probe.y - this.y;
    const along = dx * directionX + dy * directionY;
    const across = Math.abs(dy * directionX - dx * directionY);
    const disc = Math.min(Math.max(along + this.lean * across, 0), this.length);
    probe.distance = Math.sqrt((along - disc) * (along - disc) + across * across) - this.radius - this.growth * disc;
  }

  measureGirth(probe: Probe): void {
    probe.girth = this.girth;
  }
}

export class PathField implements Field {
  readonly girth: number;
  readonly leastRadius: number;
  readonly capsules: readonly Capsule[];

  private constructor(capsules: readonly Capsule[], girth: number, leastRadius: number) {
    this.capsules = capsules;
    this.girth = girth;
    this.leastRadius = leastRadius;
  }

  static through(vertices: Vertex[], width: number): PathField {
    const ends = vertices.length > 1 ? vertices.slice(1) : vertices;
    const leastRadius = vertices.reduce((least, vertex) => Math.min(least, vertex[2]), Infinity);
    const capsules = ends.map((end, index) => new Capsule(vertices[index]!, end, leastRadius));
    return new PathField(capsules, width / 2, leastRadius);
  }

  measure(probe: Probe): void {
    let least = Infinity;
    for (const capsule of this.capsules) {
      capsule.measure(probe);
      least = Math.min(least, probe.distance);
    }
    probe.distance = least;
  }

  near(x: number, y: number, reach: number): Field {
    return new PathField(segmentsNear(this.capsules, x, y, reach), this.girth, this.leastRadius);
  }

  forEachPiece(area: Bounds, reach: number, visit: (piece: Piece, area: Bounds) => void): void {
    for (const capsule of this.capsules) visit(capsule, overlapOf(area, growBounds(capsule.bounds, reach)));
  }
}
