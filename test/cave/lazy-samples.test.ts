import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Canvasser } from '../../src/core/terrain/canvasser/canvasser.ts';
import { RED } from '../../src/core/terrain/canvasser/source.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { traceRegions } from '../../src/core/terrain/outlines/regions.ts';
import { ChunkSurvey } from '../../src/core/terrain/painting/chunk-survey.ts';
import { scatteredLevel } from '../bench/levels.ts';
import { areaOf, ringsOf } from './oracle.ts';
import { assertForSeeds, levelOf, runs, shapeOf, someShapes } from './shapes.ts';

const areasOver = (least, cave) =>
  ringsOf(cave)
    .map(areaOf)
    .filter((area) => Math.abs(area) > least)
    .sort((a, b) => a - b);

test('following edges finds every ring, crumbs apart, that reading all of the samples does', async () => {
  await assertForSeeds(
    fc.property(someShapes({ rough: true }, 16), (shapes) => {
      const cave = new Cave(levelOf(shapes));
      const [width, height] = [cave.width * 4, cave.height * 4];
      const values = new Float32Array(width * height);
      cave.canvasser.getGrid(RED, 4, { column: 0, row: 0, columns: width, rows: height }, values, width);
      const everySample = new Canvasser(
        { width, height, sample: (_channel, column, row) => values[row * width + column] },
        { scaleX: 4, centered: true, edges: 'clamp', blend: 'linear' },
      );
      const found = areasOver(0, cave.toMap());
      const missed = areasOver(0.4, { regions: traceRegions(everySample, cave) }).filter(
        (area) => !found.some((other) => Math.abs(other - area) < 0.01),
      );
      expect(missed).toEqual([]);
    }),
    runs(40),
  );
});

test('an edit repaints only the chunks that it touches, however large the level', () => {
  const level = scatteredLevel({ side: 512, count: 2400, roughness: 0.5 });
  const room = (x) => shapeOf({ role: 'room', kind: 'ellipse', x, y: 208, width: 10, height: 8, roughness: 0.5 });
  const { shapes } = level.layers[0];
  const cave = new Cave(level);
  const [painted, traced] = [vi.spyOn(ChunkSurvey.prototype, 'take'), vi.spyOn(Canvasser.prototype, 'survey')];
  const chunksFor = (next) => {
    vi.clearAllMocks();
    cave.setShapes(next);
    cave.toMap();
    expect(painted).toHaveBeenCalledTimes(traced.mock.calls.length);
    return traced.mock.calls.map(String);
  };

  expect(chunksFor(shapes)).toHaveLength(16 * 16);
  expect(chunksFor([...shapes])).toEqual([]);
  expect(chunksFor([...shapes, room(112)])).toEqual(['3,6']);
  expect(chunksFor([...shapes, room(128)])).toEqual(['3,6', '4,6']);
  expect(chunksFor([room(400), ...shapes])).toEqual(['3,6', '4,6', '12,6']);

  // A stroke from corner to corner repaints its own way, and then only its tip as it grows.
  const points = Array.from({ length: 100 }, (_, step) => [16 + 4.8 * step, 16 + 4.8 * step]);
  const stroke = shapeOf({ role: 'passage', kind: 'path', points, width: 3, smoothing: 1, roughness: 0.5 });
  expect(chunksFor([...shapes, stroke]).length).toBeLessThan(50);
  expect(chunksFor([...shapes, { ...stroke, points: [...points, [500, 495]] }])).toEqual(['15,15']);
  vi.restoreAllMocks();
});

test("a cave's survey stays as it is while another cave is read", () => {
  const [first, second] = [8, 20].map(
    (x) => new Cave(levelOf([{ role: 'room', kind: 'ellipse', x, y: 9, width: 9, height: 9 }])),
  );
  const survey = first.canvasser.survey(0, 0);
  const before = [survey.samples().slice(), survey.hints.slice()];
  second.toMap();
  expect([survey.samples(), survey.hints]).toEqual(before);
});
