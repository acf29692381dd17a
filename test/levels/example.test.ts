import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkProject, parseProject } from '../../src/core/index.ts';
import { Game } from '../../src/core/play/movement/game.ts';
import { layoutOf } from '../../src/core/play/movement/layout.ts';
import { Visit } from '../../src/core/play/movement/visit.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';

const project = parseProject(readFileSync('resources/examples/three-levels.karst', 'utf8'));

/** Each move is a list of controls, with the seconds to hold them for. */
const MOVES = {
  top: [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ].map(([x, y]) => [[{ x, y }, 0.3]]),
  side: [1, -1].flatMap((x) => [
    [[{ x }, 0.2]],
    ...[0.3, 0.5, 0.7].map((seconds) => [[{ x, jump: true }, seconds]]),
    [
      [{ jump: true }, 0.2],
      [{ x, jump: true }, 0.3],
    ],
  ]),
};

/** Tries every move from every place that the player can come to rest, until something wanted happens. */
function search(game, level, layout, from, isWanted) {
  const places = new Map([['', from]]);
  for (const place of places.values()) {
    for (const move of MOVES[level.view]) {
      const visit = new Visit(game, level, layout, { at: place });
      const { motion } = visit;
      const step = (controls) => visit.advance({ x: 0, y: 0, jump: false, ...controls }, 0.1);
      const events = level.view === 'side' ? step({}) : [];
      for (const [controls, seconds] of move)
        for (let held = 0.05; held < seconds; held += 0.1) events.push(...step(controls));
      do events.push(...step({}));
      while (level.view === 'side' && motion.velocityY !== 0);
      const event = events.find(isWanted);
      if (event) return { event, place: [motion.x, motion.y] };
      const cell = `${Math.floor(motion.x)} ${Math.floor(motion.y)}`;
      if (!places.has(cell)) places.set(cell, [motion.x, motion.y]);
    }
  }
  return undefined;
}

test('the three-level example passes its checks, and a player can win it', () => {
  expect(checkProject(project).problems).toEqual([]);
  const game = new Game(project);
  const story = [];
  for (let level = game.levels[0]; level && story.length < 10;) {
    const layout = layoutOf(new Cave(level, project), level, project);
    const first = search(
      game,
      level,
      layout,
      undefined,
      ({ type, marker }) => type === 'left' || marker?.type === 'key',
    );
    const last = search(game, level, layout, first?.place, ({ type }) => type === 'left');
    story.push([level.name, first?.event.marker.name, last?.event.type]);
    level = last?.event.next;
  }
  expect(story).toEqual([
    ['Fern Hollow', 'Copper key', 'left'],
    ['The Old Mine', 'Foreman’s key', 'left'],
    ['Frozen Descent', 'Ice key', 'left'],
  ]);
  expect(game.opened.size).toBe(3);
});
