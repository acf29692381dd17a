import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkProject, createChecker, parseProject, solveProject } from '../../src/core/index.ts';
import { fill, level, marker, project, room, wall } from './sketch.ts';
import { freshRun, wins } from './worlds.ts';

const read = (path) => parseProject(readFileSync(path, 'utf8'));
const FAULTS = join(import.meta.dirname, '../../../shared/faults');

/** The verdict, and then each problem. A route that does not replay is an error. */
function judge(game) {
  const { verdict, route } = solveProject(game);
  if (wins(game, route) !== (verdict === 'proved')) throw new Error('The route does not replay.');
  return [verdict, ...checkProject(game).problems.map(({ kind, message }) => `${kind}: ${message}`)];
}
const saying = (text) => expect.stringContaining(text);

describe.each(['tiles', 'smooth'])('in the %s style', (style) => {
  const materials = [{ name: 'ice', behaviour: 'solid', needs: 'heat' }];
  const game = (levels, rest = {}) => project(levels, { style, materials, ...rest });
  const side = (things, rest = {}) => level(things, { view: 'side', ...rest });
  const [hall, start, exit] = [room(2, 4, 60, 20), marker('start', 5, 19), marker('exit', 56, 19.5)];
  const door = (x, key, y = 12, height = 16) =>
    marker('door', x + 0.5, y, { width: 1, height, fields: { key: key.id } });
  const ability = (x, fields, y = 19.5) => marker('ability', x, y, { fields });

  test('a ledge that is too high says by how much, and a ladder, water, a link or an ability gets up it', () => {
    const cliff = [hall, start, wall(30, 15, 60, 20), marker('exit', 56, 14.5)];
    expect(judge(game(side(cliff)))).toEqual(['impossible', saying('1.5 cells too high')]);
    expect(checkProject(game(side(cliff))).problems[0].gap.to[0]).toBeCloseTo(30, 0);
    const top = marker('note', 33, 14);
    const link = marker('link', 27, 19.5, { fields: { to: top.id, needs: 'rope' } });
    for (const help of [
      [fill('ladder', 29, 15, 30, 20)],
      [fill('water', 20, 16, 30, 20)],
      [fill('platform', 24, 17, 28, 18)],
      [ability(10, { jump: 5.5 })],
      [ability(10, { airJumps: 1 })],
      [top, link, ability(10, { grants: 'rope' })],
    ]) {
      expect(judge(game(side([...cliff, ...help])))).toEqual(['proved']);
    }
    expect(judge(game(side([...cliff, top, link])))[0]).toBe('impossible');
    expect(judge(game(side(cliff), { checkJumps: false }))).toEqual(['impossible']);
  });

  test('between what is proved and what is ruled out, a jump is tight and no problem', () => {
    const tight = game(side([hall, start, wall(30, 16, 60, 20), marker('exit', 56, 15.5)]), {
      player: { jump: style === 'tiles' ? 3.7 : 3.45 },
    });
    expect(judge(tight)).toEqual(['unproved']);
    expect(solveProject(tight).tight).toMatchObject([{ y: expect.closeTo(15.5, 0) }]);
  });

  test('a deep pit is a trap, unless it is meant or a hazard sends the player back; a wide one cannot be crossed', () => {
    const things = [hall, start, exit, room(20, 19, 24, 34)];
    expect(judge(game(side(things)))).toEqual(['proved', saying('trap: The player can get in here')]);
    expect(judge(game(side([...things, marker('pocket', 22, 33)])))).toEqual(['proved']);
    expect(judge(game(side([...things, fill('lava', 20, 32, 24, 34)])))).toEqual(['proved']);
    const wide = [room(20, 19, 30, 34), fill('lava', 20, 32, 30, 34)];
    expect(judge(game(side([...things, ...wide])))).toEqual(['impossible', saying('too wide')]);
    expect(judge(game(side([hall, exit, things[3], marker('start', 22, 33)])))).toEqual([
      'impossible',
      saying('10.5 cells too high'),
    ]);
  });

  test('a drop before its key is a trap, and a key down a pit opens nothing', () => {
    const key = marker('key', 4, 9.5, { name: 'Brass' });
    const things = [hall, wall(2, 10, 20, 20), marker('start', 10, 9), exit];
    expect(judge(game(side([...things, key, door(40, key)])))).toEqual(['proved', saying('without the key “Brass”')]);
    const sunk = marker('key', 31, 33.5);
    expect(judge(game(side([...things, room(30, 19, 33, 34), sunk, door(40, sunk)])))).toEqual([
      'impossible',
      saying('locked'),
    ]);
  });

  test.each(['top', 'side'])('from the %s, the route tells the order, and what can be skipped', (view) => {
    const [key, spare, heat] = [marker('key', 30, 19.5), marker('key', 3, 19.5), ability(10, { grants: 'heat' })];
    const things = [
      hall,
      start,
      exit,
      key,
      spare,
      heat,
      wall(20, 4, 22, 20, { material: 'ice' }),
      door(40, key),
      door(58, spare),
    ];
    const mine = game(level(things, { view }));
    const { order, skipped } = solveProject(mine);
    expect(judge(mine)).toEqual(['proved']);
    expect(order).toMatchObject([heat, key].map(({ id }) => ({ markerId: id, need: 'needed' })));
    expect(skipped).toMatchObject([{ markerId: spare.id }]);
    const openers = createChecker()
      .reach(mine, mine.levels[0].id)
      .patches.filter(({ bounds }) => bounds.minX > 39 && bounds.maxX < 42);
    expect(openers.map(({ opener }) => opener)).toContain(key.id);
  });

  test.each(['top', 'side'])(
    'from the %s, the player walks over a shared edge and back, and arrives at a marker',
    (view) => {
      const [key, landing] = [marker('key', 10, 19.5), marker('note', 40, 19)];
      const west = level(
        [
          room(2, 19, 70, 20),
          marker('start', 50, 19.5),
          door(30, key, 19.5, 1),
          marker('exit', 5, 19.5, { fields: { to: landing.id } }),
        ],
        { view, world: { x: 0, y: 0 } },
      );
      const east = (x) => level([room(-5, 16, 20, 20), key], { view, world: { x, y: 0 } });
      const last = level([room(30, 4, 60, 20), landing, exit], { view });
      const joined = game([west, east(64), last]);
      expect(judge(joined)).toEqual(['proved']);
      expect(
        solveProject(joined).trail.map(({ levelId }) => joined.levels.findIndex(({ id }) => id === levelId)),
      ).toEqual([0, 1, 0, 2]);
      expect(judge(game([west, east(65), last]))).toEqual(['impossible', saying('locked')]);
    },
  );

  test('a jump carries on through the top of a level, and no higher than it would have', () => {
    const stacked = (depth) =>
      game([
        side([room(10, -5, 14, depth), marker('start', 12, depth - 0.5)], { world: { x: 0, y: 40 } }),
        side([room(2, 30, 60, 39), room(10, 35, 14, 45), marker('exit', 50, 38.5)], { world: { x: 0, y: 0 } }),
      ]);
    expect(judge(stacked(2))).toEqual(['proved']);
    expect(judge(stacked(5))).toEqual(['impossible', saying('unreachable')]);
  });

  test('a meant room keeps no key, solid rock is no level, and no ending is no proof', () => {
    const key = marker('key', 10, 30);
    const vault = [room(5, 26, 15, 34), key, marker('pocket', 7, 28)];
    expect(judge(game(level([hall, start, exit, door(30, key), ...vault])))).toEqual([
      'impossible',
      saying('can never be opened'),
    ]);
    const rock = level([]);
    const onward = marker('exit', 56, 19.5, { fields: { level: rock.id } });
    expect(judge(game([level([hall, start, onward]), rock]))).toEqual(['endless', saying('no room')]);
    expect(judge(game(level([hall, start])))).toEqual(['endless']);
  });
});

test('an air jump is as high as the first', () => {
  const things = [
    room(2, 2, 20, 30),
    marker('start', 5, 29.5),
    marker('ability', 5, 29.5, { fields: { airJumps: 1 } }),
  ];
  const run = freshRun(project(level(things, { view: 'side' })));
  const hold = (jump, steps) =>
    Array.from({ length: steps }, () => (run.step({ x: 0, y: 0, jump }), run.visit.motion.y));
  const floor = hold(false, 30).at(-1);
  const heights = [1, 2, 3].flatMap(() => [...hold(true, 41), ...hold(false, 1)]);
  expect(floor - Math.min(...heights)).toBeCloseTo(7, 1);
});

test('twenty keys in any order are solved, and the notes say what was left unproved', () => {
  const keys = Array.from({ length: 20 }, (_, at) => marker('key', 4 + 2 * (at % 8), 4 + 3 * (at >> 3)));
  const doors = keys.map(({ id }, at) => marker('door', 20.5 + at, 10, { width: 1, height: 16, fields: { key: id } }));
  const game = project(
    level([room(2, 2, 63, 18), marker('start', 2.5, 2.5), marker('exit', 62, 10), ...keys, ...doors]),
  );
  const { verdict, route, notes } = solveProject(game);
  expect([verdict, wins(game, route), notes]).toEqual(['proved', true, [saying('too many orders')]]);
});

test("format 1's own `ability`, `link` and `to` keep their names and do nothing", () => {
  const goal = marker('exit', 50, 10);
  const things = [
    room(2, 4, 20, 16),
    room(40, 4, 60, 16),
    marker('start', 5, 10),
    goal,
    marker('link', 10, 10, { fields: { to: goal.id } }),
  ];
  const [old, fresh] = [1, 2].map((version) => project(level(things), { version }));
  expect([old, fresh].map((each) => solveProject(each).verdict)).toEqual(['impossible', 'proved']);
  expect([old.checkJumps, old.levels[0].markers]).toEqual([false, fresh.levels[0].markers]);
});

test.each(globSync(join(import.meta.dirname, '../../resources/examples/*.karst')))(
  '%s is proved, with no problem',
  (path) => {
    expect(judge(read(path))).toEqual(['proved']);
  },
);

test.skipIf(!existsSync(FAULTS))(
  'the games that passed the first checks unfinishable are caught (needs ../shared)',
  () => {
    expect(judge(read(join(FAULTS, 'one-way.karst')))).toEqual(['impossible', saying('can never be opened')]);
    expect(judge(read(join(FAULTS, 'two-starts.karst')))).toEqual(['impossible', saying('first start')]);
    expect(judge(read(join(FAULTS, 'exit-in-the-way.karst')))).toContainEqual(saying('an exit is in the way'));
  },
);
