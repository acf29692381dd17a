import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { decode } from 'fast-png';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { joinBytes } from '../../src/core/base/bytes.ts';
import { deflater as portableDeflater } from '../../src/core/base/deflate.ts';
import { encodePng } from '../../src/core/base/png.ts';
import { embeddedPng, pngFile } from '../../src/core/formats/exporter/file.ts';
import { exportProject, planExport } from '../../src/core/index.ts';
import { createProject } from '../../src/core/project/create.ts';
import { deflater as nodeDeflater } from '../../src/host/node/deflate.ts';
import { SIDE, TOP } from '../cave/showcase.ts';
import { launchChromium } from '../support/chromium.ts';
import { decodePng, differingPixels } from '../support/pixels.ts';
import { pngRows } from '../support/png-rows.ts';
import { AWKWARD, CAVES, NASTY, projectOf } from './caves.ts';
import { studioPicture } from './studio-picture.ts';

const LOPSIDED = AWKWARD.levels.at(-1);

async function pictureOf(options, level = LOPSIDED, project = AWKWARD): Promise<Uint8Array> {
  return (await exportProject(project, { level: level.id, ...options })).files[0].bytes;
}

const colorAt = ({ data, width }, x, y) =>
  `#${Buffer.from(data.subarray((y * width + x) * 4).subarray(0, 3)).toString('hex')}`;

const DEFLATERS = [
  ['Node', nodeDeflater],
  ['a browser', portableDeflater],
];

test.each(DEFLATERS)('any pixels survive the encoder in %s, in every pixel format', async (_, deflater) => {
  const BYTES = { grey8: 1, grey16: 2, rgb: 3, rgba: 4 };
  const pattern = fc.array(fc.oneof(fc.integer(), fc.constantFrom(0, -1)), {
    minLength: 1,
    maxLength: 600,
    size: 'max',
  });
  const width = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 500, max: 12_000 }));
  const property = fc.property(
    fc.constantFrom(...Object.keys(BYTES)),
    width,
    pattern,
    fc.constantFrom(1, 3, 400),
    (format, width, values, stretch) => {
      const size = BYTES[format];
      const pixels = Int32Array.from(
        { length: width * 5 },
        (_, at) => values[Math.floor(at / stretch) % values.length],
      );
      if (size < 3) pixels.forEach((pixel, at) => (pixels[at] = pixel & (256 ** size - 1)));
      const png = Buffer.from(
        joinBytes(
          encodePng({ width, height: 5, format }, [pixels.subarray(0, width), pixels.subarray(width)], deflater),
        ),
      );

      const { data } = PNG.sync.read(png, { skipRescale: true });
      const found = size < 3 ? pixels.map((_, at) => data[at * 4]) : new Int32Array(Uint8Array.from(data).buffer);
      expect(found.every((pixel, at) => pixel === (size === 3 ? pixels[at] | 0xff000000 : pixels[at]))).toBe(true);
      // pngjs stops before the Adler checksum, which zlib does check.
      expect(pngRows(png).length).toBe((width * size + 1) * 5);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 40 });
});

test.each([
  { look: 'stone', scale: 16 },
  { look: 'stone', scale: 4 },
  { look: 'ink', scale: 40 },
  { look: 'tiles', scale: 16 },
  { look: 'tiles', scale: 48 },
  { format: 'heightmap' },
  { format: 'tmj' },
])('a PNG is within 1.2x of zlib at level 6 on both platforms: %o', async (options) => {
  const { project, level } = CAVES.find(({ stem }) => stem === 'Grotto');
  const { files } = await exportProject(project, { format: 'png', level: level.id, ...options });
  const { bytes } = files.find(({ name }) => name.endsWith('.png'));
  const rows = pngRows(bytes);
  const most = 1.2 * deflateSync(rows, { level: 6 }).length;
  expect(bytes.length).toBeLessThan(most);
  expect(portableDeflater.deflate(rows).length).toBeLessThan(most);
});

test.each([
  { look: 'stone', scale: 42, grid: true },
  { look: 'ink', scale: 12.5, grid: true },
  { look: 'stone', scale: 1, grid: false },
  { look: 'tiles', scale: 42, grid: false },
])("a PNG in $look at scale $scale has the studio's pixels", async ({ look, scale, grid }) => {
  const studio = studioPicture({ project: AWKWARD, level: LOPSIDED }, look, { scale, grid });
  expect(differingPixels(decodePng(await pictureOf({ format: 'png', look, scale, grid })), studio, 1)).toBe(0);
});

test.each(CAVES)("a PNG of $stem has the studio's pixels in every look", async (cave) => {
  for (const look of ['stone', 'ink', 'tiles']) {
    const png = await pictureOf({ format: 'png', look, scale: 8 }, cave.level, cave.project);
    expect(differingPixels(decodePng(png), studioPicture(cave, look, { scale: 8 }), 1), look).toBe(0);
  }
});

test('these checks fail on a damaged PNG, and on a PNG of another cave', async () => {
  const [ring, , other] = CAVES;
  const png = await pictureOf({ format: 'png' }, ring.level);
  expect(differingPixels(decodePng(png), studioPicture(other, 'stone'), 1)).toBeGreaterThan(1000);
  expect(() => decodePng(png.with(500, ~png[500]))).toThrow(/crc|stream/i);
});

test('a PNG of several strips is the same when awaited, and has the same rows on every platform', async () => {
  const strip = (top, height) => ({ data: new Uint8ClampedArray(2048 * height * 4).fill(top > 0 ? 9 : 7) });
  const image = { width: 2048, height: 2050, strip };
  const own = Buffer.concat([...pngFile('a.png', image).chunks()]);
  expect(own.equals(Buffer.concat(await Array.fromAsync(pngFile('a.png', image).chunks())))).toBe(true);
  const portable = Buffer.concat([...embeddedPng('a.png', image).chunks()]);
  expect(portable.equals(own)).toBe(false);
  expect(pngRows(portable).equals(pngRows(own))).toBe(true);
});

test('a PNG prints at an inch a tile', async () => {
  const png = await pictureOf({ format: 'png', scale: 12.7 });
  expect(decode(png).resolution).toEqual({ x: 500, y: 500, unit: 1 });
});

/** Whether the start's cell, at 20 pixels a cell, has the green of its flag. */
function hasFlag({ data, width }) {
  return Array.from({ length: 400 }, (_, at) => ((100 + Math.floor(at / 20)) * width + 115 + (at % 20)) * 4).some(
    (at) => data[at + 1] > data[at] + 30 && data[at + 1] > data[at + 2] + 30,
  );
}

test('markers and the grid are drawn only when asked for, and letters that the font lacks are reported', async () => {
  const options = { format: 'png', look: 'tiles', scale: 20 };
  const [plain, marked, gridded] = await Promise.all(
    [{}, { markers: true }, { grid: true }].map(async (more) => decodePng(await pictureOf({ ...options, ...more }))),
  );
  expect([hasFlag(marked), hasFlag(plain)]).toEqual([true, false]);
  // The middle of the door.
  expect(colorAt(marked, 16 * 20, 10 * 20)).not.toBe(colorAt(plain, 16 * 20, 10 * 20));
  expect(differingPixels(plain, gridded)).toBe(740 * 420 - 37 * 21 * 19 * 19);
  const { notes } = await planExport(AWKWARD, { ...options, markers: true });
  expect(notes).toEqual([expect.stringContaining('draws boxes for them')]);
});

/** The name alone, at 40 pixels a cell. */
async function nameIn(name) {
  const project = projectOf([
    { name: 'Named', width: 16, height: 6, markers: [{ id: 'm', type: 'start', name, x: 8, y: 2 }] },
  ]);
  const png = decodePng(
    await pictureOf({ format: 'png', look: 'stone', scale: 40, markers: true }, project.levels[0], project),
  );
  return png.data.subarray(png.width * 4 * 110).filter((_, at) => at % 4 === 1);
}

test.each(['AVATAR Entrée fi', 'Σπήλαιο δράκου', 'Пещера Її', 'Việt → 12'])(
  '%s is lettered as Skia letters it',
  async (name) => {
    GlobalFonts.registerFromPath(fileURLToPath(import.meta.resolve('inter-ui/web/Inter-SemiBold.woff2')), 'Oracle');
    const context = createCanvas(16 * 40, 6 * 40).getContext('2d');
    // Inter's capitals are 1490 of 2048 units high. Skia hints them, which moves a few dozen pixels.
    context.translate(8 * 40, 3.45 * 40);
    context.scale(200 / 1490, 200 / 1490);
    Object.assign(context, { font: '204.8px Oracle', textAlign: 'center' });
    context.fillText(name, 0, 0);
    const skia = context.getImageData(0, 110, 16 * 40, 6 * 40 - 110).data.filter((_, at) => at % 4 === 3);
    const unlike = (ours) => ours.filter((green, at) => Math.abs(green - skia[at]) > 110).length;
    expect(unlike(await nameIn(name))).toBeLessThan(60);
    expect(unlike(await nameIn(`${name}.`))).toBeGreaterThan(200);
  },
);

test('a name keeps the letters that the font has, with a box for each that it lacks', async () => {
  const [none, known, mixed] = await Promise.all(
    ['', 'Cave', 'Cave 洞'].map(async (name) => (await nameIn(name)).filter((green) => green > 200).length),
  );
  expect(none).toBe(0);
  expect(known).toBeGreaterThan(250);
  expect(mixed).toBeGreaterThan(known + 50);
});

test('a picture of a gigapixel starts at once in small pieces, and a larger one is refused', async () => {
  const project = projectOf([{ name: 'Vast', width: 4000, height: 4000 }]);
  const { files } = await planExport(project, { format: 'png', scale: 7.9 });
  const shares = [];
  const [head, ...strips] = files[0].chunks((share) => shares.push(share)).take(3);
  expect(Buffer.from(head).readUint32BE(16)).toBe(31_600);
  expect(strips).toHaveLength(2);
  expect(shares.at(-1)).toBeLessThan(0.01);
  await expect(planExport(project, { format: 'png', scale: 8 })).rejects.toThrow('32000 by 32000 pixels');
  await expect(planExport(project, { format: 'godot', style: 'smooth' })).rejects.toThrow('1 gigapixel');
});

/** The share of squares of half a cell whose mean brightness, from 0 to 255, differs by more than `most`. */
function unlikeShare(a, b, most, side = 8): number {
  const columns = a.width / side;
  const sums = new Float64Array(columns * (a.height / side));
  for (let at = 0; at < a.width * a.height; at++) {
    sums[Math.floor(at / a.width / side) * columns + Math.floor((at % a.width) / side)] +=
      a.data[at * 4 + 1] - b.data[at * 4 + 1];
  }
  return sums.filter((sum) => Math.abs(sum) / side ** 2 > most).length / sums.length;
}

/** An SVG does not shade them. */
function withoutHeights(project) {
  const flat = structuredClone(project);
  for (const shape of flat.levels.flatMap(({ layers }) => layers).flatMap(({ shapes }) => shapes))
    Object.assign(shape, { floor: undefined, endFloor: undefined, headroom: undefined });
  return flat;
}

test('Chromium draws each SVG like the PNG, and finds names as text', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  async function drawn(svg) {
    const url = await page.evaluate(async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml;base64,${base64}` });
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
      canvas.getContext('2d').drawImage(image, 0, 0);
      return canvas.toDataURL();
    }, svg.toBase64());
    return decodePng(Uint8Array.fromBase64(url.split(',')[1]));
  }

  for (const [look, most] of Object.entries({ stone: 50, ink: 40, tiles: 0 })) {
    for (const { project, level } of CAVES) {
      const flat = withoutHeights(project);
      const [svg, png] = await Promise.all(
        ['svg', 'png'].map((format) => pictureOf({ format, look, scale: 16 }, level, flat)),
      );
      // A PNG inks in a wall thinner than half a cell, which an example may have.
      expect(unlikeShare(await drawn(svg), decodePng(png), most), `${level.name} in ${look}`).toBeLessThanOrEqual(
        project === AWKWARD || look === 'tiles' ? 0 : 0.001,
      );
    }
    for (const level of look === 'tiles' ? [] : [TOP, SIDE]) {
      const [svg, png] = await Promise.all(
        ['svg', 'png'].map((format) => pictureOf({ format, look, scale: 16 }, level, createProject('All', level))),
      );
      expect(new TextDecoder().decode(svg)).not.toContain('<image');
      expect(unlikeShare(await drawn(svg), decodePng(png), most), `materials in ${look}`).toBeLessThan(0.02);
    }
    const [other, png] = [
      await pictureOf({ format: 'svg', look }, AWKWARD.levels[3]),
      await pictureOf({ format: 'png', look }, AWKWARD.levels[4]),
    ];
    expect(unlikeShare(await drawn(other), decodePng(png), most)).toBeGreaterThan(0.01);
  }

  const svg = await pictureOf({ format: 'svg', markers: true, grid: true, scale: 20 });
  expect(hasFlag(await drawn(svg))).toBe(true);
  const texts = await page.evaluate((text) => {
    const parsed = new DOMParser().parseFromString(text, 'image/svg+xml');
    return [...parsed.querySelectorAll('title, text, b, parsererror')].map(({ textContent }) => textContent);
  }, new TextDecoder().decode(svg));
  expect(texts).toEqual([LOPSIDED.name, 'Hero', NASTY, 'Hero']);
});
