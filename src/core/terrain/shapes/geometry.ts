import { boundsOfPoints, growBounds, type Bounds } from '../../base/bounds.ts';
import { cos, direction, hypot, sin } from '../../base/math.ts';
import { roundStored } from '../../project/create.ts';
import type { Point, PointShape, Shape } from '../../project/schema/shape.ts';
import { bendSides, roundCorners, type Vertex } from './smoothing.ts';

/** A shape's box before it is turned: its centre and size in cells, and the turn in degrees. */
export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
  rotation: number;
}

export function frameAround({ minX, minY, maxX, maxY }: Bounds): Frame {
  return { x: (minX + maxX) / 2, y: (minY + maxY) / 2, width: maxX - minX, height: maxY - minY, rotation: 0 };
}

/** The box that a shape is stored in and turns about. It holds a path's or polygon's points, whatever is drawn from them. */
export function shapeFrame(shape: Shape): Frame {
  if (shape.kind === 'ellipse' || shape.kind === 'rect') {
    return { x: shape.x, y: shape.y, width: shape.width, height: shape.height, rotation: shape.rotation };
  }
  return { ...frameAround(boundsOfPoints(shape.points)), rotation: shape.rotation };
}

function turnAbout(points: Point[], x: number, y: number, degrees: number): Point[] {
  if (degrees === 0) return points;
  const [c, s] = direction(degrees);
  return points.map(([px, py]) => [x + (px - x) * c - (py - y) * s, y + (px - x) * s + (py - y) * c]);
}

/** A path's or polygon's own points, where they lie in the level. */
export function worldPoints(shape: PointShape): Point[] {
  if (shape.rotation === 0) return shape.points;
  const { x, y } = shapeFrame(shape);
  return turnAbout(shape.points, x, y, shape.rotation);
}

/** The point of the level that a shape's roughness is pinned to. */
export function roughnessOrigin(shape: Shape): Point {
  if (shape.kind === 'ellipse' || shape.kind === 'rect') return [shape.x, shape.y];
  const [firstX, firstY] = worldPoints(shape)[0]!;
  const [offsetX, offsetY] = shape.anchor ?? [0, 0];
  return turnAbout([[firstX + offsetX, firstY + offsetY]], firstX, firstY, shape.rotation)[0]!;
}

/** The shape with its points at these places in the level. It keeps its rotation, and its roughness stays put. */
export function withWorldPoints<S extends PointShape>(shape: S, points: Point[]): S {
  // The stored points turn about the centre of their bounds, which the new points may have moved.
  const unturned = turnAbout([roughnessOrigin(shape), ...points], 0, 0, -shape.rotation);
  const [originX, originY] = unturned.shift()!;
  const { x, y } = shapeFrame({ ...shape, points: unturned });
  const [centreX, centreY] = turnAbout([[x, y]], 0, 0, shape.rotation)[0]!;
  const anchor: Point = [roundStored(originX - unturned[0]![0]), roundStored(originY - unturned[0]![1])];
  const result: S = {
    ...shape,
    points: unturned.map(([px, py]) => [roundStored(px + centreX - x), roundStored(py + centreY - y)]),
    anchor,
  };
  if (anchor[0] === 0 && anchor[1] === 0) delete result.anchor;
  return result;
}

function passesThroughPoints(shape: Shape): boolean {
  return shape.kind === 'path' && shape.throughPoints === true;
}

function cornersOf(shape: PointShape): Vertex[] {
  return worldPoints(shape).map(([x, y], index): Vertex => {
    if (shape.kind === 'polygon') return [x, y, 0];
    // A light touch of the pen must not pinch a passage shut or open a wall.
    return [x, y, Math.max(shape.width * (shape.pressures?.[index] ?? 1), Math.min(shape.width, 1)) / 2];
  });
}

/** A path's centre line or a polygon's edge after smoothing, with the path's radius at each point. */
export function shapeVertices(shape: PointShape): Vertex[] {
  const corners = cornersOf(shape);
  if (!passesThroughPoints(shape)) return roundCorners(corners, shape.smoothing, shape.kind === 'polygon');
  return [corners[0]!, ...bendSides(corners, shape.smoothing).flatMap((side) => side.slice(1))];
}

/** The line from each point to the next: curved where a path passes through its points, and otherwise straight. */
export function shapeSides(shape: PointShape): Point[][] {
  const corners = cornersOf(shape);
  if (shape.kind === 'polygon') corners.push(corners[0]!);
  const sides = bendSides(corners, passesThroughPoints(shape) ? shape.smoothing : 0);
  return sides.map((side) => side.map(([x, y]) => [x, y]));
}

/** A filled shape's drawn edge, or a path's centre line, in the level and without roughness. */
export function shapeOutline(shape: Shape): Point[] {
  if (shape.kind === 'polygon' || shape.kind === 'path') return shapeVertices(shape).map(([x, y]) => [x, y]);
  const sides = Math.min(256, 4 * Math.ceil(4 + 2 * Math.sqrt(Math.max(shape.width, shape.height))));
  const unit: Point[] =
    shape.kind === 'rect'
      ? [
          [-1, -1],
          [1, -1],
          [1, 1],
          [-1, 1],
        ]
      : Array.from({ length: sides }, (_, side) => [
          cos((2 * Math.PI * side) / sides),
          sin((2 * Math.PI * side) / sides),
        ]);
  const upright = unit.map(([u, v]): Point => [shape.x + (u * shape.width) / 2, shape.y + (v * shape.height) / 2]);
  return turnAbout(upright, shape.x, shape.y, shape.rotation);
}

function boundsOfVertices(vertices: Vertex[]): Bounds {
  const bounds = boundsOfPoints([]);
  for (const [x, y, radius] of vertices) {
    bounds.minX = Math.min(bounds.minX, x - radius);
    bounds.minY = Math.min(bounds.minY, y - radius);
    bounds.maxX = Math.max(bounds.maxX, x + radius);
    bounds.maxY = Math.max(bounds.maxY, y + radius);
  }
  return bounds;
}

const drawn = new WeakMap<Shape, Bounds>();

/** The upright box that touches a shape on all four sides: smoothed, with a path's width, and without roughness. */
export function drawnBounds(shape: Shape): Bounds {
  if (shape.kind === 'ellipse' || shape.kind === 'rect') return shapeBounds(shape);
  return drawn.getOrInsertComputed(shape, () => boundsOfVertices(shapeVertices(shape)));
}

/** The same along the shape's own axes. */
export function drawnFrame(shape: Shape): Frame {
  const stored = shapeFrame(shape);
  if (shape.kind === 'ellipse' || shape.kind === 'rect') return stored;
  const unturned = frameAround(drawnBounds(shape.rotation === 0 ? shape : { ...shape, rotation: 0 }));
  const [x, y] = turnAbout([[unturned.x, unturned.y]], stored.x, stored.y, shape.rotation)[0]!;
  return { ...unturned, x, y, rotation: shape.rotation };
}

/** A box that holds `drawnBounds`, for finding shapes by place. It is quicker, since it leaves corners unrounded. */
export function shapeBounds(shape: Shape): Bounds {
  if (shape.kind === 'path' && shape.throughPoints) return drawnBounds(shape);
  if (shape.kind === 'polygon') return boundsOfPoints(worldPoints(shape));
  if (shape.kind === 'path') return growBounds(boundsOfPoints(worldPoints(shape)), shape.width / 2);
  const [c, s] = direction(shape.rotation);
  const reach = shape.kind === 'ellipse' ? hypot : (a: number, b: number): number => Math.abs(a) + Math.abs(b);
  const reachX = reach(shape.width * c, shape.height * s) / 2;
  const reachY = reach(shape.width * s, shape.height * c) / 2;
  return { minX: shape.x - reachX, minY: shape.y - reachY, maxX: shape.x + reachX, maxY: shape.y + reachY };
}
