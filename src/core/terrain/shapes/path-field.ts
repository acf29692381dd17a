import { growBounds, overlapOf, type Bounds } from '../../base/bounds.ts';
import type { Field, Piece } from './field-types.ts';
import type { Probe } from './probe.ts';
import { Segment, segmentsNear } from './segment.ts';
import type { Vertex } from './smoothing.ts';

const FAR = 1e9;
/** A pen pressed harder on one spot still needs some way to grow in. */
const LEAST_LENGTH = 1e-9;

/** What a disc sweeps as it moves along one segment, growing or shrinking on the way. */
export class Capsule extends Segment implements Piece {
  /** The least radius of the whole path. */
  private readonly girth: number = NaN;
  private readonly growth: number = NaN;
  /** On a widening stroke, the nearest disc lies ahead of the foot of the perpendicular. */
  private readonly lean: number = NaN;
  /** The share of each round end that no neighbour covers. At a joint, that is only the wedge outside the bend. */
  private startCap = 1;
  private endCap = 1;

  constructor(from: Vertex, to: Vertex, girth: number) {
    super(from, to);
    this.girth = girth;
    this.growth = (this.endRadius - this.radius) / Math.max(this.length, LEAST_LENGTH);
    this.lean = this.growth / Math.sqrt(Math.max(1e-18, 1 - this.growth * this.growth));
  }

  joinTo(previous: Capsule): void {
    const cos = previous.directionX * this.directionX + previous.directionY * this.directionY;
    const sin = previous.directionX * this.directionY - previous.directionY * this.directionX;
    this.startCap = Math.min(1, (cos > 0 ? Math.abs(sin) : 1) + Math.abs(this.lean));
    previous.endCap = Math.min(1, Math.abs(previous.lean));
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

  /** With `isJoined`, a point that is nearer to an earlier capsule keeps its distance. */
  measure({ xs, ys, distances, count }: Probe, isJoined = false): void {
    const { x, y, directionX, directionY, lean, radius, growth } = this;
    const length = Math.max(this.length, LEAST_LENGTH);
    for (let at = 0; at < count; at++) {
      const dx = xs[at]! - x;
      const dy = ys[at]! - y;
      const along = dx * directionX + dy * directionY;
      const across = Math.abs(dy * directionX - dx * directionY);
      const disc = Math.min(Math.max(along + lean * across, 0), length);
      const distance = Math.sqrt((along - disc) * (along - disc) + across * across) - radius - growth * disc;
      distances[at] = isJoined ? Math.min(distance, distances[at]!) : distance;
    }
  }

  cede({ xs, ys, distances, count }: Probe, reach: number, around: number): void {
    const cap = Math.max(this.radius, this.endRadius) + reach;
    const start = -this.startCap * cap - around;
    const end = this.length + this.endCap * cap + around;
    for (let at = 0; at < count; at++) {
      const along = this.along(xs[at]!, ys[at]!);
      distances[at]! += FAR * (+(along < start) | +(along > end));
    }
  }

  measureGirth({ girths, count }: Probe): void {
    for (let at = 0; at < count; at++) girths[at] = this.girth;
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
    for (let index = 1; index < capsules.length; index++) capsules[index]!.joinTo(capsules[index - 1]!);
    return new PathField(capsules, width / 2, leastRadius);
  }

  measure(probe: Probe): void {
    for (let at = 0; at < probe.count; at++) probe.distances[at] = Infinity;
    for (const capsule of this.capsules) capsule.measure(probe, true);
  }

  measureGirth({ girths, count }: Probe): void {
    girths.fill(this.leastRadius, 0, count);
  }

  near(x: number, y: number, reach: number): Field {
    return new PathField(segmentsNear(this.capsules, x, y, reach), this.girth, this.leastRadius);
  }

  forEachPiece(area: Bounds, reach: number, visit: (piece: Piece, area: Bounds) => void): void {
    for (const capsule of this.capsules) visit(capsule, overlapOf(area, growBounds(capsule.bounds, reach)));
  }
}
