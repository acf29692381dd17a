import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { checkProject } from '../../src/core/index.ts';
import { Game } from '../../src/core/play/movement/game.ts';
import { playRulesOf } from '../../src/core/play/movement/rules.ts';
import { fill, level, marker, project, room, wall } from '../checks/sketch.ts';
import { enter, highest, surroundingsOf } from './player.ts';

/** In pixels, of 16 a cell. The slope rises to the right. */
const SHAPES = {
  slope: ['0,16 16,0 16,16'],
  wedge: ['0,16 16,8 16,16'],
  half: ['0,8 16,8 16,16 0,16'],
  plank: ['0,3 16,3 16,4 0,4'],
  nothing: [],
  art: undefined,
};
const names = Object.keys(SHAPES);
const data = PNG.sync.write(new PNG({ width: 16 * names.length, height: 16 })).toString('base64');
const tiles = names.map((name, column) => ({
  tile: [column, 0],
  collision: SHAPES[name]?.map((polygon) => polygon.split(' ').map((point) => point.split(',').map(Number))),
}));
const art = {
  pictures: [{ id: 'png', mediaType: 'image/png', data }],
  sheets: [{ id: 'sheet', name: 'Slopes', picture: 'png', tileWidth: 16, tileHeight: 16, cellSize: 16, tiles }],
};

const tile = (name, x, y, rest) => ({
  id: `t${x}-${y}`,
  layer: 'details',
  x,
  y,
  sheet: 'sheet',
  tile: [names.indexOf(name), 0],
  ...rest,
});
const tiled = (things, handTiles, settings, rest) =>
  project(level(things, { view: 'side', handTiles, ...rest }), { ...art, ...settings });
const hall = [room(2, 2, 62, 30), marker('start', 5, 29.5)];

test.each([8, 20])(
  'at speed %i a runner keeps their feet on slopes, up and down, whether rock or air lies under the tiles',
  (speed) => {
    const steps = [0, 1, 2, 3];
    const hill = steps.map((step) => wall(10 + step, 29 - step, 19 - step, 30));
    const slopes = steps.flatMap((step) => [
      tile('slope', 10 + step, 29 - step),
      tile('slope', 19 - step, 29 - step, { flipX: true }),
    ]);
    const { hold, motion } = enter(new Game(tiled([...hall, ...hill], slopes, { player: { speed } })));
    hold({}, 0.3);
    for (const x of [1, -1]) {
      const trail = hold({ x }, 20 / speed, () => motion.stance !== 'standing', 120);
      expect(trail).toHaveLength((20 / speed) * 120);
      const groundAt = (at) => Math.min(30, Math.max(26, 40 - (at + 0.3), at - 0.3 + 10));
      for (const { x: at, feet } of trail) expect(Math.abs(feet - groundAt(at)), `at ${at}`).toBeLessThan(0.05);
      expect(highest(trail)).toBeCloseTo(26, 1);
    }
  },
);

test('a shape turns with its tile, and a tile with none changes nothing', () => {
  const corners = (placed, rest) => {
    const mine = tiled([...hall, ...(rest ?? [])], [placed]);
    const around = surroundingsOf(mine.levels[0], playRulesOf(mine));
    const points = [
      [0.3, 0.1],
      [0.7, 0.1],
      [0.9, 0.3],
      [0.9, 0.7],
      [0.7, 0.9],
      [0.3, 0.9],
      [0.1, 0.7],
      [0.1, 0.3],
    ];
    return points.map(([x, y]) => (around.isOpen(10 + x, 10 + y) ? '.' : '#')).join('');
  };
  const wedge = (flips) => corners(tile('wedge', 10, 10, flips));
  expect(
    [{}, { flipX: true }, { flipY: true }, { flipDiagonal: true }, { flipDiagonal: true, flipX: true }].map(wedge),
  ).toEqual(['...###..', '....###.', '###.....', '..###...', '.....###']);
  const rock = [wall(10, 10, 11, 11)];
  expect([corners(tile('art', 10, 10)), corners(tile('art', 10, 10), rock)]).toEqual(['........', '########']);
  expect(corners(tile('nothing', 10, 10), rock)).toBe('........');
});

test('the shapes of tiles that rules place count too, unless their layer is hidden or the style is smooth', () => {
  const pattern = [{ at: [0, 0], is: ['moss'] }];
  const groups = [{ id: 'group', rules: [{ id: 'rule', sheet: 'sheet', pattern, choices: [{ tiles: [[2, 0]] }] }] }];
  const feetWith = (layer, style) => {
    const tilesets = [{ id: 'own', name: 'Own', layers: [{ id: 'layer', groups, ...layer }] }];
    const things = [...hall, fill('moss', 7, 29, 30, 30)];
    const { hold, feet } = enter(new Game(tiled(things, [], { tilesets, style }, { tileset: 'own' })));
    hold({ x: 1 }, 1);
    return Math.round(feet() * 10) / 10;
  };
  expect([feetWith({}, 'tiles'), feetWith({ hidden: true }, 'tiles'), feetWith({}, 'smooth')]).toEqual([29.5, 30, 30]);
});

test.each([
  ['half', 0.4, [], true],
  ['half', 0.6, [], false],
  ['plank', 0.6, [], true],
  ['plank', 0.9, [], false],
  ['nothing', 0.9, [wall(15, 10, 16, 11)], true],
  ['art', 0.9, [wall(15, 10, 16, 11)], false],
])('past the tile “%s”, the checks let a player %f wide go exactly when Play does', (name, width, more, passes) => {
  const things = [room(2, 10, 30, 11), marker('start', 5, 10.5), marker('exit', 25.5, 10.5), ...more];
  const mine = tiled(things, [tile(name, 15, 10)], { player: { width } }, { view: 'top' });
  const { hold, events } = enter(new Game(mine));
  hold({ x: 1 }, 4);
  expect([events.length > 0, checkProject(mine).problems.length === 0]).toEqual([passes, passes]);
});
