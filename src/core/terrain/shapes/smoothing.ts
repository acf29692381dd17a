import { clamp, hypot, lerp } from '../../base/math.ts';

export type Vertex = [x: number, y: number, radius: number];

/** Cells that the straight pieces may stray from the curve. */
const TOLERANCE = 0.02;
const MOST_PIECES = 32;

function between(from: Vertex, to: Vertex, share: number): Vertex {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

function quadratic(from: Vertex, control: Vertex, to: Vertex, share: number): Vertex {
  return between(between(from, control, share), between(control, to, share), share);
}

function bendOf(from: Vertex, control: Vertex, to: Vertex): number {
  return hypot(from[0] - 2 * control[0] + to[0], from[1] - 2 * control[1] + to[1]);
}

/** A quadratic curve strays from its chord by a quarter of its bend, and from n chords by 1/n² of that. */
function piecesFor(bend: number): number {
  return clamp(Math.ceil(Math.sqrt(bend / (4 * TOLERANCE))), 1, MOST_PIECES);
}

/**
 * Replaces each corner by a quadratic curve that starts up to half way along its sides. A corner depends on its two
 * neighbours alone, so a stroke does not shift behind the pen, and the curve never overshoots its points.
 */
export function roundCorners(vertices: Vertex[], smoothing: number, closed: boolean): Vertex[] {
  if (smoothing === 0 || vertices.length < 3) return vertices;
  const rounded: Vertex[] = [];
  vertices.forEach((corner, index) => {
    if (!closed && (index === 0 || index === vertices.length - 1)) {
      rounded.push(corner);
      return;
    }
    const from = between(corner, vertices.at(index - 1)!, smoothing / 2);
    const to = between(corner, vertices[(index + 1) % vertices.length]!, smoothing / 2);
    const pieces = piecesFor(bendOf(from, corner, to));
    // At full smoothing, each curve ends where the next begins.
    const last = smoothing === 1 && (closed || index < vertices.length - 2) ? pieces - 1 : pieces;
    for (let piece = 0; piece <= last; piece++) rounded.push(quadratic(from, corner, to, piece / pieces));
  });
  return rounded;
}

/** Of length 1, or 0 between two points on one spot. */
function heading(from: Vertex, to: Vertex): [x: number, y: number] {
  const length = hypot(to[0] - from[0], to[1] - from[1]) || 1;
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

/** Straight pieces along a cubic Bézier curve, both ends included. The radius changes evenly. */
function cubic(from: Vertex, first: Vertex, second: Vertex, to: Vertex): Vertex[] {
  const bend = Math.max(bendOf(from, first, second), bendOf(first, second, to));
  const pieces = piecesFor(3 * bend);
  return Array.from({ length: pieces + 1 }, (_, piece) => {
    const share = piece / pieces;
    const [x, y] = between(quadratic(from, first, second, share), quadratic(first, second, to, share), share);
    return [x, y, lerp(from[2], to[2], share)];
  });
}

/**
 * Bends each side of an open line, so that the sides meet smoothly at its points. Gives one run of vertices a side.
 * The line passes a point along the mean of its two sides' headings. That mean shrinks as the turn sharpens, and a
 * side swings out only in step with its own length, so uneven clicks make no loops.
 */
export function bendSides(vertices: Vertex[], smoothing: number): Vertex[][] {
  return vertices.slice(1).map((to, side) => {
    const [before, from, after] = [vertices[side - 1], vertices[side]!, vertices[side + 2]];
    if (smoothing === 0 || (!before && !after)) return [from, to];
    const reach = (smoothing * hypot(to[0] - from[0], to[1] - from[1])) / 3;
    const control = (beyond: Vertex, end: Vertex, other: Vertex): Vertex => {
      const [[inX, inY], [outX, outY]] = [heading(beyond, end), heading(end, other)];
      return [end[0] + (reach * (inX + outX)) / 2, end[1] + (reach * (inY + outY)) / 2, end[2]];
    };
    const [first, second] = [before && control(before, from, to), after && control(after, to, from)];
    // An end of the line has no heading of its own, so it aims at the bend.
    return cubic(from, first ?? between(from, second!, 0.5), second ?? between(to, first!, 0.5), to);
  });
}
