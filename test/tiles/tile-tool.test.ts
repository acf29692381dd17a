import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { tileSeenAt } from '../../src/core/editing/tiles/rule-traces.ts';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { copySelection, pasteText } from '../../src/studio/features/selecting/clipboard.ts';
import { chooseBlock, useTileBrush } from '../../src/studio/features/tiles/tile-brush.ts';
import { select } from '../../src/studio/state/selection.ts';
import { currentLevel, studio } from '../../src/studio/state/store.ts';
import { click, drag, fileText, hold, press, rect, refusals, selected, startWith, steps } from '../editor/scripted.ts';
import { projectOf } from '../exports/caves.ts';
import { scratchFolder } from '../support/scratch.ts';
import { studioPicture, TILE, workshop } from './workshop.ts';

const { sheets, pictures } = workshop();
const level = () => currentLevel(studio());
const tiles = () => level().handTiles ?? [];
const places = () => tiles().map(({ x, y }) => `${x},${y}`);
const isByHand = (x, y) => 'hand' in tileSeenAt(studio().project, level(), [x + 0.5, y + 0.5]).tile.by;
const BLOCK = [
  [0, 2],
  [1, 2],
  [2, 2],
];

function begin(more = {}) {
  const project = projectOf([{ name: 'Level', width: 40, height: 24, shapes: [rect('room', 8, 8, 8, 8)], ...more }], {
    sheets,
    pictures,
  });
  startWith(project);
  useTileBrush.setState(useTileBrush.getInitialState(), true);
  press('b');
  chooseBlock('Walls', [[0, 2]]);
}

/** The pixels of some cells, row by row. */
function pixelsOf(left, top, columns, rows) {
  const { data, width } = studioPicture(studio().project, level());
  const all = new Uint32Array(data.buffer);
  return Array.from({ length: rows * TILE }, (_, y) =>
    Array.from({ length: columns * TILE }, (_, x) => all[(top * TILE + y) * width + left * TILE + x]),
  );
}

beforeEach(() => begin());

test('a quick stroke has no gaps, shows in the Tiles view, and is one step; painting it again is none', () => {
  press('1');
  const stroke = [
    [2.5, 5.5],
    [6.5, 5.5],
  ];
  drag(stroke);
  drag(stroke);
  expect(places()).toEqual(['2,5', '3,5', '4,5', '5,5', '6,5']);
  expect(tiles().map(({ material }) => material)).toEqual(['rock', 'rock', 'floor', 'floor', 'floor']);
  expect([studio().view, steps()]).toEqual(['tiles', ['Paint tiles']]);
});

test('Escape takes a stroke back, and one outside the level paints nothing', () => {
  hold([
    [2.5, 5.5],
    [6.5, 5.5],
  ]);
  press('Escape');
  click([-3, 2]);
  expect([tiles(), steps()]).toEqual([[], []]);
});

test('erasing brings back the derived tile, which a bare cell hides', () => {
  const [text, before] = [fileText(), pixelsOf(4, 4, 1, 1)];
  useTileBrush.setState({ layerId: 'cave', paint: 'bare' });
  click([4.5, 4.5]);
  expect(pixelsOf(4, 4, 1, 1)).not.toEqual(before);
  expect(tileSeenAt(studio().project, level(), [4.5, 4.5])).toBeUndefined();
  press('Shift+e');
  click([4.5, 4.5]);
  expect([fileText(), pixelsOf(4, 4, 1, 1)]).toEqual([text, before]);
});

test('a block repeats over a rectangle, whichever way that is dragged', () => {
  chooseBlock('Walls', BLOCK);
  drag(
    [
      [9.5, 6.5],
      [5.5, 5.5],
    ],
    { constrain: true },
  );
  expect(tiles().map(({ tile }) => tile[0])).toEqual([0, 1, 2, 0, 1, 0, 1, 2, 0, 1]);
});

test('a fill stays within a material, and stops at other hand tiles', () => {
  drag([
    [6.5, 0.5],
    [6.5, 20.5],
  ]);
  chooseBlock('Walls', [[1, 2]]);
  useTileBrush.setState({ way: 'fill' });
  click([10.5, 8.5]);
  expect(tiles().filter(({ tile }) => tile[0] === 1)).toHaveLength(5 * 8);
  press('Shift+e');
  click([10.5, 8.5]);
  expect(tiles()).toEqual([]);
});

const mirrored = (rows) => rows.map((row) => row.toReversed());
const turned = (rows) => mirrored(rows[0].map((_, x) => rows.map((row) => row[x])));
const MOVES = {
  x: mirrored,
  y: (rows) => rows.toReversed(),
  z: turned,
  'Shift+z': (rows) => turned(turned(turned(rows))),
};

test.each(['in hand', 'selected'])('tiles %s flip and turn as their pixels would', (where) => {
  chooseBlock('Walls', BLOCK);
  click([20.5, 10.5]);
  let wanted = pixelsOf(19, 10, 3, 1);
  if (where === 'selected') {
    press('v');
    select(tiles().map(({ id }) => id));
  }
  for (const key of ['z', 'x', 'z', 'y', 'Shift+z', 'Shift+z', 'x', 'z']) {
    press(key);
    wanted = MOVES[key](wanted);
    if (where === 'in hand') {
      press('Mod+z');
      click([20.5, 10.5]);
    }
    const isTall = wanted.length > TILE;
    expect(isTall ? pixelsOf(20, 9, 1, 3) : pixelsOf(19, 10, 3, 1), key).toEqual(wanted);
  }
});

test('what is picked up, derived or not, paints the same pixels elsewhere', () => {
  useTileBrush.setState({ layerId: 'cave' });
  click([3.5, 3.5]);
  drag(
    [
      [3.5, 3.5],
      [5.5, 5.5],
    ],
    { alternate: true },
  );
  click([21.5, 11.5]);
  expect(pixelsOf(20, 10, 3, 3)).toEqual(pixelsOf(3, 3, 3, 3));
});

test('tiles move and are copied with their room by whole cells, and give way when it leaves alone', () => {
  click([5.5, 5.5]);
  click([3.5, 5.5]);
  press('v');
  drag([
    [1, 1],
    [14, 14],
  ]);
  expect(selected()).toHaveLength(3);
  drag([
    [8, 8],
    [18.3, 9.4],
  ]);
  expect([places(), level().layers[0].shapes[0].x]).toEqual([['13,6', '15,6'], 18]);
  pasteText(copySelection(), [30, 9]);
  expect(tiles().map(({ x, y }) => isByHand(x, y))).toEqual([true, true, true, true]);
  press('Delete');
  expect(tiles()).toHaveLength(2);

  select(['room']);
  press('Delete');
  expect([isByHand(13, 6), isByHand(15, 6)]).toEqual([true, false]);
  press('Mod+a', 'ArrowDown');
  expect([isByHand(13, 7), isByHand(15, 7)]).toEqual([true, false]);
  press('Mod+z', 'Mod+z');
  expect(isByHand(15, 6)).toBe(true);
});

test('a tile that is moved alone shows on its new material, and costs none that it passes', () => {
  click([5.5, 5.5]);
  const [{ id }] = tiles();
  click([4.5, 5.5]);
  press('v');
  select([id]);
  press('ArrowLeft', 'ArrowLeft');
  expect([places(), isByHand(3, 5)]).toEqual([['3,5', '4,5'], true]);
});

test('with a tileset whose top layer is faint, a first tile still shows as it is', () => {
  const project = workshop();
  project.tilesets[0].layers.push({ ...project.tilesets[0].layers[0], id: 'Shade', name: 'Shade', opacity: 0.2 });
  project.tilesets[0].layers = project.tilesets[0].layers.filter(({ inFront }) => !inFront);
  click([5.5, 5.5]);
  const wanted = pixelsOf(5, 5, 1, 1);
  startWith({ ...project, levels: [project.levels[1]] });
  press('b');
  click([5.5, 5.5]);
  expect(pixelsOf(5, 5, 1, 1)).toEqual(wanted);
});

test('in a level that has no cave art, a tile of its own sheets takes the place of that in hand', () => {
  chooseBlock('cave', [[1, 1]]);
  const project = workshop();
  startWith({ ...project, levels: [project.levels[1]] });
  press('b');
  click([5.5, 5.5]);
  expect(tiles()).toMatchObject([{ sheet: 'Walls' }]);
});

test('tiles are not pasted into a project that lacks their sheet', () => {
  click([5.5, 5.5]);
  press('Mod+a');
  const copied = copySelection();
  startWith({ ...studio().project, sheets: [] });
  expect(() => pasteText(copied)).toThrow('a sheet that this project lacks');
});

test('git merges the work of two branches in different parts of a level', () => {
  for (const y of [1.5, 10.5, 22.5]) click([20.5, y]);
  const folder = scratchFolder();
  const base = fileText();
  const branch = (name, y) => {
    startWith(parseProject(base));
    press('b');
    drag([
      [9.5, y],
      [2.5, y],
    ]);
    writeFileSync(join(folder, name), fileText());
  };
  writeFileSync(join(folder, 'base'), base);
  branch('ours', 5.5);
  branch('theirs', 15.5);
  const merged = execFileSync('git', ['merge-file', '-p', 'ours', 'base', 'theirs'], { cwd: folder, encoding: 'utf8' });
  expect(parseProject(merged).levels[0].handTiles).toHaveLength(3 + 8 + 8);
});

test('more hand tiles than the limit are refused, in an edit and in a file', () => {
  begin({ width: 1000, height: 1000 });
  useTileBrush.setState({ way: 'fill' });
  click([500, 500]);
  expect([refusals, tiles()]).toEqual([['A project holds at most 500,000 hand tiles.'], []]);
  const file = JSON.parse(fileText());
  file.levels[0].handTiles = Array.from({ length: 500_001 }, () => 0);
  expect(() => parseProject(JSON.stringify(file))).toThrow('It has 500,001 hand tiles');
});
