import { describe, expect, test } from 'vitest';
import { hash } from '../../src/core/base/hash.ts';
import { checkProject } from '../../src/core/index.ts';
import { Game } from '../../src/core/play/movement/game.ts';
import { rockPolygons } from '../../src/core/scene/smooth/rock-polygons.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { simplifyRegions } from '../../src/core/terrain/outlines/simplify.ts';
import { scatteredLevel } from '../bench/levels.ts';
import { encloses, level, marker, passage, polygon, project, room, wall } from '../checks/sketch.ts';
import { enter, highest, surroundingsOf } from './player.ts';

describe.each(['tiles', 'smooth'])('in the %s style', (style) => {
  const play = (things, settings = {}, rest = {}) =>
    enter(new Game(project(level(things, rest), { style, ...settings })));
  const run = (things, settings) => {
    const played = play([room(2, 2, 62, 30), ...things], settings, { view: 'side' });
    played.hold({}, 0.5);
    return played;
  };
  const start = marker('start', 5.5, 10.5);
  const rooms = [room(2, 4, 14, 16), room(24, 4, 36, 16)];
  const onFloor = marker('start', 5, 29.5);

  test('a walker goes at their speed, no faster on a diagonal, and stops at a wall', () => {
    const { motion, hold } = play([room(2, 2, 40, 38), start]);
    hold({ x: 1 }, 1);
    expect(motion.x - 5.5).toBeCloseTo(7.7, 1);
    const [x, y] = [motion.x, motion.y];
    hold({ x: 1, y: 1 }, 1);
    expect(Math.hypot(motion.x - x, motion.y - y)).toBeCloseTo(8, 0);
    hold({ x: 1 }, 4);
    expect(motion.x).toBeCloseTo(40 - 0.3, 1);
  });

  test('a walker slides along a wall, and is led into a doorway of exactly their size', () => {
    const sliding = play([room(2, 10, 40, 20), start]);
    sliding.hold({ x: 1, y: -1 }, 2);
    expect(sliding.motion.x).toBeGreaterThan(17);
    const { motion, hold } = play([...rooms, room(10, 10, 30, 11), marker('start', 5, 10.83)], {
      player: { width: 1 },
    });
    hold({ x: 1 }, 4);
    expect(motion.x).toBeGreaterThan(30);
  });

  test('a walker gets through a rough, thin passage at any angle by heading for its end', () => {
    for (let seed = 0; seed < 24; seed++) {
      const [x, y] = [20 + 15 * Math.cos(seed), 20 + 15 * Math.sin(seed)];
      const way = { ...passage(1.5, [20, 20], [x, y]), roughness: 0.7, seed };
      const { motion, hold } = play([way, marker('start', 20, 20)]);
      const toward = (gap) => (Math.abs(gap) > 0.3 ? Math.sign(gap) : 0);
      for (let tick = 1; tick <= 100; tick++) {
        const share = Math.min(1, tick / 70);
        hold({ x: toward(20 + (x - 20) * share - motion.x), y: toward(20 + (y - 20) * share - motion.y) }, 0.05);
      }
      expect(Math.hypot(motion.x - x, motion.y - y), `seed ${seed}`).toBeLessThan(1);
    }
  });

  test.each([1.9, 2, 2.2])('a player %f wide passes a gap of 2 exactly when the checks say so', (width) => {
    const things = [...rooms, room(10, 10, 30, 12), marker('start', 6, 11)];
    const { motion, hold } = play(things, { player: { width } });
    hold({ x: 1 }, 4);
    const { problems } = checkProject(project(level(things), { style, player: { width } }));
    expect([motion.x > 24, problems.length === 0]).toEqual([width <= 2, width <= 2]);
  });

  test('a player who is widened beside a locked door stays outside it', () => {
    const key = marker('key', 30, 6);
    const door = marker('door', 19.5, 10.5, { width: 1, height: 3, fields: { key: key.id } });
    const before = new Game(project(level([...rooms, passage(3, [8, 10.5], [30, 10.5]), start, key, door]), { style }));
    const { motion, hold } = enter(before);
    hold({ x: 1 }, 3);
    const game = new Game(project(before.project.levels[0], { style, player: { width: 1.5 } }), before);
    const wider = enter(game, game.levels[0], [motion.x, motion.y]);
    wider.hold({ x: 1 }, 1);
    expect(game.opened.size).toBe(0);
    expect(wider.motion.x).toBeCloseTo(19 - 0.75, 1);
  });

  test('a door stops the player until they have its key', () => {
    const key = marker('key', 3.5, 10.5);
    const door = marker('door', 19.5, 10.5, { width: 1, height: 3, fields: { key: key.id } });
    const { motion, hold, events } = play([...rooms, passage(3, [8, 10.5], [30, 10.5]), start, key, door]);
    hold({ x: 1 }, 3);
    expect(motion.x).toBeCloseTo(19 - 0.3, 1);
    hold({ x: -1 }, 3);
    hold({ x: 1 }, 5);
    expect(motion.x).toBeGreaterThan(35);
    expect(events.map((event) => [event.type, event.marker.id])).toEqual([
      ['locked', door.id],
      ['took', key.id],
      ['opened', door.id],
    ]);
  });

  test.each([30, 60, 144])('a held jump rises as far as the setting at %i frames a second, and a tap less', (rate) => {
    const { hold, feet } = run([onFloor], { player: { jump: 4 } });
    expect(feet()).toBeCloseTo(30, 1);
    expect(30 - highest(hold({ jump: true }, 1.5, undefined, rate))).toBeCloseTo(4, 1);
    hold({}, 0.1);
    expect(30 - highest([...hold({ jump: true }, 0.03), ...hold({}, 1)])).toBeLessThan(2);
  });

  test('a jump counts just after an edge and just before landing, and not in mid-air', () => {
    const jumpsAfter = (seconds) => {
      const { motion, hold } = run([wall(0, 20, 10, 30), marker('start', 5, 19.5)]);
      hold({ x: 1 }, 2, () => motion.x > 10.3);
      hold({ x: 1 }, seconds);
      return highest(hold({ jump: true }, 0.5)) < 19;
    };
    expect([jumpsAfter(0.05), jumpsAfter(0.2)]).toEqual([true, false]);
    const jumpsFrom = (height) => {
      const { hold, feet } = play([room(2, 2, 62, 30), start], {}, { view: 'side' });
      hold({}, 2, () => feet() > 30 - height);
      hold({ jump: true }, 2, () => feet() > 29.5);
      return highest(hold({ jump: true }, 1)) < 27;
    };
    expect([jumpsFrom(2), jumpsFrom(8)]).toEqual([true, false]);
  });

  test('a jump that nearly makes a ledge, or just clips an overhang, gets past', () => {
    const landingAfter = (jump) => {
      const { hold, feet } = run([wall(10, 26, 30, 30), marker('start', 9.6, 29.5)], { player: { jump } });
      hold({ x: 1, jump: true }, 1);
      return Math.round(feet());
    };
    expect([3.85, 3.5].map(landingAfter)).toEqual([26, 30]);
    const { hold } = run([wall(10, 20, 30, 28), marker('start', 9.9, 29.5)]);
    expect(highest(hold({ jump: true }, 1))).toBeCloseTo(26.5, 1);
  });

  test('a runner goes up and down a hill of 45 degrees without a jump', () => {
    const { motion, hold } = run([polygon('wall', [10, 30], [20, 20], [22, 20], [32, 30]), onFloor]);
    expect(highest(hold({ x: 1 }, 4.5))).toBeCloseTo(20, 0);
    expect(motion.x).toBeGreaterThan(38);
  });

  test('a runner crosses a rough floor without a jump', () => {
    for (let seed = 0; seed < 10; seed++) {
      const { motion, hold } = play(
        [room(2, 2, 62, 30, { roughness: 0.6, seed }), marker('start', 6, 25)],
        {},
        { view: 'side' },
      );
      hold({ x: 1 }, 7);
      expect(motion.x, `seed ${seed}`).toBeGreaterThan(56);
    }
  });

  test('a ledge takes a jump, and a wall higher than the jump cannot be climbed', () => {
    const { motion, hold, feet } = run([wall(10, 27, 20, 30), wall(20, 22, 30, 30), onFloor]);
    hold({ x: 1 }, 2);
    expect(motion.x).toBeCloseTo(9.7, 1);
    for (let tries = 0; tries < 6; tries++) {
      hold({ x: 1, jump: true }, 0.5);
      hold({ x: 1 }, 0.5);
    }
    expect([motion.x, feet()]).toEqual([expect.closeTo(19.7, 1), expect.closeTo(27, 0)]);
  });

  test.each(['top', 'side'])('random keys never take the fastest player into rock in a %s view', (view) => {
    for (let seed = 0; seed < 6; seed++) {
      const drawn = { ...scatteredLevel({ side: 48, count: 40, roughness: 0.8, seed }), view };
      const game = new Game(project(drawn, { style, player: { width: 0.25 + seed / 4, speed: 40, jump: 12 } }));
      const collision = surroundingsOf(drawn, game.project);
      const { motion, hold } = enter(game);
      const places = new Set();
      for (let turn = 0; turn < 80; turn++) {
        const [x, y, jump] = [0, 1, 2].map((axis) => Math.floor(3 * hash(seed, turn, axis)) - 1);
        hold({ x, y, jump: jump > 0 }, 0.2, undefined, turn % 2 ? 10 : 60);
        expect(collision.isOpen(motion.x, motion.y), `seed ${seed}`).toBe(true);
        places.add(`${motion.x} ${motion.y}`);
      }
      expect(places.size).toBeGreaterThan(20);
    }
  });

  test('a drop in rock lands in the nearest room, and a level with none is refused', () => {
    const game = new Game(project(level([...rooms, start]), { style }));
    expect(enter(game, undefined, [30, 9]).motion).toMatchObject({ x: 30, y: 9 });
    expect(enter(game, undefined, [30.5, 30]).motion).toMatchObject({ x: 30.5, y: 15.5 });
    expect(() => play([])).toThrow('“Mine” has no room for the player. Paint');
    const layers = [{ id: 'hidden', name: 'Halls', hidden: true, shapes: rooms }];
    expect(() => enter(new Game(project(level([], { layers }), { style })))).toThrow('Show the layer “Halls”');
  });
});

describe('on smooth slopes', () => {
  const runAmong = (...things) => enter(new Game(project(level(things, { view: 'side' }), { style: 'smooth' })));
  const run = (...things) => runAmong(room(2, 2, 62, 30), ...things);

  test('a runner stands still on a gentle one, and keeps their feet on it downhill', () => {
    const { motion, hold } = run(polygon('wall', [2, 10], [22, 30], [2, 30]), marker('start', 6, 12));
    hold({}, 2);
    expect(motion.x).toBe(6);
    for (const { x, feet } of hold({ x: 1 }, 1.5)) expect(feet).toBeCloseTo(x - 0.3 + 8, 1);
  });

  test('a runner who is wedged under a sloping roof can run back out', () => {
    const { motion, hold } = runAmong(polygon('room', [10, 10], [30, 20], [30, 19.5], [10, 5]), marker('start', 12, 9));
    hold({ x: 1 }, 4);
    expect(motion.x).toBeGreaterThan(25);
    hold({ x: -1 }, 4);
    expect(motion.x).toBeLessThan(12);
  });

  test('a runner who falls into a slanting crack can jump', () => {
    const { motion, hold, feet } = runAmong(
      polygon('room', [20, 5], [30, 25], [30.3, 25], [25, 5]),
      marker('start', 23, 7),
    );
    hold({}, 3);
    const bottom = feet();
    expect(motion.y).toBeGreaterThan(18);
    expect(highest(hold({ jump: true }, 0.5))).toBeLessThan(bottom - 2);
  });

  test('a runner gets up 52 degrees and a step of half a cell, and not up 60 degrees or a step of one', () => {
    const getsOver = (obstacle) => {
      const { motion, hold } = run(obstacle, marker('start', 6, 29.5));
      hold({ x: 1 }, 3);
      return motion.x > 20;
    };
    const ramp = (degrees) => polygon('wall', [10, 30], [16, 30 - 6 * Math.tan((degrees * Math.PI) / 180)], [16, 30]);
    const obstacles = [ramp(52), wall(10, 29.52, 16, 31), ramp(60), wall(10, 29, 16, 31)];
    expect(obstacles.map(getsOver)).toEqual([true, true, false, false]);
  });

  test('a steep one can be neither walked up nor hopped up', () => {
    const { hold, feet } = run(polygon('wall', [10, 30], [17, 8], [17, 30]), marker('start', 6, 29));
    expect(highest(hold({ x: 1 }, 2).slice(30))).toBeGreaterThan(29.4);
    const trail = Array.from({ length: 12 }, () => [
      ...hold({ x: 1, jump: true }, 0.35),
      ...hold({ x: 1 }, 0.05),
    ]).flat();
    expect(highest(trail)).toBeGreaterThan(25.5);
    hold({}, 2);
    expect(feet()).toBeGreaterThan(29.8);
  });
});

test('a thin wall stops the player in the smooth style only, as in the exports', () => {
  const endIn = (style) => {
    const { motion, hold } = enter(
      new Game(project(level([room(2, 2, 30, 12), wall(9.7, 0, 10.3, 20), marker('start', 5, 5)]), { style })),
    );
    hold({ x: 1 }, 4);
    return motion.x;
  };
  expect([endIn('smooth'), endIn('tiles')]).toEqual([expect.closeTo(9.4, 1), expect.closeTo(29.7, 1)]);
});

test('smooth collision is the exported rock, at the export tolerance of the project', () => {
  const drawn = scatteredLevel({ side: 32, count: 14, roughness: 1 });
  const map = new Cave(drawn).toMap();
  const polygons = rockPolygons({ ...map, regions: simplifyRegions(map, 0.25) }).flat(2);
  const disagreements = (tolerance) => {
    const collision = surroundingsOf(drawn, { style: 'smooth', export: { tolerance } });
    const points = Array.from({ length: 4000 }, (_, at) => [32 * hash(at, 0, 0), 32 * hash(at, 1, 0)]);
    return points.filter(([x, y]) => collision.isOpen(x, y) === polygons.some((ring) => encloses(ring, x, y))).length;
  };
  expect(disagreements(0.25)).toBeLessThan(3);
  expect(disagreements(0)).toBeGreaterThan(10);
});

test('an exit leads to its level, keys are carried there, and the project is untouched', () => {
  const key = marker('key', 8, 5);
  const hall = room(2, 4, 30, 7);
  const back = marker('exit', 5, 5, { fields: { level: 'first' } });
  const second = level([
    hall,
    marker('start', 5, 5),
    back,
    marker('door', 12.5, 5.5, { fields: { key: key.id } }),
    marker('exit', 20, 5),
  ]);
  const first = level([hall, marker('start', 5, 5), key, marker('exit', 20, 5, { fields: { level: second.id } })], {
    id: 'first',
  });
  const played = project([first, second]);
  const before = structuredClone(played);
  const game = new Game(played);

  const eventsIn = (into) => {
    const { hold, events } = enter(game, into);
    hold({ x: 1 }, 5, () => events.at(-1)?.type === 'left');
    return events;
  };
  expect(eventsIn(game.levels[0])).toMatchObject([{ type: 'took' }, { type: 'left', next: { id: second.id } }]);
  expect(eventsIn(game.levels[1])).toMatchObject([{ type: 'opened' }, { type: 'left', next: undefined }]);
  expect(played).toEqual(before);
});
