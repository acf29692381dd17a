import { checkProject, createChecker } from '../../src/core/index.ts';
import { createProject } from '../../src/core/project/create.ts';
import { markerSchema } from '../../src/core/project/schema/marker.ts';
import { scatteredLevel } from './levels.ts';
import { heading, median, ms, row, timesOf } from './measure.ts';

/** It starts in the highest room and ends in the lowest, so that a side view has the whole level to fall through. */
function gameOf(view, style) {
  const level = scatteredLevel({ side: 1024, count: 10_000, roughness: 0.5 });
  const rooms = level.layers[0].shapes
    .filter(({ role, kind, x }) => role === 'room' && kind === 'rect' && Math.abs(x - 512) < 100)
    .sort((a, b) => a.y - b.y);
  const markers = Object.entries({ start: rooms[3], exit: rooms.at(-3) }).map(([type, { x, y }]) =>
    markerSchema.parse({ id: type, type, x, y }),
  );
  return { ...createProject('Bench', { ...level, view, markers }), style };
}

export async function benchChecks() {
  heading('Checks at 1024x1024 with 10,000 rough shapes');
  for (const style of ['tiles', 'smooth']) {
    let game = gameOf('top', style);
    const first = median(await timesOf(3, () => checkProject(game)));
    const checker = createChecker();
    checker.check(game);
    const again = median(
      await timesOf(3, () => {
        const [level] = game.levels;
        const [layer] = level.layers;
        const shapes = layer.shapes.with(5000, { ...layer.shapes[5000], x: layer.shapes[5000].x + 3 });
        game = { ...game, levels: [{ ...level, layers: [{ ...layer, shapes }] }] };
        checker.check(game);
      }),
    );
    row(`Check again after moving a room, ${style}`, ms(again), ms(first), first / again, { least: 20 });
    const side = gameOf('side', style);
    const [jumping] = await timesOf(1, () => checkProject(side));
    row(`A side view beside a top view, ${style}`, ms(jumping), ms(first), jumping / first, { most: 10 });
  }
}
