import { hash } from '../../src/core/hash.ts';
import { levelSchema } from '../../src/core/project/schema.ts';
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
