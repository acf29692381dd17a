import { describe, expect, test } from 'vitest';
import { checkProject } from '../../src/core/index.ts';
import { level, marker, passage, project, room, wall } from './sketch.ts';

const [west, middle, east] = [room(2, 4, 14, 16), room(24, 4, 36, 16), room(46, 4, 58, 16)];
const start = marker('start', 5.5, 10.5);
const hall = passage(3, [8, 10.5], [30, 10.5]);
const longHall = passage(3, [8, 10.5], [52, 10.5]);
const door = (x, key, rest = { width: 1, height: 5 }) => marker('door', x, 10.5, { fields: { key: key.id }, ...rest });
const near = (kind, x, y, words = '', within = 1) => ({
  kind,
  x: expect.toSatisfy((at) => Math.abs(at - x) <= within),
  y: expect.toSatisfy((at) => Math.abs(at - y) <= within),
  message: expect.stringContaining(words),
});

describe.each(['tiles', 'smooth'])('in the %s style', (style) => {
  const check = (things, settings = {}, rest = {}) =>
    checkProject(project(level(things, rest), { style, ...settings })).problems;
  const large = { player: { width: 2, height: 3 } };

  test('a marker in rock is buried, and one beside the rock is not', () => {
    const gem = marker('item', 14.5, 10, { name: 'Gem' });
    expect(check([west, start, gem])).toEqual([
      {
        level: 'Mine',
        levelId: expect.any(String),
        kind: 'buried',
        x: 14.5,
        y: 10,
        markerId: gem.id,
        message: 'The item “Gem” is buried in rock.',
      },
    ]);
    expect(check([west, start, { ...gem, x: 13.5 }])).toEqual([]);
    expect(check([west, start, { ...gem, x: -3 }])).toMatchObject([near('buried', -3, 10, 'outside the level')]);
  });

  test('a note, a marker on the floor and a rectangle partly in the open are not buried', () => {
    const fine = [marker('note', 30, 30), marker('enemy', 8, 16), marker('trap', 16, 10, { width: 6, height: 2 })];
    expect(check([west, start, ...fine])).toEqual([]);
    expect(check([west, start, marker('trap', 18, 10, { width: 6, height: 2 })])).toMatchObject([
      near('buried', 18, 10),
    ]);
  });

  test('a buried start is one problem, and does not make the rest unreachable', () => {
    expect(check([west, marker('start', 30, 30), marker('exit', 8, 8)])).toMatchObject([near('buried', 30, 30)]);
  });

  test('a room and its marker are unreachable until a passage joins them', () => {
    const exit = marker('exit', 33, 6);
    expect(check([west, middle, start, exit])).toMatchObject([
      near('unreachable', 33, 6, 'The exit cannot be reached from the start.'),
      near('unreachable', 30, 10, 'A room of 144 cells is sealed off from the start.'),
    ]);
    expect(check([west, middle, start, exit, hall])).toEqual([]);
    expect(check([west, middle, start, exit, marker('start', 30, 10)])).toMatchObject([
      { markerId: exit.id, message: expect.stringContaining('first start') },
    ]);
  });

  test('a wall seals a pocket, unless it is a scrap or is marked as meant', () => {
    const sealed = [west, wall(10, 0, 12, 20), start];
    expect(check(sealed)).toMatchObject([near('unreachable', 13, 10, 'A pocket of 24 cells')]);
    expect(check([...sealed, marker('item', 13, 14), marker('pocket', 13, 5)])).toEqual([]);
    expect(check([...sealed, marker('pocket', 5, 5)])).toHaveLength(1);
    expect(check([west, wall(12, 0, 13, 6), wall(12, 5, 15, 6), start])).toEqual([]);
  });

  test('a rectangular pocket marker excuses what it covers', () => {
    const ore = [marker('item', 30, 30), marker('item', 40, 30)];
    expect(check([west, start, ...ore, marker('pocket', 30, 30, { width: 6, height: 6 })])).toMatchObject([
      near('buried', 40, 30),
    ]);
  });

  test('with no start, reach is measured from the largest space', () => {
    expect(check([room(2, 2, 6, 6), middle])).toMatchObject([near('unreachable', 4, 4, 'from the main cave')]);
    expect(check([])).toEqual([]);
  });

  test('a gap is narrow for a large player, and not when it is widened to their size', () => {
    expect(check([west, middle, start, passage(1, [8, 10.5], [30, 10.5])], large)).toMatchObject([
      near('narrow', 19, 10.5, '2×2'),
    ]);
    expect(check([west, middle, start, passage(2, [8, 10], [30, 10])], large)).toEqual([]);
    expect(check([west, middle, start, passage(1, [8, 10.5], [30, 10.5])])).toEqual([]);
  });

  test('a side view uses the height of the player', () => {
    const things = [west, middle, start, passage(2, [8, 10], [30, 10])];
    expect(check(things, large, { view: 'side' })).toMatchObject([near('narrow', 19, 10, '2×3')]);
  });

  test('each gap of a chain is found at its pinch, and what lies beyond is unreachable', () => {
    const pinches = [wall(16, 0, 17, 11), wall(43, 10, 44, 20)];
    const things = [west, middle, east, longHall, ...pinches, start, marker('exit', 52, 6)];
    expect(check(things, large)).toMatchObject([
      near('narrow', 16.5, 11.5),
      near('narrow', 43.5, 9.5),
      near('unreachable', 52, 6, 'too narrow'),
    ]);
    expect(check([...things, marker('pocket', 30, 10), marker('pocket', 52, 10)], large)).toEqual([]);
  });

  test('a pinched passage is narrow even with a way round, and a walled one or a pillar is not', () => {
    const loop = [west, middle, hall, passage(3, [8, 10], [8, 32], [30, 32], [30, 10]), start];
    expect(check([...loop, wall(18, 0, 20, 11)], large)).toMatchObject([near('narrow', 19, 11.5, 'a way round')]);
    expect(check([...loop, wall(18, 0, 20, 14)], large)).toEqual([]);
    expect(check([...loop, wall(27, 8, 30, 13)], large)).toEqual([]);
  });

  test('a start with no room for the player is narrow', () => {
    const things = [west, passage(1, [8, 10.5], [30, 10.5]), marker('start', 25.5, 10.5)];
    expect(check(things, large)).toMatchObject([near('narrow', 25.5, 10.5, 'no room')]);
  });

  test('tiles and outlines disagree about a crack between tile centres, and about a thin wall', () => {
    const starts = [start, marker('start', 30, 10)];
    expect(check([west, middle, ...starts, passage(0.8, [8, 10], [30, 10])])).toMatchObject([
      near('mismatch', 19, 10, 'shut in the tiles'),
    ]);
    expect(check([west, middle, ...starts, passage(1, [8, 10], [30, 10])])).toEqual([]);
    expect(check([west, middle, hall, ...starts, wall(17.7, 0, 18.3, 20)])).toMatchObject([
      near('mismatch', 18, 10.5, 'open in the tiles', 1.5),
    ]);
    expect(check([west, middle, hall, ...starts, wall(17.5, 0, 18.5, 20)])).toEqual([]);
  });

  test('a key is locked behind its door, and not in front of it or with a way round', () => {
    const key = marker('key', 30, 6, { name: 'Brass' });
    const things = [west, middle, hall, start, door(19.5, key)];
    expect(check([...things, key])).toMatchObject([near('locked', 30, 6, 'The key “Brass” is behind its own door.')]);
    expect(check([...things, { ...key, x: 10 }])).toEqual([]);
    expect(check([...things, key, passage(2, [8, 14], [8, 30], [30, 30], [30, 14])])).toEqual([]);
  });

  describe('a door', () => {
    const key = marker('key', 10, 6);
    const checkWith = (...things) => check([west, middle, hall, start, key, ...things]);
    const pointAt = (x, y) => door(x, key, { y });

    test('is bypassed if it leaves a gap, and not if it spans the passage', () => {
      const point = pointAt(19.5, 10.5);
      expect(checkWith(point)).toMatchObject([{ ...near('bypass', 19.5, 10.5, 'round the door'), markerId: point.id }]);
      const across = { width: 1, height: 3 };
      expect(checkWith(door(19.5, key, across))).toEqual([]);
      expect(checkWith(door(19.5, key, { ...across, y: 11.5 }))).toMatchObject([{ kind: 'bypass' }]);
      const sunk = [room(19, 12, 20, 13), door(19.5, key, { ...across, y: 13.5 })];
      expect(checkWith(...sunk), 'moved into a dent in the wall').toMatchObject([{ kind: 'bypass' }]);
      expect(checkWith(door(30, key, across)), 'moved into a room').toMatchObject([{ kind: 'bypass' }]);
      expect(checkWith(point, marker('pocket', 19.5, 10.5))).toEqual([]);
    });

    test('is not bypassed by a gap that the player does not fit, or that other doors close', () => {
      const things = [west, middle, hall, start, key, pointAt(19.5, 10.5)];
      expect(check(things, { player: { width: 1.5 } })).toEqual([]);
      expect(checkWith(pointAt(19.5, 9.5), pointAt(19.5, 10.5), pointAt(19.5, 11.5))).toEqual([]);
      expect(checkWith(pointAt(19.5, 9.5), pointAt(19.5, 10.5))).toHaveLength(2);
    });

    test('may stand at a dead end, or over what it guards', () => {
      expect(checkWith(room(7, 14, 10, 24), door(8.5, key, { y: 23.5, width: 3, height: 1 }))).toEqual([]);
      const cage = door(30.5, key, { width: 3, height: 3 });
      expect(checkWith(cage, marker('item', 30.5, 10.5))).toEqual([]);
      expect(checkWith(cage, marker('item', 32.5, 10.5))).toMatchObject([{ kind: 'bypass' }]);
    });

    test('in a side view is bypassed only if the player can jump it', () => {
      const things = [room(2, 2, 40, 20), start, key, door(30.5, key, { y: 18, width: 1, height: 4 })];
      expect(check(things, { player: { jump: 3 }, checkJumps: false }, { view: 'side' })).toEqual([]);
      expect(check(things, { player: { jump: 5 }, checkJumps: false }, { view: 'side' })).toMatchObject([
        { kind: 'bypass' },
      ]);
    });
  });

  test('only the key at the root of a chain is blamed, and both of a pair that lock each other away', () => {
    const [a, b] = [marker('key', 52, 6), marker('key', 55, 6)];
    expect(check([west, middle, east, longHall, start, a, b, door(19.5, a), door(41.5, b)])).toHaveLength(2);
    expect(
      check([west, middle, east, longHall, start, a, { ...b, x: 30 }, door(19.5, a), door(41.5, b)]),
    ).toMatchObject([near('locked', 52, 6)]);

    const between = [west, middle, east, longHall, marker('start', 30, 10), door(19.5, a), door(41.5, b)];
    expect(check([...between, a, { ...b, x: 6 }])).toMatchObject([
      { message: expect.stringContaining('never') },
      { kind: 'locked' },
    ]);
    expect(check([...between, { ...a, x: 30 }, { ...b, x: 6 }])).toEqual([]);
  });

  test('a buried key is not also locked', () => {
    const key = marker('key', 30, 30);
    expect(check([west, middle, hall, start, key, door(19.5, key)])).toMatchObject([near('buried', 30, 30)]);
  });

  test('a key is locked in a level whose only exit is behind its door', () => {
    const key = marker('key', 10, 6);
    const depths = level([west, marker('start', 5, 5), key], { name: 'Depths' });
    const problemsWithExitAt = (x) => {
      const exit = marker('exit', x, 6, { fields: { level: depths.id } });
      return checkProject(project([level([west, middle, hall, start, door(19.5, key), exit]), depths], { style }))
        .problems;
    };
    expect(problemsWithExitAt(30)).toMatchObject([{ ...near('locked', 10, 6, 'its own door'), level: 'Depths' }]);
    expect(problemsWithExitAt(10)).toEqual([]);
  });
});

test('the style decides what is open', () => {
  const mine = level([west, middle, start, passage(0.9, [8, 10], [30, 10])]);
  const kindsIn = (style) => checkProject(project(mine, { style })).problems.map(({ kind }) => kind);
  expect(kindsIn('tiles')).toEqual(['unreachable', 'mismatch']);
  expect(kindsIn('smooth')).toEqual(['mismatch']);
});

test('a reference is broken when its target is gone, and not when it is empty', () => {
  const check = (things, rest) => checkProject(project(level([west, start, ...things], rest))).problems;
  const exitTo = (target) => marker('exit', 10, 6, { fields: { level: target } });
  expect(check([exitTo('gone')])).toMatchObject([near('reference', 10, 6, 'missing level')]);
  expect(check([exitTo('here'), exitTo(null)], { id: 'here' })).toEqual([]);
  expect(check([middle, hall, door(19.5, { id: 'gone' })])).toMatchObject([
    near('reference', 19.5, 10.5, 'missing marker'),
  ]);
  const placements = [{ id: 'placed', source: 'gone', x: 9, y: 9, width: 4, height: 4 }];
  expect(check([], { placements })).toMatchObject([near('reference', 9, 9, 'city or tower')]);
});

test('the notes say that gravity is ignored in a side view whose jumps are not checked', () => {
  const notesFor = (view) => checkProject(project(level([west, start], { view }), { checkJumps: false })).notes;
  expect(notesFor('side')).toEqual([expect.stringContaining('ignores gravity')]);
  expect(notesFor('top')).toEqual([]);
});

test('a passage that runs a billion cells out of the level is checked at once', () => {
  const mine = level([west, start, passage(3, [-1e9, 10], [1e9, 10])]);
  expect(checkProject(project(mine, { style: 'smooth' })).problems).toEqual([]);
});
