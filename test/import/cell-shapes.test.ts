import { expect, test } from 'vitest';
import { shapesOfCells } from '../../src/core/formats/import/cell-shapes.ts';
import { bakeCave, createProject, materialsOf } from '../../src/core/index.ts';
import { createLevel } from '../../src/core/project/create.ts';

const materials = materialsOf({});

test('shapes bake to exactly the cells that they were made of', () => {
  let seed = 1;
  const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
  for (let round = 0; round < 80; round++) {
    const [width, height] = [1 + roll(40), 1 + roll(24)];
    const used = [0, 1, 9, 2, 14, 4].slice(0, 2 + roll(5));
    const [usual, share] = [used[roll(used.length)], roll(9)];
    const cells = Uint8Array.from({ length: width * height }, () =>
      roll(10) < share ? usual : used[roll(used.length)],
    );
    const level = createLevel('Level', width, height);
    level.layers[0].shapes = shapesOfCells({ width, height, cells, materials });
    expect(bakeCave(createProject('Test', level), level.id).cells.join(), `round ${round}`).toBe(cells.join());
  }
});
