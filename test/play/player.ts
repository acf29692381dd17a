// Plays a level with scripted keys.
import { layoutOf } from '../../src/core/play/movement/layout.ts';
import { NO_ABILITIES } from '../../src/core/play/movement/rules.ts';
import { Surroundings } from '../../src/core/play/movement/surroundings.ts';
import { Visit } from '../../src/core/play/movement/visit.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';

export function surroundingsOf(level, project) {
  return new Surroundings(layoutOf(new Cave(level, project), level, project), level.view, NO_ABILITIES);
}

export function enter(game, into = game.levels[0], at) {
  const visit = new Visit(game, into, layoutOf(new Cave(into, game.project), into, game.project), { at });
  const { motion, body } = visit;
  const events = [];
  /** Holds the controls for some seconds, or until `done`. Gives the places passed through. */
  const hold = (controls, seconds, done = () => false, rate = 60) => {
    const trail = [];
    for (let frame = 0; frame < seconds * rate && !done(); frame++) {
      events.push(...visit.advance({ x: 0, y: 0, jump: false, ...controls }, 1 / rate));
      trail.push({ x: motion.x, feet: motion.y + body.height / 2 });
    }
    return trail;
  };
  return { visit, motion, hold, events, feet: () => motion.y + body.height / 2 };
}

export const highest = (trail) => Math.min(...trail.map(({ feet }) => feet));
