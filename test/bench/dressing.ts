import { growBounds, uniteBounds } from '../../src/core/base/bounds.ts';
import { hash } from '../../src/core/base/hash.ts';
import { BUILT_IN_SPRITES } from '../../src/core/project/built-in-sprites.ts';
import { createProject } from '../../src/core/project/create.ts';
import { drawLevel } from '../../src/core/scene/draw-level.ts';
import { Relighting } from '../../src/core/scene/lighting/relighting.ts';
import { LOOK_REACH } from '../../src/core/scene/looks/sampling/shader.ts';
import { LiveProps } from '../../src/studio/canvas/picture/live-props.ts';
import { LevelCopy } from '../../src/studio/workers/level-sync.ts';
import { Sender } from '../../src/studio/workers/mirror.ts';
import { framesUnderWheel } from './in-page.ts';
import { scatteredLevel } from './levels.ts';
import { FRAME_MS, heading, median, ms, percentile, row, timesOf } from './measure.ts';
import { settled, withStudio } from './with-studio.ts';

const SCALE = 12;
const ROOM = {
  id: 'room',
  role: 'room',
  kind: 'ellipse',
  x: 30,
  y: 30,
  width: 14,
  height: 10,
  rotation: 0,
  roughness: 0.5,
  seed: 1,
  dressing: 'mushroom grove',
};

/** Every room is dressed, and there are two props for each shape. The top left corner is left for `ROOM`. */
function dressedLevel(side, count) {
  const level = scatteredLevel({ side, count, roughness: 0.5 });
  const isAway = ({ x, y, points }) => Math.max(...(points?.[0] ?? [x, y])) > 100;
  const shapes = level.layers[0].shapes
    .filter(isAway)
    .map((shape) => (shape.role === 'room' ? { ...shape, dressing: 'rubble' } : shape));
  const props = Array.from({ length: 2 * count }, (_, at) => ({
    id: `p${at}`,
    sprite: BUILT_IN_SPRITES[at % BUILT_IN_SPRITES.length].name,
    x: side * hash(at, 1, 0),
    y: side * hash(at, 2, 0),
    rotation: at % 360,
  }));
  return { ...level, props, layers: [{ ...level.layers[0], shapes: [...shapes, ROOM] }] };
}

/** With a light in `ROOM`, and one for every five shapes elsewhere. */
function darkened(level, count) {
  const lamp = (id, x, y) => ({ id, type: 'light', name: '', x, y, width: 0, height: 0, fields: { radius: 8 } });
  const others = Array.from({ length: count / 5 }, (_, at) =>
    lamp(`l${at}`, 100 + 900 * hash(at, 3, 0), 1000 * hash(at, 4, 0)),
  );
  const props = level.props.filter(({ x, y }) => Math.max(x, y) > 100);
  return { ...level, ambient: 0.3, props, markers: [lamp('lamp', 30, 30), ...others] };
}

/** Drags the room, as the picture worker follows it. */
async function dragTimes(side, count, isLit) {
  let level = isLit ? darkened(dressedLevel(side, count), count) : dressedLevel(side, count);
  const relighting = new Relighting();
  const style = { ...createProject(), view: 'cave' };
  const [sender, copy, props] = [new Sender(), new LevelCopy(), new LiveProps()];
  const times = await timesOf(300, (run) => {
    const [layer] = level.layers;
    level = { ...level, layers: [{ ...layer, shapes: layer.shapes.with(-1, { ...ROOM, x: 28 + (run % 16) / 4 }) }] };
    const before = copy.level;
    const ground = copy.apply(structuredClone([...sender.parcelsTo(level)]));
    const changed = [...ground, ...props.follow(copy.level, copy.cave, style, ground)];
    const source = { level: copy.level, cave: () => copy.cave, fills: () => [], props: props.source };
    if (isLit) changed.push(...relighting.after(before, source, 'smooth', changed));
    const cells =
      run === 0 ? { minX: 0, minY: 0, maxX: 64, maxY: 64 } : growBounds(changed.reduce(uniteBounds), LOOK_REACH);
    const [left, top, right, bottom] = [cells.minX, cells.minY, cells.maxX, cells.maxY].map((cell) =>
      Math.round(cell * SCALE),
    );
    drawLevel(
      source,
      { scale: SCALE, left, top, width: right - left, height: bottom - top },
      { look: 'stone', grid: true, onLit: (lights) => relighting.remember(lights) },
    );
  });
  return times.slice(times.length / 4);
}

export async function benchDressing() {
  heading('Dressing at 1024x1024, with 10,000 shapes and 20,000 props, beside 64x64');
  for (const isLit of [false, true]) {
    const [small, large] = [await dragTimes(64, 0, isLit), await dragTimes(1024, 10_000, isLit)];
    row(
      `Dragging a dressed${isLit ? ', lit' : ''} room, to the picture`,
      ms(median(large)),
      ms(median(small)),
      median(large) / median(small),
      {
        most: 1.5,
      },
    );
    row('The same at p95', ms(percentile(large, 0.95)), 'a frame', percentile(large, 0.95) / FRAME_MS, { most: 1 });
  }
  await withStudio(createProject('Bench', dressedLevel(1024, 10_000)), async ({ page }) => {
    await settled(page);
    const p95 = percentile(await page.getByLabel('Level canvas').evaluate(framesUnderWheel, { zoom: false }), 0.95);
    row('Panning, at p95', ms(p95), 'a frame', Math.round(p95 / FRAME_MS), { most: 1 });
  });
}
