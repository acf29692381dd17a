import { hash } from '../../src/core/base/hash.ts';
import { createProject, roundStored } from '../../src/core/project/create.ts';
import { levelSchema } from '../../src/core/project/schema/project.ts';

const MATERIALS = ['water', 'flagstones', 'masonry', 'lava', 'moss', 'earth'];

/**
 * Rooms of three kinds, passages and walls, scattered evenly. About half of the level ends up open at 109 cells a shape.
 * `painted` gives a third of the shapes one of six materials.
 */
export function scatteredLevel({ side, count, roughness = 0, smoothing = 0, painted = false, seed = 1, only }) {
  let draws = 0;
  const between = (low, high) => roundStored(low + (high - low) * hash(seed, draws++, 0));
  const walk = (x, y, points, stride) =>
    Array.from({ length: points }, () => [
      (x = roundStored(x + between(-stride, stride))),
      (y = roundStored(y + between(-stride, stride))),
    ]);
  const box = (x, y) => ({ x, y, width: between(5, 16), height: between(5, 16), rotation: between(0, 180) });
  const star = (x, y) =>
    Array.from({ length: 7 }, (_, corner) => {
      const reach = between(3, 8);
      return [roundStored(x + reach * Math.cos(corner * 0.9)), roundStored(y + reach * Math.sin(corner * 0.9))];
    });
  const kinds = [
    (x, y) => ({ role: 'room', kind: 'ellipse', ...box(x, y) }),
    (x, y) => ({ role: 'passage', kind: 'path', points: walk(x, y, 4, 10), width: between(1.5, 4) }),
    (x, y) => ({ role: 'room', kind: 'rect', ...box(x, y) }),
    (x, y) => ({ role: 'passage', kind: 'path', points: walk(x, y, 4, 10), width: between(1.5, 4) }),
    (x, y) => ({ role: 'room', kind: 'ellipse', ...box(x, y) }),
    (x, y) => ({ role: 'wall', kind: 'path', points: walk(x, y, 3, 6), width: between(1, 2.5) }),
    (x, y) => ({ role: 'room', kind: 'polygon', points: star(x, y) }),
    (x, y) => ({ role: 'wall', kind: 'ellipse', x, y, width: between(2, 5), height: between(2, 5) }),
  ];
  const lasso = (x, y, radius) =>
    Array.from({ length: 24 }, (_, point) => {
      const [turn, reach] = [(point * Math.PI) / 12, radius * between(0.9, 1.1)];
      return [roundStored(x + reach * Math.cos(turn)), roundStored(y + reach * Math.sin(turn))];
    });
  const alone = {
    ellipses: kinds[0],
    strokes: (x, y) => ({ role: 'passage', kind: 'path', points: walk(x, y, 12, 3), width: between(1.5, 4) }),
    lassos: (x, y) => ({ role: 'room', kind: 'polygon', points: lasso(x, y, between(3, 8)) }),
  };
  const shapes = Array.from({ length: count }, (_, index) => ({
    id: `s${index}`,
    ...(alone[only] ?? kinds[index % kinds.length])(between(0, side), between(0, side)),
    roughness,
    seed: index,
    ...(painted && index % 3 === 0 && { material: MATERIALS[Math.floor(MATERIALS.length * hash(seed, index, 1))] }),
  })).map((shape) => (shape.points ? { ...shape, smoothing } : shape));
  return levelSchema.parse({
    id: 'level',
    name: 'Bench',
    width: side,
    height: side,
    layers: [{ id: 'layer', shapes }],
  });
}

export function scatteredProject(options) {
  return createProject('Bench', scatteredLevel(options));
}
