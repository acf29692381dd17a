import { boundsOverlap, growBounds, type Bounds } from '../../../base/bounds.ts';
import { clamp, direction, hypot, lerp } from '../../../base/math.ts';
import type { Shape } from '../../../project/schema/shape.ts';
import { drawnFrame, shapeVertices } from '../../../terrain/shapes/geometry.ts';
import type { Vertex } from '../../../terrain/shapes/smoothing.ts';

/** Cells that roughness may push a shape's edge past where it was drawn, and a little more. */
export const GRAIN_REACH = 2;

const spines = new WeakMap<Shape, Vertex[]>();

function findSpine(shape: Shape): Vertex[] {
  const vertices = shape.kind === 'path' ? shapeVertices(shape) : [];
  if (vertices.some(([x, y]) => x !== vertices[0]![0] || y !== vertices[0]![1])) return vertices;
  const { x, y, width, height, rotation } = drawnFrame(shape);
  const [cos, sin] = direction(width > height ? rotation : rotation + 90);
  const [reach, radius] = [Math.max(width, height) / 2, Math.min(width, height) / 2];
  return [-reach, reach].map((step) => [x + cos * step, y + sin * step, radius]);
}

/** The line that a shape runs along, with half its width at each point: a path's own, or the longer axis of any other. */
export function spineOf(shape: Shape): Vertex[] {
  return spines.getOrInsertComputed(shape, findSpine);
}

/** A straight piece of a spine. */
interface Stretch extends Bounds {
  shape: Shape;
  from: Vertex;
  to: Vertex;
  /** Cells along the spine at which it starts. */
  start: number;
  length: number;
  /** How the cut at each end leans, to meet the next stretch's. */
  mitres: [start: number, end: number];
}

/** The tangent of half the turn at a point of a spine. Boards fan round a gentle bend, and butt at a sharp corner. */
function mitreAt(spine: Vertex[], at: number): number {
  const [before, [x, y], after] = [spine[at - 1], spine[at]!, spine[at + 1]];
  if (!before || !after) return 0;
  const [inX, inY, outX, outY] = [x - before[0], y - before[1], after[0] - x, after[1] - y];
  const lean = (inX * outY - inY * outX) / (hypot(inX, inY) * hypot(outX, outY) + inX * outX + inY * outY);
  return Math.abs(lean) < 0.25 ? lean : 0;
}

/** Which way some shapes run at each point, so that boards, treads and rungs can lie across them. */
export class Grain {
  /** Set by `find`: cells along the nearest spine and to its side, half the shape's width, and the spine's direction. */
  along = 0;
  across = 0;
  radius = 0.5;
  towardsX = 0;
  towardsY = 1;
  /** In paint order. */
  private readonly stretches: Stretch[] = [];
  private inRow: Stretch[] = [];
  private row = NaN;

  constructor(shapes: readonly Shape[], area: Bounds) {
    for (const shape of shapes) {
      const spine = spineOf(shape);
      for (let at = 1, start = 0; at < spine.length; at++) {
        const [from, to] = [spine[at - 1]!, spine[at]!];
        const length = hypot(to[0] - from[0], to[1] - from[1]);
        const [minX, maxX] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])];
        const [minY, maxY] = [Math.min(from[1], to[1]), Math.max(from[1], to[1])];
        const bounds = growBounds({ minX, minY, maxX, maxY }, Math.max(from[2], to[2]) + GRAIN_REACH);
        if (length > 0 && boundsOverlap(bounds, area))
          this.stretches.push({
            ...bounds,
            shape,
            from,
            to,
            start,
            length,
            mitres: [mitreAt(spine, at - 1), mitreAt(spine, at)],
          });
        start += length;
      }
    }
  }

  /** Takes the last shape that holds the point, or else the nearest. */
  find(x: number, y: number): this {
    if (y !== this.row) this.inRow = this.stretches.filter(({ minY, maxY }) => minY <= y && y <= maxY);
    this.row = y;
    let least = Infinity;
    let holder: Shape | undefined;
    for (let at = this.inRow.length - 1; at >= 0; at--) {
      const { shape, from, to, start, length, mitres, minX, maxX } = this.inRow[at]!;
      if (holder && holder !== shape) break;
      if (x < minX || x > maxX) continue;
      const towardsX = (to[0] - from[0]) / length;
      const towardsY = (to[1] - from[1]) / length;
      const along = (x - from[0]) * towardsX + (y - from[1]) * towardsY;
      const across = (y - from[1]) * towardsX - (x - from[0]) * towardsY;
      const within = clamp(along, 0, length);
      const radius = lerp(from[2], to[2], within / length);
      const beyond = Math.abs(along - within);
      const distance =
        shape.kind === 'path' ? hypot(beyond, across) - radius : Math.max(Math.abs(across) - radius, beyond || -radius);
      // Two stretches are equally near outside a corner, and rounding must not choose between them.
      if (distance > least - 1e-9) continue;
      least = distance;
      if (distance < 0) holder = shape;
      const cut = length - across * (mitres[0] + mitres[1]);
      this.along = start + (cut > length / 4 ? ((along - across * mitres[0]) * length) / cut : along);
      this.across = across;
      this.radius = radius;
      this.towardsX = towardsX;
      this.towardsY = towardsY;
    }
    return this;
  }
}
