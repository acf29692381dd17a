import { expect, it, vi } from 'vitest';
import { Game } from '../../src/core/play/movement/game.ts';
import { layoutOf } from '../../src/core/play/movement/layout.ts';
import { Visit } from '../../src/core/play/movement/visit.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { Follower } from '../../src/studio/features/play/follower.ts';
import { at, level, projectOf, room } from './worlds.ts';

it('carries Play’s camera over an edge no faster than the player runs', () => {
  vi.stubGlobal('devicePixelRatio', 1);
  const project = projectOf(
    level('a', at(0, 0), { shapes: [room('out', 28, 12, 8, 4)] }),
    level('b', at(32, 3), { shapes: [room('in', 4, 9, 8, 4)] }),
  );
  const game = new Game(project);
  const layouts = new Map(game.levels.map((each) => [each.id, layoutOf(new Cave(each), each, project)]));
  const enter = (next, arrival) => new Visit(game, next, layouts.get(next.id), arrival, layouts);
  let follower = new Follower(enter(game.levels[0]));
  const cameras = [];
  for (let frame = 0; frame < 240; frame++) {
    const [crossed] = follower.visit.advance({ x: 1, y: 0, jump: false }, 1 / 60);
    if (crossed) follower = new Follower(enter(crossed.next, crossed.arrival), follower);
    const { camera } = follower.shoot(1 / 60, { width: 640, height: 480 });
    const { x, y } = follower.visit.level.world;
    cameras.push([x + camera.x, y + camera.y]);
  }
  expect(follower.visit.level.id).toBe('b');
  const strides = cameras.slice(1).map(([x, y], frame) => Math.hypot(x - cameras[frame][0], y - cameras[frame][1]));
  expect(Math.max(...strides)).toBeLessThan((1.5 * 8) / 60);
});
