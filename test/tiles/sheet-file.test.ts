import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { tilesetTemplate } from '../../src/core/formats/tileset-template.ts';
import { drawSample } from '../../src/core/scene/tiling/sample.ts';
import { decodeSheetFile } from '../../src/core/scene/tiling/sheet-file.ts';
import { loadTiling } from '../../src/core/scene/tiling/tileset-for.ts';
import { SAMPLES } from './samples.ts';

const template = tilesetTemplate(5);
const convert = (input, ...args) => execFileSync('convert', ['png:-', ...args], { input });
const pixels = (bytes) => Buffer.from(decodeSheetFile('a.png', bytes).data);

test.skipIf(spawnSync('convert', ['-version']).error).each([
  ['interlaced, 4 bits', '-colors 12 -interlace PNG -define png:bit-depth=4 -define png:color-type=3'],
  ['grey, 2 bits', '-colorspace Gray -depth 2 -define png:color-type=0'],
  ['16 bits', '-define png:bit-depth=16 -define png:color-type=2'],
])('a PNG that is %s has the pixels that ImageMagick reads', (_, options) => {
  const png = convert(template, '-alpha', 'off', ...options.split(' '), 'png:-');
  expect(pixels(png).equals(convert(png, '-depth', '8', 'rgba:-'))).toBe(true);
});

test('a suggested palette, and data after the end, change nothing', () => {
  const plain = PNG.sync.write(PNG.sync.read(Buffer.from(template)), { colorType: 2 });
  const palette = Buffer.from('00000003504c5445000000a77a3dda', 'hex');
  const odd = Buffer.concat([plain.subarray(0, 33), palette, plain.subarray(33), Buffer.from('more')]);
  expect(pixels(odd).equals(pixels(plain))).toBe(true);
});

test('what cannot be a sheet is refused with its name and the cause', () => {
  const huge = Buffer.from(template);
  huge.writeUInt32BE(9000, 16);
  expect(() => pixels(huge)).toThrow('a.png cannot be a sheet: it is 9000 by 20 pixels');
  expect(() => pixels(template.subarray(0, 200))).toThrow('the PNG is damaged or cut short');
  expect(() => pixels(Buffer.from('GIF89a'))).toThrow('neither a PNG nor an Aseprite file');
});

test.skipIf(!existsSync(SAMPLES))(
  'an Aseprite file has the colours that LDtk found in it, and a cut one is refused',
  () => {
    const { defs } = JSON.parse(readFileSync(join(SAMPLES, 'ldtk/WorldMap_Free_layout.ldtk'), 'utf8'));
    const {
      relPath,
      pxWid,
      pxHei,
      tileGridSize: side,
      __cWid: columns,
      cachedPixelData,
    } = defs.tilesets.find((each) => each.relPath?.endsWith('.aseprite'));
    const bytes = readFileSync(join(SAMPLES, 'ldtk', relPath));
    const { width, height, data } = decodeSheetFile(relPath, bytes);
    expect([width, height]).toEqual([pxWid, pxHei]);
    // Four hex digits a tile: its mean alpha, red, green and blue.
    cachedPixelData.averageColors.match(/..../g).forEach((digits, tile) => {
      if (cachedPixelData.opaqueTiles[tile] !== '1') return;
      const starts = Array.from(
        { length: side * side },
        (_, at) =>
          ((Math.floor(tile / columns) * side + Math.floor(at / side)) * width +
            (tile % columns) * side +
            (at % side)) *
          4,
      );
      [3, 0, 1, 2].forEach((channel, digit) => {
        const mean = Math.sqrt(starts.reduce((sum, at) => sum + data[at + channel] ** 2, 0) / starts.length);
        expect(Math.abs(mean / 17 - Number.parseInt(digits[digit], 16))).toBeLessThan(1.5);
      });
    });
    expect(cachedPixelData.opaqueTiles).toContain('1');
    for (const length of [20, 140, bytes.length - 10])
      expect(() => decodeSheetFile('a', bytes.subarray(0, length))).toThrow('damaged or cut short');
  },
);

test.skipIf(!existsSync(SAMPLES))('the floor of a corner sheet is clear, not its lone rock', () => {
  const data = readFileSync(join(SAMPLES, 'tilesets/pixel_frog_treasure_hunters_corners.png')).toBase64();
  const project = {
    tilesets: [{ id: 'own', name: 'Own', picture: 'p', layout: 'corners' }],
    pictures: [{ id: 'p', data }],
  };
  const level = { tileset: 'own', tileSize: 32 };
  const rows = Array.from({ length: 3 }, () => ['floor', 'floor', 'floor']);
  const picture = drawSample({}, loadTiling(project, level), rows, level).data;
  const middle = Array.from({ length: 32 * 32 }, (_, at) => picture[((32 + (at >> 5)) * 96 + 32 + (at & 31)) * 4 + 3]);
  expect([new Set(middle), picture[3]]).toEqual([new Set([0]), 255]);
});
