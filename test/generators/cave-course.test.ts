import { expect, test } from 'vitest';
import { bakeCave, checkProject, generateCave } from '../../src/core/index.ts';
import { solveProject } from '../../src/core/play/checks/checker.ts';
import { createProject } from '../../src/core/project/create.ts';

const cases = ['smooth', 'tiles'].flatMap((style) =>
  [
    ['side', 0],
    ['side', 2],
    ['top', 2],
  ].flatMap(([view, locks]) => [1, 2].map((seed) => ({ style, view, locks, seed: `${view}${locks}${style}${seed}` }))),
);

test.each(cases)('$seed can be finished, with no trap, and only with every key', ({ style, ...recipe }) => {
  const level = generateCave({ ...recipe, width: 44, height: 32, rooms: 7, loops: 1 });
  const project = { ...createProject('Cave', level), style };
  expect(level.view).toBe(recipe.view);
  const ids = level.layers[0].shapes.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(checkProject(project).problems).toEqual([]);
  const { verdict, order } = solveProject(project);
  expect(verdict).toBe('proved');
  const keys = level.markers.filter(({ type }) => type === 'key');
  expect(keys).toHaveLength(recipe.locks);
  for (const { id } of keys) expect(order.find(({ markerId }) => markerId === id)?.need).toBe('needed');
});

test('from the side, the start and the exit are on the ground, and liquids are refused', () => {
  const level = generateCave({ seed: 'ground', view: 'side' });
  const { tiles, width } = bakeCave(createProject('Cave', level), level.id);
  expect(level.markers.map(({ x, y }) => tiles[Math.ceil(y) * width + Math.floor(x)])).toEqual([1, 1]);
  expect(() => generateCave({ seed: 'wet', view: 'side', lakes: 0.5 })).toThrow('must be 0 in a side view');
});
