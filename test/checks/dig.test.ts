import { expect, test } from 'vitest';
import { canDig, passageToMend, withDug } from '../../src/core/editing/structure/dig.ts';
import { checkProject, parseProject, solveProject } from '../../src/core/index.ts';
import { openProject } from '../levels/session.ts';

const room = (id, x, y) => ({ id, role: 'room', kind: 'rect', x, y, width: 8, height: 6 });
const crack = {
  id: 'crack',
  role: 'passage',
  kind: 'path',
  width: 1,
  points: [
    [9, 15.5],
    [13, 15.5],
  ],
};

function game(view, [x, y], more = [], player?) {
  const shapes = [room('home', 6, 15), room('far', x, y), ...more];
  const markers = [
    { id: 'start', type: 'start', x: 4, y: 17 },
    { id: 'exit', type: 'exit', x: x + 2, y: y + 2 },
  ];
  return { player, levels: [{ id: 'a', width: 32, height: 22, view, layers: [{ id: 'cave', shapes }], markers }] };
}

test.each([
  ['a sealed room', game('top', [22, 6])],
  ['a sealed room beside, from the side', game('side', [20, 15])],
  ['a sealed room overhead', game('side', [6, 4])],
  ['a pinch', game('top', [16, 15], [crack], { width: 1.5 })],
])('one passage mends %s', (_name, parts) => {
  const project = parseProject(JSON.stringify({ format: 'karst', version: 2, ...parts }));
  const problem = checkProject(project).problems.filter(canDig).at(-1);
  const dug = withDug(project, 'a', passageToMend(project, problem));
  expect([checkProject(dug).problems, solveProject(dug).verdict]).toEqual([[], 'proved']);
});

test('Dig mends a sealed room in the app, in one undo step', async () => {
  const { page, button } = await openProject(game('top', [22, 6]));
  await page.getByRole('tab', { name: 'Problems' }).click();
  await button('Dig').first().dblclick();
  await button('No problems').waitFor();
  await button('Undo').click();
  await button('2 problems').waitFor();
  expect(await button('Undo').isDisabled()).toBe(true);
});
