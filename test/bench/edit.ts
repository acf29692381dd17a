import { growBounds, uniteBounds } from '../../src/core/base/bounds.ts';
import { renderLook } from '../../src/core/scene/looks/render-look.ts';
import { LOOK_REACH } from '../../src/core/scene/looks/sampling/shader.ts';
import { shapeBounds } from '../../src/core/terrain/shapes/geometry.ts';
import { LevelCopy } from '../../src/studio/workers/level-sync.ts';
import { Sender } from '../../src/studio/workers/mirror.ts';
import { scatteredLevel } from './levels.ts';
import { FRAME_MS, heading, median, ms, percentile, row, timesOf } from './measure.ts';

const SMALL = 64;

/** Moves one shape at a time, by the studio's own way to its worker, and bakes what changed. */
async function editTimes(side, count, scale, painted) {
  // Both levels hold the same shapes at the top left, and those that lie well inside it are the ones moved.
  const { shapes: corner } = scatteredLevel({ side: SMALL, count: 39, roughness: 0.5, painted }).layers[0];
  const moved = corner.filter((shape) => Math.max(shapeBounds(shape).maxX, shapeBounds(shape).maxY) < SMALL - 4);
  let level = scatteredLevel({ side, count, roughness: 0.5, painted, seed: 2 });
  const others = level.layers[0].shapes
    .filter((shape) => Math.max(shapeBounds(shape).minX, shapeBounds(shape).minY) > SMALL)
    .concat(corner.filter((shape) => !moved.includes(shape)));
  const withShapes = (shapes) => ({ ...level, layers: [{ ...level.layers[0], shapes }] });
  const first = Math.max(0, others.length - corner.length) >> 1;
  level = withShapes(others.toSpliced(first, 0, ...moved));
  const [sender, copy] = [new Sender(), new LevelCopy()];
  copy.apply([...sender.parcelsTo(level)]);
  copy.cave.toMap();

  const times = await timesOf(scale ? 400 : 2000, (run) => {
    const { shapes } = level.layers[0];
    const [shape, step] = [moved[run % moved.length], 0.25 * (run % 7)];
    const place = shape.points ? { points: shape.points.map(([x, y]) => [x + step, y]) } : { x: shape.x + step };
    level = withShapes(shapes.with(first + (run % moved.length), { ...shape, ...place }));
    const changed = copy.apply(structuredClone([...sender.parcelsTo(level)]));
    for (const area of changed) copy.cave.chunksIn(area);
    if (!scale || changed.length === 0) return;
    const cells = growBounds(changed.reduce(uniteBounds), LOOK_REACH);
    const pixel = (cell) => Math.round(Math.min(side, Math.max(0, cell)) * scale);
    const [left, top] = [pixel(cells.minX), pixel(cells.minY)];
    const area = { scale, left, top, width: pixel(cells.maxX) - left, height: pixel(cells.maxY) - top };
    renderLook(copy.cave, area, { ...level, look: 'stone', grid: true });
  });
  return times.slice(times.length / 4);
}

export async function benchEdit() {
  heading('One edit at 1024x1024 with 10,000 shapes, beside the same edit at 64x64');
  for (const [work, scale, painted] of [
    ['To updated tiles and outlines', 0],
    ['To the picture too, at 12 pixels a cell', 12],
    ['To the picture, with a third of the shapes in materials', 12, true],
  ]) {
    const [small, large] = [await editTimes(SMALL, 0, scale, painted), await editTimes(1024, 10_000, scale, painted)];
    row(work, ms(median(large)), ms(median(small)), median(large) / median(small), { most: 1.5 });
    row('The same at p95', ms(percentile(large, 0.95)), 'a frame', percentile(large, 0.95) / FRAME_MS, { most: 1 });
  }
}
