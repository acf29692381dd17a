import { boundsOfPoints, boundsOverlap } from '../../base/bounds.ts';
import { lerp } from '../../base/math.ts';
import { PlaceIndex } from '../../base/place-index.ts';
import { isInCave } from '../../project/layers.ts';
import { isSolid, materialOf, type MaterialOwner } from '../../project/materials.ts';
import type { Layer, Level } from '../../project/schema/project.ts';
import { opensRock, shapesRock, type Point, type Shape } from '../../project/schema/shape.ts';
import { holds } from '../../terrain/heights/relief.ts';
import { drawnBounds, shapeBounds, shapeOutline } from '../../terrain/shapes/geometry.ts';
import { leanOf, pointAlong, sidesOf } from './points.ts';
import { shapeKind } from './shape-kind.ts';

function outlinesCross(first: Shape, second: Shape): boolean {
  const piecesOf = (shape: Shape): [Point, Point][] => sidesOf(shapeOutline(shape), shape.kind !== 'path');
  const parts = (line: [Point, Point], [from, to]: [Point, Point]): boolean =>
    leanOf(line, from) * leanOf(line, to) < 0;
  const others = new PlaceIndex(piecesOf(second), boundsOfPoints);
  return piecesOf(first).some((piece) =>
    others.search(boundsOfPoints(piece)).some((other) => parts(piece, other) && parts(other, piece)),
  );
}

/** As drawn, without roughness. Two outlines that do not cross come nearest at a corner of one of them. */
export function shapesOverlap(first: Shape, second: Shape): boolean {
  const reaches = (from: Shape, into: Shape): boolean =>
    shapeOutline(from).some(([x, y]) => holds(into, x, y, shapeKind.margin!(from)));
  return reaches(first, second) || reaches(second, first) || outlinesCross(first, second);
}

/** A shape is tried at the square of this many places. */
const SAMPLES = 12;

/** Spread along a path, or over a filled shape. */
export function placesIn(shape: Shape): Point[] {
  const shares = (count: number): number[] => Array.from({ length: count }, (_, index) => (index + 0.5) / count);
  if (shape.kind === 'path') {
    const line = shapeOutline(shape);
    return shares(SAMPLES * SAMPLES).map((share) => pointAlong(line, share));
  }
  const { minX, minY, maxX, maxY } = drawnBounds(shape);
  return shares(SAMPLES)
    .flatMap((across) => shares(SAMPLES).map((down): Point => [lerp(minX, maxX, across), lerp(minY, maxY, down)]))
    .filter(([x, y]) => holds(shape, x, y));
}

/** What a shape lays on each of a level's three paintings, if anything. */
function paintsOf(project: MaterialOwner, shape: Shape): unknown[] {
  const material = materialOf(project, shape);
  const ofSide = (solid: boolean): unknown => (material && isSolid(material) === solid ? material.name : undefined);
  return [shapesRock(shape) ? opensRock(shape) : undefined, ofSide(true), ofSide(false)];
}

/** The top layer that undoes a part of a shape in another: with a room over a wall, say, or one material over another. */
export function coveringLayer(project: MaterialOwner, { layers }: Level, shape: Shape): Layer | undefined {
  const own = layers.findIndex(({ shapes }) => shapes.includes(shape));
  if (layers[own]?.painting !== undefined) return undefined;
  const bounds = drawnBounds(shape);
  const paints = paintsOf(project, shape);
  const showing = paints.map((paint) => (paint === undefined ? [] : placesIn(shape)));
  for (const layer of layers.slice(own + 1).reverse()) {
    if (!isInCave(layer)) continue;
    for (const other of layer.shapes.filter((each) => boundsOverlap(bounds, shapeBounds(each))).reverse()) {
      for (const [painting, paint] of paintsOf(project, other).entries()) {
        if (paint === undefined) continue;
        const beside = showing[painting]!.filter(([x, y]) => !holds(other, x, y));
        if (beside.length < showing[painting]!.length && paint !== paints[painting]) return layer;
        showing[painting] = beside;
      }
    }
  }
  return undefined;
}
