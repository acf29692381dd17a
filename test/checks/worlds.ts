// Seeded games, and a player who presses keys at random.
import { Game } from '../../src/core/play/movement/game.ts';
import { layoutOf } from '../../src/core/play/movement/layout.ts';
import { Run } from '../../src/core/play/movement/run.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { fill, level, marker, passage, project, room, wall } from './sketch.ts';

export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (low = 0, high = 1) => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return low + (((mixed ^ (mixed >>> 13)) >>> 0) / 2 ** 32) * (high - low);
  };
}

/** A game that shares nothing with the solver's. */
export function freshRun(game) {
  const play = new Game(game);
  const layouts = new Map(play.levels.map((each) => [each.id, layoutOf(new Cave(each, game), each, game)]));
  return new Run(play, (id) => layouts.get(id));
}

/** Whether a route wins, at its last step and no sooner. */
export function wins(game, route) {
  const run = freshRun(game);
  for (const { steps, ...controls } of route) {
    for (let step = 0; step < steps; step++) {
      if (run.isWon) return false;
      run.step(controls);
    }
  }
  return run.isWon;
}

export function randomGame(seed) {
  const random = seeded(seed);
  const pick = (...choices) => choices[Math.floor(random(0, choices.length))];
  const view = pick('side', 'side', 'top');
  const count = pick(1, 1, 2);
  const isStacked = random() < 0.5;
  const spot = () => [random(3, 29), random(3, 21)];
  const box = (width, height, [x, y] = spot()) => [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
  const rough = () => ({
    kind: pick('rect', 'ellipse'),
    roughness: pick(0, 0.7),
    rotation: pick(0, 0, random(0, 90)),
    seed,
  });
  const levels = Array.from({ length: count }, (_, at) => {
    const centres = Array.from({ length: 4 }, spot);
    const inRoom = () => pick(...centres).map((place) => place + random(-2, 2));
    const key = marker('key', ...inRoom());
    const goal = marker('item', ...inRoom());
    const things = [
      ...centres.map((centre) => room(...box(random(6, 16), random(5, 10), centre), rough())),
      {
        ...passage(
          random(1, 3),
          ...centres,
          ...(count > 1 ? [isStacked ? [16, at ? -3 : 27] : [at ? -3 : 35, 12]] : []),
        ),
        roughness: pick(0, 0.5),
      },
      ...Array.from({ length: 3 }, () => wall(...box(random(1, 5), random(1, 2)), rough())),
      ...Array.from({ length: pick(0, 2, 4) }, () =>
        fill(pick('water', 'lava', 'ladder', 'platform', 'chasm'), ...box(random(1, 5), random(1, 5))),
      ),
      ...(at === 0 ? [marker('start', ...centres[0])] : []),
      ...(at === count - 1 ? [marker('exit', ...centres[3])] : []),
      key,
      goal,
      marker('door', ...inRoom(), { width: 1, height: 6, fields: { key: key.id } }),
      ...(random() < 0.3 ? [marker('ability', ...inRoom(), { fields: pick({ airJumps: 1 }, { jump: 5 }) })] : []),
      ...(random() < 0.2 ? [marker('link', ...inRoom(), { fields: { to: goal.id } })] : []),
      ...Array.from({ length: 8 }, () => marker('item', ...spot())),
    ];
    return level(things, {
      view,
      width: 32,
      height: 24,
      world: isStacked ? { x: 0, y: 24 * at } : { x: 32 * at, y: 0 },
    });
  });
  const player = pick(
    {},
    {},
    { width: random(0.4, 1.2), height: random(0.6, 1.9), speed: random(4, 14), jump: random(1, 6) },
  );
  return project(levels, { style: seed % 2 ? 'smooth' : 'tiles', player });
}

/** Plays at random, and starts again now and then from somewhere that it has been. Calls `look` after each step. */
export function playAtRandom(game, seed, steps, look) {
  const random = seeded(seed);
  const run = freshRun(game);
  const been = new Map([['', run.bookmark()]]);
  for (let left = steps; left > 0;) {
    run.resume([...been.values()][Math.floor(Math.sqrt(random()) * been.size)]);
    for (let bursts = 0; bursts < 6 && !run.isWon; bursts++) {
      const controls = {
        x: Math.floor(random(-1, 2)),
        y: random() < 0.5 ? 0 : Math.floor(random(-1, 2)),
        jump: random() < 0.6,
      };
      for (let held = random(2, 50); held > 0 && !run.isWon; held--, left--) look(run, run.step(controls));
      const { level: here, motion } = run.visit;
      if (!run.isWon)
        been.getOrInsert([here.id, motion.x >> 1, Math.round(motion.y), run.game.held.size].join(), run.bookmark());
    }
  }
}
