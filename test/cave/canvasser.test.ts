import { createCanvas } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLUE, Canvasser, GREEN, RED, traceRegions } from '../../src/core/index.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { areaOf, pointsOf } from './oracle.ts';
import { assertForSeeds, levelOf, runs } from './shapes.ts';

const bitmap = { width: 2, height: 2, data: [0, 10, 255, 255, 128, 20, 0, 255, 64, 30, 0, 255, 192, 40, 0, 255] };

test('a byte counts as a 256th of the amplitude', () => {
  const canvasser = new Canvasser(bitmap, { amplitude: 4 });
  expect([RED, GREEN, BLUE]).toEqual([0, 1, 2]);
  expect([canvasser.get(RED, 1, 0), canvasser.get(GREEN, 0, 1), canvasser.get(BLUE, 0, 0)]).toEqual([
    2,
    30 / 64,
    255 / 64,
  ]);
});

test('it blends by cosine, mirrors and wraps, as the rules spell out', async () => {
  const real = fc.double({ min: -9, max: 9, noNaN: true });
  const scale = fc.double({ min: 0.1, max: 5, noNaN: true });
  await assertForSeeds(
    fc.property(real, real, scale, fc.option(scale, { nil: undefined }), (x, y, scaleX, scaleY) => {
      const [pixelX, pixelY] = [scaleX * Math.abs(x), (scaleY ?? scaleX) * Math.abs(y)];
      const weight = (position, farther) => (1 + (farther ? -1 : 1) * Math.cos(Math.PI * (position % 1))) / 2;
      let expected = 0;
      for (const right of [0, 1]) {
        for (const down of [0, 1]) {
          const pixel = ((Math.floor(pixelY) + down) % 2) * 2 + ((Math.floor(pixelX) + right) % 2);
          expected += (weight(pixelX, right) * weight(pixelY, down) * bitmap.data[4 * pixel]) / 256;
        }
      }
      expect(new Canvasser(bitmap, { scaleX, scaleY }).get(RED, x, y)).toBeCloseTo(expected, 10);
    }),
    runs(200),
  );
});

test('it can clamp, and blend in a straight line', () => {
  const canvasser = new Canvasser(bitmap, { edges: 'clamp', blend: 'linear' });
  expect([0.25, 1.5, 40].map((x) => canvasser.get(RED, x, 0))).toEqual([0.125, 0.5, 0.5]);
});

test('a bitmap of the wrong length is refused', () => {
  expect(() => new Canvasser({ ...bitmap, width: 3 })).toThrow('3x2 RGBA bitmap cannot be made of 16 bytes');
});

test('it reads a canvas context, whole or in part, as it was at the time', () => {
  const context = createCanvas(20, 10).getContext('2d');
  context.fillStyle = 'rgb(128, 64, 0)';
  context.fillRect(10, 0, 10, 10);
  const whole = Canvasser.fromContext(context);
  const part = Canvasser.fromContext(context, { amplitude: 2 }, { x: 12, y: 2, width: 4, height: 4 });
  context.clearRect(0, 0, 20, 10);
  expect([whole.get(RED, 2, 2), whole.get(RED, 15, 2), part.get(GREEN, 0, 0)]).toEqual([0, 0.5, 0.5]);
});

test('outlines come from whichever source the canvasser has', () => {
  const cave = new Cave(levelOf([{ role: 'room', kind: 'rect', x: 10, y: 10, width: 8, height: 4 }]));
  expect(traceRegions(cave.canvasser, cave)).toEqual(cave.toMap().regions);
  expect(areaOf(cave.toMap().regions[0].outline)).toBeCloseTo(32, 0);

  const context = createCanvas(cave.width * 4, cave.height * 4).getContext('2d');
  context.fillStyle = 'red';
  context.fillRect(0, 0, 999, 999);
  context.fillStyle = 'black';
  context.arc(128, 100, 32, 0, 2 * Math.PI);
  context.fill();
  const drawn = Canvasser.fromContext(context, { scaleX: 4, centered: true, edges: 'clamp', blend: 'linear' });
  const [disc, ...others] = traceRegions(drawn, cave);
  expect(others).toEqual([]);
  for (const [x, y] of pointsOf(disc.outline)) expect(Math.abs(Math.hypot(x - 32, y - 25) - 8)).toBeLessThan(0.1);
});
