import { createCanvas, loadImage } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../../src/core/base/errors.ts';
import { hash } from '../../src/core/base/hash.ts';
import { createPicture, dropReleasedPictures } from '../../src/core/editing/pictures/embed.ts';
import { greysOf } from '../../src/core/editing/pictures/greys.ts';
import { readPictureHeader } from '../../src/core/editing/pictures/header.ts';
import { setReference, withoutReference } from '../../src/core/editing/pictures/reference.ts';
import { suggestedReading, tracePicture } from '../../src/core/editing/pictures/trace.ts';
import { bakeTiles } from '../../src/core/generators/placing/bake.ts';
import { exportProject, generateCave } from '../../src/core/index.ts';
import { createLevel, createProject } from '../../src/core/project/create.ts';
import { LIMITS } from '../../src/core/project/schema/limits.ts';
import { PILLARS, ROOMS, sketchPhoto } from '../jobs/godot-sketch.ts';
import { drawnMap, MAP_SIZE } from './drawn-maps.ts';
import { GREY, MAP_FILES, mapPng, PLACE_TAKEN } from './sample-pictures.ts';

function drawn(width, height, draw) {
  const context = createCanvas(width, height).getContext('2d');
  draw(context);
  return greysOf(context.getImageData(0, 0, width, height));
}

function traced(greys, width, height, settings) {
  const shapes = tracePicture(greys, {
    area: { left: 0, top: 0, width, height },
    threshold: 0.5,
    open: 'light',
    speck: 0,
    ...settings,
  });
  const level = createLevel('Traced', width, height);
  const { tiles } = bakeTiles({ ...level, layers: [{ ...level.layers[0], shapes }] });
  return { shapes, tiles, isOpen: (x, y) => tiles[y * width + x] === 0 };
}

describe('reading a file', () => {
  test.each(Object.entries(MAP_FILES))('%s has the size that a decoder finds', async (name, bytes) => {
    const { width, height } = readPictureHeader(name, bytes);
    const image = await loadImage(bytes);
    expect(name === 'phone.jpg' ? [height, width] : [width, height]).toEqual([image.width, image.height]);
  });

  test('the limit is found from the header alone', () => {
    expect(readPictureHeader('a.png', mapPng({ ...GREY, size: [10_000, 10_000] })).width).toBe(10_000);
    expect(() => readPictureHeader('vast.png', mapPng({ ...GREY, size: [10_001, 10_000] }))).toThrow(
      'vast.png: It is 10001 × 10000 pixels, and the limit for a picture is 100 megapixels.',
    );
  });

  test.each(['grey.png', 'phone.jpg', 'web.webp'])('the first part of %s is refused as cut short', (name) => {
    const bytes = MAP_FILES[name];
    expect(() => readPictureHeader(name, bytes.subarray(0, bytes.length * 0.7))).toThrow(`${name}: It is cut short`);
  });

  test('a photograph is embedded upright, without where it was taken', async () => {
    const embedded = Buffer.from(createPicture({ name: 'phone.jpg', bytes: MAP_FILES['phone.jpg'] }).data, 'base64');
    expect(MAP_FILES['phone.jpg'].includes(PLACE_TAKEN)).toBe(true);
    expect([embedded.includes(PLACE_TAKEN), embedded.includes('ftyp')]).toEqual([false, false]);
    const { width, height } = await loadImage(embedded);
    expect([width, height]).toEqual([128, 64]);
  });

  test('a damaged file is taken, or refused by name', async () => {
    const change = fc.tuple(fc.oneof(fc.nat(80), fc.nat()), fc.oneof(fc.nat(255), fc.constantFrom(0, 255)));
    const outcomes = new Set();
    const property = fc.property(
      fc.constantFrom('grey.png', 'palette.png', 'phone.jpg', 'web.webp'),
      fc.array(change, { maxLength: 8 }),
      fc.option(fc.nat(400), { nil: undefined, freq: 2 }),
      (name, changes, length) => {
        const bytes = new Uint8Array(MAP_FILES[name]);
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        try {
          const { data, mediaType } = createPicture({ name, bytes: bytes.subarray(0, length) });
          outcomes.add('taken');
          return readPictureHeader(name, Uint8Array.fromBase64(data)).mediaType === mediaType;
        } catch (error) {
          outcomes.add('refused');
          return error instanceof InputError && error.message.startsWith(`${name}: `);
        }
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 5000 });
    expect(outcomes.size).toBe(2);
  });
});

test('a picture is embedded once, and goes with its last use', () => {
  const picture = () => createPicture({ name: 'grey.png', bytes: MAP_FILES['grey.png'] });
  const empty = { ...createProject(), levels: [createLevel('A'), createLevel('B')] };
  const both = empty.levels.reduce(
    (project, { id }) => setReference(project, id, picture(), { width: 16, height: 8 }),
    empty,
  );
  expect(both.pictures).toHaveLength(1);
  expect(both.levels[1].reference).toMatchObject({ picture: both.pictures[0].id, x: 32, y: 24, width: 64, height: 32 });
  expect(dropReleasedPictures(both, { ...both, levels: both.levels.slice(1) }).pictures).toHaveLength(1);
  expect(dropReleasedPictures(both, { ...both, levels: both.levels.map(withoutReference) })).toEqual(empty);
});

describe('tracing', () => {
  test('any map of a pixel a cell bakes back to its pixels', async () => {
    const side = fc.integer({ min: 1, max: 40 });
    const property = fc.property(
      side,
      side,
      fc.nat(),
      fc.constantFrom('light', 'dark'),
      (width, height, seed, open) => {
        const rock = Uint8Array.from({ length: width * height }, (_, at) =>
          hash(seed, at, 0) < hash(seed, -1, 0) ? 1 : 0,
        );
        const data = Uint8ClampedArray.from(rock, (tile) => ((tile === 1) === (open === 'dark') ? 255 : 0));
        expect(traced({ data, width, height }, width, height, { open }).tiles.join('')).toBe(rock.join(''));
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 60 });
  });

  test('any greys and settings give shapes within the picture’s place', async () => {
    const side = fc.integer({ min: 1, max: 24 });
    const length = fc.double({ min: 0.01, max: 40, noNaN: true });
    const settings = fc.record({
      area: fc.record({ left: fc.integer({ min: -9, max: 9 }), top: fc.constant(3), width: length, height: length }),
      threshold: fc.constantFrom(0, 0.3, 0.5, 1),
      open: fc.constantFrom('light', 'dark', 'outlined', 'unhatched'),
      speck: fc.constantFrom(0, 1),
    });
    const property = fc.property(side, side, fc.nat(), settings, (width, height, seed, chosen) => {
      const data = Uint8ClampedArray.from({ length: width * height }, (_, at) => hash(seed, at, 0) * (seed % 300));
      const greys = { data, width, height };
      expect(Object.values(suggestedReading(greys).thresholds).every((each) => each >= 0 && each <= 1)).toBe(true);
      const { left, top, width: across, height: down } = chosen.area;
      const isOutside = ([x, y]) => !(x >= left && y >= top && x <= left + across + 0.001 && y <= top + down + 0.001);
      expect(
        tracePicture(greys, chosen)
          .flatMap(({ points }) => points)
          .filter(isOutside),
      ).toEqual([]);
    });
    await fc.assert(property, { seed: 8, numRuns: 200 });
  });

  test.each(['shapes', 'points'] as const)('more %s than a project holds are refused', (measure) => {
    const limit = vi.spyOn(LIMITS, measure, 'get').mockReturnValue(99);
    onTestFinished(() => limit.mockRestore());
    const data = new Uint8ClampedArray(20 * 20).map((_, at) => (at % 2 && Math.floor(at / 20) % 2 ? 255 : 0));
    expect(() => traced({ data, width: 20, height: 20 }, 20, 20, {})).toThrow(`over 99 ${measure}`);
  });

  test('the threshold sets the edge in a soft picture, in few points', () => {
    const greys = drawn(160, 160, (context) => {
      context.fillStyle = context.createRadialGradient(80, 80, 0, 80, 80, 80);
      context.fillStyle.addColorStop(0, '#fff');
      context.fillStyle.addColorStop(1, '#000');
      context.fillRect(0, 0, 160, 160);
    });
    for (const threshold of [0.25, 0.7]) {
      const { shapes } = traced(greys, 40, 40, { threshold, speck: 1 });
      expect(shapes).toHaveLength(1);
      expect(shapes[0].points.length).toBeLessThan(50);
      for (const [x, y] of shapes[0].points)
        expect(Math.abs(Math.hypot(x - 20, y - 20) - 20 * (1 - threshold))).toBeLessThan(0.15);
    }
  });

  test.each([
    ['pen on shaded paper', '#f4f0e6', '#8a857c', '#333'],
    ['chalk on a board', '#101810', '#384038', '#eee'],
  ])('the outlines of %s are filled, around a pillar and without a speck', (_, lit, shaded, line) => {
    const greys = drawn(400, 300, (context) => {
      context.fillStyle = context.createLinearGradient(0, 0, 400, 0);
      context.fillStyle.addColorStop(0, lit);
      context.fillStyle.addColorStop(1, shaded);
      context.fillRect(0, 0, 400, 300);
      Object.assign(context, { strokeStyle: line, lineWidth: 2 });
      context.strokeRect(40, 40, 330, 200);
      context.strokeRect(280, 100, 50, 50);
      context.strokeRect(10, 270, 8, 8);
    });
    const { open, thresholds } = suggestedReading(greys);
    expect(open).toBe('outlined');
    const { shapes, tiles, isOpen } = traced(greys, 40, 30, { open, threshold: thresholds.outlined, speck: 1 });
    expect(shapes.map(({ role }) => role)).toEqual(['room', 'wall']);
    expect([isOpen(4, 4), isOpen(36, 23), isOpen(30, 12), isOpen(3, 4)]).toEqual([true, true, false, false]);
    expect(tiles.filter((tile) => tile === 0)).toHaveLength(33 * 20 - 5 * 5);
  });

  test.each([
    ['a wooden table', undefined, 1],
    ['a black table that fills most of the photograph', '#111', 0.62],
    ['a grey table', '#999', 0.8],
    ['a white table', '#fff', 0.8],
  ])('a sketch on %s needs no cropping', async (_, table, scale) => {
    const photo = await loadImage(sketchPhoto(table));
    const [left, top] = [32 * (1 - scale), 24 * (1 - scale)];
    const greys = drawn(1280, 960, (context) => {
      context.drawImage(photo, 0, 0, 1280, 1, 0, 0, 1280, 960);
      context.drawImage(photo, 20 * left, 20 * top, 1280 * scale, 960 * scale);
    });
    const { open, thresholds } = suggestedReading(greys);
    expect(open).toBe('outlined');
    const { shapes, isOpen } = traced(greys, 128, 96, { open, threshold: thresholds.outlined, speck: 1 });
    const isOpenAt = ([x, y]) => isOpen(Math.floor(2 * (left + x * scale)), Math.floor(2 * (top + y * scale)));
    expect(shapes.map(({ role }) => role)).toEqual(['room', 'wall', 'wall']);
    expect(Object.values(ROOMS).filter(isOpenAt)).toHaveLength(12);
    expect([...PILLARS, [4, 17], [0.5, 0.5]].filter(isOpenAt)).toEqual([]);
  });

  test.each([
    ['enclosed', 'black'],
    ['enclosed', 'white'],
    ['with two ways out', 'white'],
    ['off every edge', 'black'],
    ['enclosed', 'hatched'],
    ['with two ways out', 'cross-hatched'],
    ['off every edge', 'hatched'],
    ['with two ways out', 'hatched near the walls'],
  ])('the first guess finds a floor that is %s, where the rock is %s', (floor, rock) => {
    const { context, isFloor } = drawnMap(floor, rock);
    const greys = greysOf(context.getImageData(0, 0, context.canvas.width, context.canvas.height));
    const { open, thresholds } = suggestedReading(greys);
    const { shapes, tiles } = traced(greys, ...MAP_SIZE, { open, threshold: thresholds[open], speck: 1 });
    const wrong = tiles.filter((tile, at) => (tile === 0) !== isFloor((at % 64) + 0.5, Math.floor(at / 64) + 0.5));
    expect(wrong.length, open).toBeLessThan(10);
    expect(shapes.filter(({ role }) => role === 'room')).toHaveLength(1);
  });

  test('a map in the Ink look gives back its cave, and not the blank middles of its rocks', async () => {
    const level = { ...generateCave({ seed: '2', width: 64, height: 48 }), markers: [] };
    const { files } = await exportProject(createProject('Ink', level), { format: 'png', look: 'ink', scale: 10 });
    const picture = await loadImage(Buffer.from(files[0].bytes));
    const greys = drawn(640, 480, (context) => context.drawImage(picture, 0, 0));
    const { open, thresholds } = suggestedReading(greys);
    const { shapes, tiles } = traced(greys, 64, 48, { open, threshold: thresholds[open], speck: 1 });
    expect(shapes.filter(({ role }) => role === 'room')).toHaveLength(1);
    // The wall's line takes a little of the floor.
    expect(bakeTiles(level).tiles.filter((tile, at) => tile !== tiles[at]).length).toBeLessThan(0.02 * tiles.length);
  });

  test('light caves in dark rock are not taken for sheets of paper', () => {
    const greys = drawn(400, 300, (context) => {
      context.fillRect(0, 0, 400, 300);
      context.fillStyle = '#fff';
      context.fillRect(20, 20, 250, 260);
      context.fillRect(290, 40, 90, 200);
    });
    expect(suggestedReading(greys).open).toBe('light');
  });
});
