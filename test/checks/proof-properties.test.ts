// KARST_GAMES=2000 tries that many games, from KARST_SEED on.
import { expect, test } from 'vitest';
import { checkProject, createChecker, solveProject } from '../../src/core/index.ts';
import { jumpArc } from '../../src/core/play/movement/jump-arc.ts';
import { fill, level, marker, project, room, wall } from './sketch.ts';
import { playAtRandom, randomGame, seeded, wins } from './worlds.ts';

const FIRST = Number(process.env.KARST_SEED ?? 4);
const SEEDS = Array.from({ length: Number(process.env.KARST_GAMES ?? 7) }, (_, at) => FIRST + at);
/** A tip that a seam cuts off, a buried start, and a bend in a steep wall. */
const HARD = [103, 110, 171];

test.each([...SEEDS, ...HARD])(
  'game %i: a route replays, and random play does nothing that was ruled out',
  (seed) => {
    const game = randomGame(seed);
    const checker = createChecker();
    const { problems } = checker.check(game);
    const { verdict, route } = checker.solve(game);
    expect(wins(game, route)).toBe(verdict === 'proved');

    const ruledOut = new Set(
      problems.filter(({ kind }) => kind === 'unreachable' || kind === 'locked').map(({ markerId }) => markerId),
    );
    const ledges = new Map(game.levels.map(({ id }) => [id, checker.reach(game, id).patches]));
    const faults = new Set();
    playAtRandom(
      game,
      seed,
      12_000,
      (
        {
          isWon,
          visit: {
            level: here,
            motion: { x, y, stance },
          },
        },
        events,
      ) => {
        if (isWon && verdict === 'impossible') faults.add('won');
        for (const { type, marker: met } of events)
          if (type !== 'locked' && met && ruledOut.has(met.id)) faults.add(`${type} ${met.type}`);
        if (isWon || stance === 'airborne' || events.length > 0 || x % 0.1 > 0.02) return;
        // Far stricter than the markers: wherever the player has a hold, the bound must have been.
        const isNear = ({ bounds: { minX, minY, maxX, maxY } }) =>
          x > minX - 0.3 && x < maxX + 0.3 && y > minY - 0.4 && y < maxY + 0.4;
        if (!ledges.get(here.id).some(isNear)) faults.add(`${stance} at ${Math.round(x)}, ${Math.round(y)}`);
      },
    );
    expect([...faults]).toEqual([]);
  },
  60_000,
);

test.each(SEEDS)(
  'game %i: after edits, a checker answers as a first check does',
  (seed) => {
    const random = seeded(seed);
    const checker = createChecker();
    let game = randomGame(seed);
    const moved = (list, at = Math.floor(random(0, list.length))) => list.with(at, { ...list[at], x: random(3, 29) });
    const edits = [
      (each) => each,
      (each) => ({ ...each, markers: moved(each.markers) }),
      (each) => ({ ...each, layers: [{ ...each.layers[0], shapes: moved(each.layers[0].shapes, 1) }] }),
    ];
    for (const edit of edits) {
      game = { ...game, levels: game.levels.with(0, edit(game.levels[0])) };
      const result = checker.check(game);
      expect(result).toEqual(checkProject(game));
    }
  },
  60_000,
);

test.each(SEEDS)(
  'move %i: it is proved with half a cell to spare, and ruled out when well beyond the player',
  (seed) => {
    const random = seeded(seed);
    const style = seed % 2 ? 'smooth' : 'tiles';
    const player = { width: random(0.4, 1.4), height: random(0.6, 1.9), speed: random(5, 14), jump: random(2, 6) };
    const airJumps = Number(random() < 0.3);
    const [down, up] = style === 'tiles' ? [Math.floor, Math.ceil] : [Number, Number];
    const verdictOf = (...things) => {
      const ability = marker('ability', 3, 29.5, { fields: { airJumps } });
      const all = [room(1, 1, 63, 38), wall(0, 30, 12, 40), marker('start', 3, 29), ability, ...things];
      const game = project(level(all, { view: 'side' }), { style, player });
      const { verdict, route } = solveProject(game);
      return verdict === 'proved' && !wins(game, route) ? 'false' : verdict;
    };
    const ledge = (height) => verdictOf(wall(12, 30 - height, 64, 40), marker('exit', 50, 29.5 - height));
    const highest = player.jump * (1 + airJumps);
    expect([ledge(down(highest - 0.5)), ledge(up(highest + 1.5))]).toEqual(['proved', 'impossible']);

    const rise = down(random(-3, player.jump - 0.5));
    const [across] = jumpArc(player, [0, 0], 1).findLast(([, y]) => y <= -rise);
    const gap = (width) =>
      verdictOf(fill('lava', 0, 36, 64, 40), wall(12 + width, 30 - rise, 64, 40), marker('exit', 61, 29.5 - rise));
    expect(gap(down(across + player.width - 0.5))).toBe('proved');
    expect(gap(up((1 + airJumps) * (across * 1.3 + 1) + player.width + 1))).toBe('impossible');
  },
  60_000,
);
