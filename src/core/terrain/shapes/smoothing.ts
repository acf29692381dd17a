import { clamp, hypot, lerp } from '../../base/math.ts';

export type Vertex = [x: number, y: number, radius: number];

/** Cells that the straight pieces may stray from the curve. */
const TOLERANCE = 0.02;
const MOST_PIECES = 32;

function between(from: Vertex, to: Vertex, share: number): Vertex {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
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
    const bend = hypot(from[0] - 2 * corner[0] + to[0], from[1] - 2 * corner[1] + to[1]);
    const pieces = clamp(Math.ceil(Math.sqrt(bend / (4 * TOLERANCE))), 1, MOST_PIECES);
    // At full smoothing, each curve ends where the next begins.
    const last = smoothing === 1 && (closed || index < vertices.length - 2) ? pieces - 1 : pieces;
    for (let piece = 0; piece <= last; piece++) {
      const share = piece / pieces;
      rounded.push(between(between(from, corner, share), between(corner, to, share), share));
    }
  });
  return rounded;
}
