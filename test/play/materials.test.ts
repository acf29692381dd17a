import { describe, expect, test } from 'vitest';
import { hash } from '../../src/core/base/hash.ts';
import { Game } from '../../src/core/play/movement/game.ts';
import { sideGait } from '../../src/core/play/movement/side-gait.ts';
import { fill, level, marker, passage, project, room, wall } from '../checks/sketch.ts';
import { enter, highest } from './player.ts';

const about = (value, within = 0.06) => expect.toSatisfy((actual) => Math.abs(actual - value) <= within, `${value}`);
const stroke = (material, width, points, rest) => ({ ...passage(width, ...points), role: 'fill', material, ...rest });
const told = (events) => events.map(({ type, material }) => (material ? `${type} ${material.name}` : type));

describe.each(['tiles', 'smooth'])('in the %s style', (style) => {
  /** In a hall whose floor is at 30. */
  function play(view, things, { abilities = [], ...settings } = {}) {
    const game = new Game(project(level([room(2, 2, 62, 30), ...things], { view }), { style, ...settings }));
    for (const ability of abilities) game.abilities.add(ability);
    const played = enter(game);
    played.hold({}, 0.6);
    return { ...played, game };
  }
  const start = marker('start', 5, 29.5);
  const across = (material, view = 'top', settings = {}) => {
    const played = play(view, [start, fill(material, 10, 0, 14, 40), wall(10, 2, 14, 4)], settings);
    played.hold({ x: 1 }, 2, () => played.events.length > 0 && played.motion.x < 6);
    return [Math.round(played.motion.x * 10) / 10, ...told(played.events)];
  };

  test('from the top, water slows, a chasm stops, a hazard sends back and the rest is floor', () => {
    const [free] = across('floor');
    for (const material of ['moss', 'ladder', 'platform']) expect(across(material)).toEqual([free]);
    // Four cells at 0.55 of the speed take as long as 7.3 do on dry ground.
    expect(across('water')).toEqual([about(free - 3.3, 0.4)]);
    expect(across('chasm')).toEqual([9.7, 'barred chasm']);
    expect(across('spikes')).toEqual([5, 'hurt spikes']);
    expect(across('slime')).toEqual([5, 'hurt slime']);
  });

  test('from the side, a chasm and a backdrop are air, and a hazard sends back', () => {
    const [free] = across('floor', 'side');
    for (const material of ['chasm', 'planks', 'ladder', 'platform']) expect(across(material, 'side')).toEqual([free]);
    expect(across('lava', 'side')).toEqual([5, 'hurt lava']);
  });

  test('a plank bridge leads over a chasm', () => {
    const { motion, hold } = play('top', [
      marker('start', 5, 10.5),
      fill('chasm', 10, 0, 20, 40),
      fill('planks', 9, 10, 21, 11),
    ]);
    hold({ x: 1 }, 3);
    expect(motion.x).toBeGreaterThan(25);
  });

  test.each([
    ['hazard', [5, 'hurt odd']],
    ['pit', [9.7, 'barred odd']],
    ['liquid', [5, 'hurt odd']],
  ])('a %s that needs an ability stops only those who lack it', (behaviour, without) => {
    const materials = [{ name: 'odd', behaviour, needs: 'boots' }];
    expect(across('odd', 'top', { materials, abilities: ['hat'] })).toEqual(without);
    expect(across('odd', 'top', { materials, abilities: ['boots'] })).toEqual(
      across(behaviour === 'liquid' ? 'water' : 'floor'),
    );
  });

  test.each(['top', 'side'])(
    'a solid that needs an ability is a wall without it and a way with it, in a %s view',
    (view) => {
      const materials = [{ name: 'ice', behaviour: 'solid', needs: 'heat' }];
      const endWith = (abilities) => {
        const things = [start, wall(10, 0, 14, 30, { material: 'ice' }), wall(20, 0, 22, 30, { material: 'masonry' })];
        const { motion, hold } = play(view, things, { materials, abilities });
        hold({ x: 1 }, 3);
        return [motion.x, motion.y];
      };
      expect([[], ['heat']].map(endWith)).toEqual([9.7, 19.7].map((x) => [about(x), about(29.5, 0.1)]));
    },
  );

  test('a hazard sends the player to where they entered, with what they carry, and nobody is put into one', () => {
    const things = [start, marker('key', 8, 29.5), fill('lava', 12, 0, 20, 40)];
    const { game, motion, hold, events } = play('top', things);
    hold({ x: 1 }, 3, () => events.length === 2);
    expect([told(events), motion.x, game.held.size]).toEqual([['took', 'hurt lava'], 5, 1]);
    const resumed = enter(game, undefined, [19, 10]);
    expect(resumed.motion.x).toBeGreaterThan(20);
    resumed.hold({ x: -1 }, 1, () => resumed.events.length > 0);
    expect([resumed.motion.x, resumed.motion.y]).toEqual([5, 29.5]);
    expect(() => play('top', [fill('lava', 0, 0, 64, 40)])).toThrow('has no safe room');
  });

  test('a platform is jumped up through, stood on, and dropped through by a tap of Down, one at a time', () => {
    const { hold, feet } = play('side', [start, fill('platform', 3, 27, 9, 28), fill('platform', 3, 24, 9, 25)]);
    const after = (controls, seconds) => (hold(controls, seconds), hold({}, 0.7), feet());
    expect([after({ jump: true }, 0.5), after({ y: -1 }, 0.5)]).toEqual([about(27), about(24)]);
    expect([1, 2, 3].map(() => after({ y: 1 }, 1 / 60))).toEqual([about(27), about(30), about(30)]);
  });

  test('the fastest fall lands on a platform, and one that hangs just over the floor holds nobody up', () => {
    const fallen = play('side', [marker('start', 5, 3), fill('platform', 3, 27, 9, 28)]);
    fallen.hold({}, 1);
    expect(fallen.feet()).toEqual(about(27));
    const { hold, motion } = play('side', [start, wall(8, 2, 20, 29), fill('platform', 10, 29, 14, 30)]);
    hold({ x: 1 }, 3);
    expect(motion.x).toBeGreaterThan(25);
  });

  test('a rough, sloping platform carries a runner over a pit of lava, both ways', () => {
    for (let seed = 0; seed < 12; seed++) {
      const far = 21 - (seed % 4) * 2;
      const bridge = stroke(
        'platform',
        1,
        [
          [7, 21.5],
          [10, 21.5],
          [30, far + 0.5],
          [33, far + 0.5],
        ],
        { roughness: 0.7, seed },
      );
      const things = [
        wall(0, 21, 10, 30),
        wall(30, far, 64, 30),
        fill('lava', 0, 28, 64, 30),
        bridge,
        marker('start', 4, 20),
      ];
      const { hold, motion, events } = play('side', things);
      hold({ x: 1 }, 4);
      expect(motion.x, `seed ${seed}`).toBeGreaterThan(34);
      hold({ x: -1 }, 4.5);
      expect([events, motion.x < 4], `seed ${seed}`).toEqual([[], true]);
    }
  });

  test('Up climbs a ladder and does not jump, its top is stood on, and Down climbs back', () => {
    const { hold, feet, motion } = play('side', [start, fill('ladder', 5, 20, 6, 30)]);
    hold({ y: -1 }, 0.5);
    hold({}, 0.2);
    const hanging = feet();
    hold({}, 1);
    expect([feet(), hanging, motion.stance]).toEqual([hanging, about(27.4, 0.3), 'climbing']);
    expect(highest(hold({ y: -1 }, 3))).toEqual(about(20));
    expect([feet(), motion.stance]).toEqual([about(20), 'standing']);
    hold({ y: 1 }, 1);
    expect(feet()).toEqual(about(25, 0.3));
    hold({ y: 1 }, 2);
    expect([feet(), motion.stance]).toEqual([about(30), 'standing']);
  });

  test('a climber jumps off, and a falling player catches hold', () => {
    const { hold, feet, motion } = play('side', [start, fill('ladder', 5, 10, 6, 30), fill('ladder', 9, 10, 11, 28)]);
    hold({ y: -1 }, 1);
    const from = feet();
    expect(from - highest(hold({ x: 1, jump: true }, 0.55))).toEqual(about(3.5, 0.1));
    expect(motion.x).toBeLessThan(9.2);
    hold({ y: -1 }, 0.5);
    expect([motion.stance, motion.x, feet() < from]).toEqual(['climbing', about(9.33), true]);
  });

  test('a ladder leads up a shaft of its own width, through a platform, and down to the one that it stands on', () => {
    const rock = [wall(2, 20, 5, 24), wall(6, 20, 20, 24)];
    const landings = [fill('platform', 2, 27, 9, 28), fill('platform', 2, 15, 9, 16), fill('platform', 2, 10, 9, 11)];
    const { hold, feet } = play('side', [marker('start', 5.1, 26), ...rock, fill('ladder', 5, 11, 6, 27), ...landings]);
    hold({ y: -1 }, 5);
    expect(feet()).toEqual(about(10));
    hold({ y: 1 }, 5);
    expect(feet()).toEqual(about(27));
  });

  test('Up that is pressed just before a ladder is met catches it, and does not jump off it', () => {
    const game = new Game(
      project(level([room(2, 2, 62, 30), fill('ladder', 5, 10, 6, 20)], { view: 'side' }), { style }),
    );
    const { hold, motion } = enter(game, undefined, [4.7, 12]);
    hold({ x: 1, y: -1 }, 0.2, () => motion.stance === 'climbing', 120);
    hold({ y: -1 }, 0.2, () => motion.stance !== 'climbing', 120);
    expect(motion.stance).toBe('climbing');
  });

  const pool = [wall(0, 18, 10, 30), wall(20, 17, 64, 30), fill('water', 0, 20, 64, 30), marker('start', 8, 17)];

  test('a swimmer goes every way, stays where they stop, and jumps only at the surface, as high as on land', () => {
    const { hold, motion, feet } = play('side', pool);
    hold({ x: 1 }, 0.8);
    hold({}, 1);
    expect(motion).toMatchObject({ stance: 'swimming', velocityY: 0, y: about(21.5, 1.5) });
    hold({ y: 1 }, 3);
    expect(feet()).toEqual(about(30));
    expect(highest(hold({ jump: true }, 0.5))).toBeGreaterThan(27);
    hold({ y: -1 }, 3);
    expect([motion.y, motion.stance]).toEqual([about(20), 'swimming']);
    hold({}, 0.1);
    expect(feet() - highest(hold({ jump: true }, 2))).toEqual(about(3.5));
    hold({ x: 1 }, 2);
    hold({ x: 1, jump: true }, 1);
    expect([feet(), motion.x > 20]).toEqual([about(17), true]);
  });

  test('a swimmer passes a sunken ladder without a fall, and walks out onto a bank that is level with the water', () => {
    const things = [
      wall(20, 20, 64, 30),
      fill('water', 0, 20, 64, 30),
      fill('ladder', 10, 22, 11, 30),
      marker('start', 5, 25),
    ];
    const { hold, motion, feet } = play('side', things);
    hold({ x: 1 }, 2);
    expect([motion.x > 13, motion.y]).toEqual([true, 25]);
    hold({ y: -1 }, 2);
    hold({ x: 1 }, 2);
    expect([motion.x > 22, feet()]).toEqual([true, about(20)]);
  });

  test('a copy of the motion goes on as the original does, and the frame rate changes nothing', () => {
    const things = [...pool, fill('ladder', 10, 8, 12, 22), fill('platform', 2, 15, 20, 16)];
    const keysAt = (turn) => {
      const [x, y, jump] = [0, 1, 2].map((axis) => Math.floor(3 * hash(7, turn, axis)) - 1);
      return { x, y, jump: jump > 0 };
    };
    const [slow, fast] = [
      play('side', [...things, wall(22, 0, 64, 30)]),
      play('side', [...things, wall(22, 0, 64, 30)]),
    ];
    const stances = new Set();
    for (let turn = 0; turn < 300; turn++) {
      const copy = { ...slow.motion };
      for (let step = 0; step < 30; step++) sideGait(copy, keysAt(turn), slow.visit.course);
      slow.hold(keysAt(turn), 0.25, undefined, 20);
      fast.hold(keysAt(turn), 0.25, undefined, 144);
      expect([copy, fast.motion]).toEqual([slow.motion, slow.motion]);
      stances.add(copy.stance);
    }
    expect(stances.size).toBe(4);
  });
});
