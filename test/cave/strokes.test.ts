import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bakeLevel } from '../../src/core/generators/placing/bake.ts';
import { pointsOf, ringsOf } from './oracle.ts';
import { assertForSeeds, between, levelOf, runs, WIDTH } from './shapes.ts';

const step = fc.record({
  turn: fc.oneof(between(-20, 20), between(-180, 180)),
  length: fc.oneof(between(0, 0.5), between(0, 2)),
  pressure: fc.oneof(fc.constant(1), between(0.4, 1)),
});

/** The discs that a pen leaves, closely enough to stand for all of them. */
function discsAlong(points, radii) {
  return points.slice(1).flatMap(([x, y], at) =>
    Array.from({ length: 41 }, (_, part) => {
      const mix = (from, to) => from + ((to - from) * part) / 40;
      return [mix(points[at][0], x), mix(points[at][1], y), mix(radii[at], radii[at + 1])];
    }),
  );
}

test('a scribble of short steps, sharp turns and changing pressure is the discs that its pen left', async () => {
  await assertForSeeds(
    fc.property(fc.array(step, { minLength: 2, maxLength: 7 }), between(2.5, 8), (steps, width) => {
      let [x, y, heading] = [22, 19, 0];
      const points = steps.map(({ turn, length }) => {
        heading += (turn * Math.PI) / 180;
        return [(x += length * Math.cos(heading)), (y += length * Math.sin(heading))];
      });
      const pressures = steps.map(({ pressure }) => pressure);
      const discs = discsAlong(
        points,
        pressures.map((pressure) => (pressure * width) / 2),
      );
      const distance = ([px, py]) =>
        Math.min(...discs.map(([dx, dy, radius]) => Math.hypot(px - dx, py - dy) - radius));

      const cave = bakeLevel(levelOf([{ role: 'passage', kind: 'path', points, pressures, width }]));
      const outline = ringsOf(cave).flatMap(pointsOf);
      expect(outline.length).toBeGreaterThan(8);
      expect(outline.filter((point) => Math.abs(distance(point)) > 0.1)).toEqual([]);
      const wrongTiles = [...cave.tiles.keys()].filter((tile) => {
        const away = distance([(tile % WIDTH) + 0.5, Math.floor(tile / WIDTH) + 0.5]);
        return cave.tiles[tile] ? away < -0.01 : away > 0.22;
      });
      expect(wrongTiles).toEqual([]);
    }),
    runs(100),
  );
});
