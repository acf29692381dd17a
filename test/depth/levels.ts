import { hash } from '../../src/core/base/hash.ts';
import { levelSchema } from '../../src/core/project/schema/project.ts';
import { scatteredLevel } from '../bench/levels.ts';

export function levelOf(shapes, size = { width: 80, height: 40 }) {
  const named = shapes.map((shape, index) => ({ id: `s${index}`, ...shape }));
  return levelSchema.parse({ id: 'level', name: 'Level', ...size, layers: [{ id: 'layer', shapes: named }] });
}

export function withShapes(level, shapes) {
  return { ...level, layers: [{ ...level.layers[0], shapes }] };
}

/** The benchmark's level, with a floor and a headroom of its own for most rooms. */
export function hillyLevel(options) {
  const level = scatteredLevel(options);
  const shapes = level.layers[0].shapes.map((shape, index) => {
    const draw = (channel) => hash(options.seed ?? 1, index, channel);
    if (shape.role !== 'room' || draw(1) < 0.3) return shape;
    return { ...shape, floor: Math.round(draw(2) * 12 - 6) / 2, headroom: 1 + Math.round(draw(3) * 8) };
  });
  return withShapes(level, shapes);
}

export const shapesOf = (level) => level.layers[0].shapes;

export function room(x, y, width, height, fields = {}) {
  return { role: 'room', kind: 'rect', x, y, width, height, ...fields };
}

export function passage(coordinates, fields = {}) {
  const points = coordinates.flatMap((x, at) => (at % 2 === 0 ? [[x, coordinates[at + 1]]] : []));
  return { role: 'passage', kind: 'path', points, width: 3, ...fields };
}

/** Deletes, raises, moves or reorders one shape. */
export function editAtRandom(level, seed) {
  const shapes = shapesOf(level);
  const index = Math.floor(hash(seed, 0, 7) * shapes.length);
  const shape = shapes[index];
  const moved = shape.points ? { points: shape.points.map(([x, y]) => [x + 3.3, y - 2]) } : { x: shape.x + 3.3 };
  const edited = [
    shapes.toSpliced(index, 1),
    shapes.with(index, { ...shape, floor: 4, headroom: 2 }),
    shapes.with(index, { ...shape, ...moved }),
    [...shapes.toSpliced(index, 1), shape],
  ];
  return withShapes(level, edited[seed % edited.length]);
}
