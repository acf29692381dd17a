import { expect, test } from 'vitest';
import { REFERENCE_ID } from '../../src/core/editing/pictures/reference.ts';
import { createProject } from '../../src/core/project/create.ts';
import { referenceSchema } from '../../src/core/project/schema/picture.ts';
import { currentMenus } from '../../src/studio/commands/menus.ts';
import { runCommand } from '../../src/studio/commands/registry.ts';
import { setBrush } from '../../src/studio/features/drawing/brushes.ts';
import { chooseType } from '../../src/studio/features/markers/chosen-type.ts';
import { betweenGestures } from '../../src/studio/state/between-gestures.ts';
import { replaceProject } from '../../src/studio/state/history.ts';
import { currentLevel, studio, useStudio } from '../../src/studio/state/store.ts';
import {
  click,
  drag,
  fileText,
  hold,
  lift,
  press,
  rect,
  refusals,
  selected,
  start,
  startWith,
  steps,
} from '../editor/scripted.ts';

const markers = () => currentLevel(studio()).markers;

test('the marker tool places points and rectangles, and picks or moves a marker that is there', () => {
  start();
  chooseType('item');
  press('Shift+m');
  click([3.2, 4.9]);
  click([8.2, 4.9], { snap: true });
  drag(
    [
      [10.4, 10.4],
      [13.2, 11.6],
    ],
    { snap: true },
  );
  drag(
    [
      [30, 30],
      [26, 29],
    ],
    { constrain: true },
  );
  expect(markers().map(({ type, x, y, width, height }) => [type, x, y, width, height])).toEqual([
    ['enemy', 3.2, 4.9, 0, 0],
    ['enemy', 8.5, 4.5, 0, 0],
    ['enemy', 11.5, 11, 3, 2],
    ['enemy', 28, 28, 4, 4],
  ]);
  const before = fileText();
  hold([
    [40, 40],
    [44, 44],
  ]);
  press('Escape');
  click([3.4, 5]);
  expect([fileText(), selected(), steps().length]).toEqual([before, [markers()[0].id], 4]);
  drag([
    [8.5, 4.5],
    [18.5, 6.5],
  ]);
  expect(markers()[1]).toMatchObject({ x: 18.5, y: 6.5 });
});

test('a door is put down from wall to wall, and fitted again after the passage has changed', () => {
  start([[rect('hall', 10, 20, 12, 12), rect('east', 30, 10.5, 20, 3), rect('south', 50, 30, 2, 20)]]);
  const boxes = () => markers().map(({ x, y, width, height }) => [x, y, width, height]);
  chooseType('door');
  press('m');
  click([10.2, 20.2]);
  runCommand('marker.fit');
  expect(refusals).toEqual(['The door is not in a passage of up to 8 cells across.']);
  click([50.7, 30.2]);
  click([30.2, 9.2]);
  expect(boxes()).toEqual([
    [10.2, 20.2, 0, 0],
    [50, 30.5, 2, 1],
    [30.5, 10.5, 1, 3],
  ]);
  setBrush('room', { roughness: 0 });
  press('r');
  drag([
    [25, 9],
    [36, 14],
  ]);
  press('m');
  click([30.5, 10.5]);
  runCommand('marker.fit');
  expect(boxes()[2]).toEqual([30.5, 11.5, 1, 5]);
  press('v', ...Array(3).fill('Shift+ArrowDown'));
  expect(boxes()[2], 'its middle is in rock').toEqual([30.5, 14.5, 1, 5]);
  runCommand('marker.fit');
  expect(boxes()[2]).toEqual([30.5, 11.5, 1, 5]);
});

test('in play, the menus offer saving and exporting, and nothing that edits', () => {
  start();
  useStudio.setState({ stage: { Component: () => null, placement: 'instead', ownsKeys: true } });
  const enabled = currentMenus()
    .flatMap(({ entries }) => entries)
    .filter((entry) => entry.enabled)
    .map(({ label }) => label);
  expect(enabled).toEqual(expect.arrayContaining(['Save', 'Export again', 'Play']));
  expect(enabled.filter((label) => ['Paste', 'Add level', 'Room'].includes(label))).toEqual([]);
});

test('a door duplicated with its key has the new key, and alone has the old one', () => {
  start(
    [[]],
    [
      { id: 'key', type: 'key', x: 5, y: 5 },
      { id: 'door', type: 'door', x: 15, y: 5, fields: { key: 'key' } },
    ],
  );
  press('Mod+a', 'Mod+d', 'Escape', 'm');
  click([15, 5]);
  press('Mod+d');
  expect(
    markers()
      .slice(3)
      .map(({ fields }) => fields.key),
  ).toEqual([markers()[2].id, 'key']);
});

test('a reference picture is dragged until it is locked, and takes its data along when deleted', () => {
  const project = createProject();
  const reference = referenceSchema.parse({ picture: 'p', x: 20, y: 20, width: 20, height: 10 });
  startWith({
    ...project,
    levels: [{ ...project.levels[0], reference }],
    pictures: [{ id: 'p', mediaType: 'image/png', data: 'AAAA' }],
  });
  press('v');
  drag([
    [20, 20],
    [23, 22],
  ]);
  expect(selected()).toEqual([REFERENCE_ID]);
  runCommand('reference.lock');
  drag([
    [20, 20],
    [30, 30],
  ]);
  expect(currentLevel(studio()).reference).toMatchObject({ x: 23, y: 22 });
  press('Mod+z', 'Delete');
  expect(studio().project).toEqual(project);
});

test('a picture that becomes ready waits for the stroke to end, and skips a project opened meanwhile', async () => {
  start();
  const applied = [];
  hold([
    [5, 5],
    [15, 15],
  ]);
  const waiting = betweenGestures(Promise.resolve(), () => applied.push(steps().length));
  await new Promise(setImmediate);
  lift([15, 15]);
  await waiting;
  const late = betweenGestures(Promise.resolve(), () => applied.push('late'));
  replaceProject(createProject());
  await late;
  expect(applied).toEqual([1]);
});
