import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { createRaster } from '../../src/core/base/raster.ts';
import { lossesBetween } from '../../src/core/editing/structure/losses.ts';
import { addTileset } from '../../src/core/editing/structure/tilesets.ts';
import { addSheet, deleteSheet, replaceSheetPicture } from '../../src/core/editing/tiles/sheets.ts';
import {
  createMarking,
  markingsOf,
  putMarking,
  WALLS,
  withParts,
  withTemplate,
} from '../../src/core/editing/tiles/terrains.ts';
import { tilesetTemplate } from '../../src/core/formats/tileset-template.ts';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { sheetSchema } from '../../src/core/project/schema/sheet.ts';
import { findTemplates, guessSheet } from '../../src/core/scene/tiling/detect-layout.ts';
import { loadTiling } from '../../src/core/scene/tiling/index.ts';
import { drawSample } from '../../src/core/scene/tiling/sample.ts';
import { decodeSheetFile } from '../../src/core/scene/tiling/sheet-file.ts';
import { TERRAIN_TEMPLATES } from '../../src/core/scene/tiling/templates.ts';
import { missingMasks } from '../../src/core/scene/tiling/terrain-rules.ts';
import { SAMPLES } from './samples.ts';
import { onMagenta, scaled, shuffled, spaced } from './sheet-variants.ts';

const gridOf = (size, margin = 0, spacing = 0) => ({ tileWidth: size, tileHeight: size, margin, spacing });
const template = (size) => decodeSheetFile('template.png', tilesetTemplate(size));

test.each([16, 24, 32])('the grid and layout of a sheet of %i px tiles are found, however it is packed', (size) => {
  const image = template(size);
  for (const [picture, grid] of [
    [image, gridOf(size)],
    [scaled(image, 2), gridOf(2 * size)],
    [spaced(image, size, 1, 2, [0, 0, 0, 0]), gridOf(size, 1, 2)],
    [spaced(image, size, 0, 1, [255, 0, 255, 255]), gridOf(size, 0, 1)],
  ]) {
    const { grids, isSure } = guessSheet(picture);
    expect([grids[0], isSure]).toEqual([grid, true]);
    expect(findTemplates(picture, grid)).toMatchObject([{ template: 'blob-12x4', floor: [10, 1], isSure: true }]);
  }
  expect(findTemplates(shuffled(image, size), gridOf(size)).filter(({ isSure }) => isSure)).toEqual([]);
});

describe.skipIf(!existsSync(SAMPLES))('real sheets', () => {
  const read = (path) => decodeSheetFile(path, readFileSync(join(SAMPLES, path)));

  test.each([
    ['tilesets/buch_floating_islands_corners.png', 16],
    ['tilesets/buch_floating_islands_corners_and_sides.png', 16, 'blob-12x4'],
    ['tilesets/buch_floating_islands_sides.png', 16, 'sides-strip'],
    ['tilesets/godot-tiles_demo.png', 32],
    ['tilesets/kenney_pixel_platformer.png', 18],
    ['tilesets/kenney_tiny_town.png', 16],
    ['tilesets/pixel_frog_treasure_hunters_corners.png', 32, 'corners-on-grid'],
    ['tilesets/webtyler_minitiles_grass.png', 16, 'strip'],
    ['ldtk/atlas/Cavernas_by_Adam_Saltsman.png', 8],
    ['ldtk/atlas/TopDown_by_deepnight.png', 16],
    ['ldtk/atlas/classicAutoTiles.aseprite', 16],
    ['tiled/buch-outdoor.png', 16],
  ])('%s is offered its true grid, and is sure of nothing wrong', (path, size, layout?) => {
    const image = read(path);
    for (const [picture, grid] of [
      [image, gridOf(size)],
      [scaled(image, 2), gridOf(2 * size)],
      [spaced(image, size, 1, 2), gridOf(size, 1, 2)],
    ]) {
      const { grids, isSure } = guessSheet(picture);
      expect(isSure ? grids.slice(0, 1) : grids).toContainEqual(grid);
    }
    expect(findTemplates(image, gridOf(size)).find(({ isSure }) => isSure)?.template).toBe(layout);
  });

  test('gutters and a clear colour are found, and a painting has no grid', () => {
    expect(guessSheet(read('tiled/tmw_desert_spacing.png')).grids[0]).toEqual(gridOf(32, 1, 1));
    expect(guessSheet(onMagenta(read('tilesets/godot-tiles_demo.png'))).clearColor).toBe('#ff00ff');
    expect(guessSheet(read('ldtk/atlas/Beach by deepnight.png'))).toEqual({ grids: [], isSure: false });
  });
});

const SIZE = 6;

/** A block of 3 by 3 tiles, cut off at `columns`: white, with a rim of black pixels. */
function blockPicture(columns, rows = 3) {
  const { data, width, height } = createRaster(columns * SIZE, rows * SIZE);
  for (let at = 0; at < width * height; at++) {
    const isRim = [at % width, Math.floor(at / width)].some((place) => place % (3 * SIZE - 1) === 0);
    data.fill(isRim ? 0 : 255, at * 4, at * 4 + 3)[at * 4 + 3] = 255;
  }
  const png = PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }));
  return { id: `${columns}x${rows}`, mediaType: 'image/png', data: png.toString('base64') };
}

function projectWith(picture, ...markings) {
  const handTiles = [{ id: 'hand', layer: 'details', x: 0, y: 0, sheet: 'sheet', tile: [2, 2] }];
  const levels = [{ id: 'one', width: 8, height: 8, handTiles }];
  const sheet = sheetSchema.parse({ id: 'sheet', name: 'Art', picture: 'x', ...gridOf(SIZE), cellSize: SIZE });
  const project = addSheet(parseProject(JSON.stringify({ format: 'karst', version: 2, levels })), sheet, picture);
  return markings.reduce(
    (each, marking) => putMarking(each, 'own', marking),
    addTileset(project, 'one', { id: 'own', name: 'Own' }),
  );
}

const BLOCK = withTemplate(
  createMarking(WALLS, 'sheet'),
  TERRAIN_TEMPLATES.find(({ id }) => id === 'block'),
  [0, 0],
);
const CELLS = ['.........', '.###.#.#.', '.###.#...', '.###...##', '.........'];

function drawn(project) {
  const rows = CELLS.map((row) => Array.from(row, (cell) => (cell === '#' ? 'rock' : 'floor')));
  return drawSample(project, loadTiling(project, { tileset: 'own', tileSize: SIZE }), rows, { tileSize: SIZE });
}

test('a sheet that has only left edges gives walls with a rim all round', () => {
  const left = { ...BLOCK, tiles: BLOCK.tiles.filter(({ tile }) => tile[0] < 2) };
  const { data, width, height } = drawn(projectWith(blockPicture(2), left));
  const isRock = (x, y) => (CELLS[Math.floor(y / SIZE)]?.[Math.floor(x / SIZE)] ?? '#') === '#';
  const expected = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    if (!isRock(x, y)) return [0, 0, 0, 0];
    const shade = isRock(x - 1, y) && isRock(x + 1, y) && isRock(x, y - 1) && isRock(x, y + 1) ? 255 : 0;
    return [shade, shade, shade, 255];
  });
  expect(Buffer.from(data).equals(Buffer.from(expected.flat()))).toBe(true);
  expect(missingMasks(left)).toEqual(missingMasks(BLOCK));
  expect(missingMasks(left)).toContain(127);
});

test('one solid is drawn over all walls, and walls over the floor, in whatever order they are marked', () => {
  const marked = (material) => withParts(createMarking(material, 'sheet'), [{ tile: [1, 1], part: [0, 0] }], true);
  const project = projectWith(blockPicture(3), ...['floor', 'ice', 'water', WALLS].map(marked));
  expect(markingsOf(project.tilesets[0]).map(({ material }) => material)).toEqual(['ice', WALLS, 'water', 'floor']);
});

test('a sheet that grows keeps its tiles, and one that shrinks or goes says what loses by it', () => {
  const project = projectWith(blockPicture(3), BLOCK);
  const grown = replaceSheetPicture(project, 'sheet', blockPicture(5, 4));
  expect(Buffer.from(drawn(grown).data).equals(Buffer.from(drawn(project).data))).toBe(true);
  expect(lossesBetween(project, grown)).toEqual([]);
  expect(lossesBetween(grown, project)).toEqual([]);
  expect(lossesBetween(project, replaceSheetPicture(project, 'sheet', blockPicture(2)))).toEqual([
    '“Art” becomes too small for tiles that are used by 1 terrain and 1 hand tile.',
  ]);
  const without = deleteSheet(project, 'sheet');
  expect(lossesBetween(project, without)).toEqual(['1 terrain and 1 hand tile will go with “Art”.']);
  expect(JSON.stringify(without)).not.toContain('"sheet"');
});
