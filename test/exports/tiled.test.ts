import { join } from 'node:path';
import { PNG } from 'pngjs';
import { beforeAll, describe, expect, test } from 'vitest';
import { bakeTiles } from '../../src/core/generators/placing/bake.ts';
import { visibleShapes } from '../../src/core/project/layers.ts';
import { differingPixels } from '../support/pixels.ts';
import { measure, probesOf, wrongProbes } from '../support/probes.ts';
import { readInTiled, renderInTiled, TILED } from '../support/tiled.ts';
import { breakCopy, CAVES, exportAll, exportTo, NASTY, projectOf, sharedFolder } from './caves.ts';
import { studioPicture } from './studio-picture.ts';

const FORMATS = ['tmj', 'tmx'];
const objectsOf = (map, layer) => map.layers.find(({ name }) => name === layer).objects;

function wrongRock(map, { project, level }) {
  const polygons = objectsOf(map, 'Rock').map(({ x, y, polygon }) =>
    polygon.flatMap((point) => [x + point.x, y + point.y]),
  );
  const probes = probesOf(project, level, 'smooth');
  return wrongProbes(
    probes,
    probes.points.map(([x, y]) => measure(polygons, x, y).inside),
  );
}

function expectMarkers(map, { level: { markers, tileSize } }) {
  expect(
    objectsOf(map, 'Markers').map(({ type, x, y, width, height }) => [type, x + width / 2, y + height / 2]),
  ).toEqual(markers.map(({ type, x, y }) => [type, expect.closeTo(x * tileSize), expect.closeTo(y * tileSize)]));
}

describe.skipIf(!TILED)('Tiled', () => {
  const folder = sharedFolder();
  const caveNamed = (name) => CAVES.find(({ stem }) => stem === name);
  const fileOf = ({ set, stem }, style, format) => join(folder, style, set, `${stem}.${format}`);
  const lopsided = caveNamed('Lopsided 洞');

  beforeAll(async () => {
    for (const format of FORMATS)
      for (const style of ['tiles', 'smooth']) await exportAll(join(folder, style), { format, style });
  });

  test.each(CAVES)(
    "$stem has the studio's pixels in both styles, its rock as polygons, and its markers",
    async (cave) => {
      const [tiles, smooth] = [studioPicture(cave, 'tiles'), studioPicture(cave, 'smooth')];
      // A material's tiles are blended over the cave's, and Tiled rounds that another way.
      const rounding = Number(visibleShapes(cave.level).some(({ material }) => material));
      for (const format of FORMATS) {
        expect(differingPixels(await renderInTiled(fileOf(cave, 'tiles', format)), tiles, rounding)).toBe(0);
        expect(differingPixels(await renderInTiled(fileOf(cave, 'smooth', format)), smooth)).toBe(0);
        const map = await readInTiled(fileOf(cave, 'smooth', format));
        expect(wrongRock(map, cave)).toEqual([]);
        expectMarkers(map, cave);
      }
    },
  );

  test.each(FORMATS)('%s keeps typed markers, collision and the terrain set', async (format) => {
    const map = await readInTiled(fileOf(lopsided, 'tiles', format));
    const [hero, key, door, exit] = objectsOf(map, 'Markers');
    expect(hero).toMatchObject({ name: 'Hero', type: 'start', x: 100, y: 88, point: true });
    expect(key.name).toBe(NASTY);
    expect(key.properties).toEqual([
      { name: 'hit points', type: 'int', value: 7 },
      { name: 'karst_id', type: 'string', value: 'key' },
      { name: 'lit', type: 'bool', value: true },
      { name: 'text', type: 'string', value: NASTY },
      { name: 'weight', type: 'float', value: -0.25 },
    ]);
    expect(door).toMatchObject({
      x: 240,
      y: 136,
      width: 32,
      height: 48,
      properties: expect.arrayContaining([{ name: 'key', type: 'object', value: key.id }]),
    });
    expect(exit.properties).toContainEqual({ name: 'level', type: 'file', value: `Empty.${format}` });

    const [{ tiles, wangsets }] = map.tilesets;
    const used = map.layers[0].data.map((id) => tiles[id - 1]);
    const rock = Array.from(bakeTiles(lopsided.level).tiles, Boolean);
    expect(used.map(({ properties }) => properties[0].value)).toEqual(rock);
    expect(used.map(({ objectgroup }) => objectgroup?.objects[0].width === 16)).toEqual(rock);
    // A terrain's first and third numbers are its top and right sides.
    const sides = new Map(wangsets[0].wangtiles.map(({ tileid, wangid }) => [tileid, [wangid[0], wangid[2]]]));
    const inner = [...rock.keys()].filter((cell) => rock[cell] && cell >= map.width && (cell + 1) % map.width !== 0);
    expect(inner.map((cell) => sides.get(used[cell].id) ?? [0, 0])).toEqual(
      inner.map((cell) => [+rock[cell - map.width], +rock[cell + 1]]),
    );
  });

  test('a picture too large for one texture comes in pieces that meet', async () => {
    const shapes = [{ role: 'room', kind: 'ellipse', x: 250, y: 3, width: 40, height: 4, roughness: 0.5 }];
    const project = projectOf([{ name: 'Long', width: 300, height: 6, shapes }]);
    const cave = { project, level: project.levels[0] };
    const { written } = await exportTo(folder, project, { format: 'tmj', style: 'smooth' });
    expect(written).toEqual(['Long.tmj', 'Long.picture.png', 'Long.picture-2.png']);
    const expected = studioPicture(cave, 'smooth');
    const whole = await renderInTiled(join(folder, 'Long.tmj'));
    // Tiled 1.8 renders the second piece's offset as an empty margin too.
    expect([whole.width, whole.height]).toEqual([
      expect.toBeOneOf([expected.width, expected.width + 4096]),
      expected.height,
    ]);
    const rendered = new PNG({ width: expected.width, height: expected.height });
    PNG.bitblt(whole, rendered, 0, 0, expected.width, expected.height);
    expect(differingPixels(rendered, expected, 1)).toBe(0);
    expect(wrongRock(await readInTiled(join(folder, 'Long.tmj')), cave)).toEqual([]);
  });

  test('these checks fail on broken maps', async () => {
    const tiles = studioPicture(lopsided, 'tiles');
    const file = fileOf(lopsided, 'tiles', 'tmj');
    expect(differingPixels(await renderInTiled(breakCopy(file, 'one.tmj', /("data": \[\n)\d+/, '$1999')), tiles)).toBe(
      256,
    );
    expect(
      differingPixels(await renderInTiled(breakCopy(file, 'bare.tmj', '.tiles.png', '.png')), tiles),
    ).toBeGreaterThan(0);
    await expect(readInTiled(breakCopy(file, 'short.tmj', /("data": \[\n)\d+,/, '$1'))).rejects.toThrow(
      'Command failed',
    );
    const moved = await readInTiled(breakCopy(file, 'moved.tmj', '"x":100,', '"x":101,'));
    expect(() => expectMarkers(moved, lopsided)).toThrow('to deeply equal');
    const holed = breakCopy(
      fileOf(lopsided, 'smooth', 'tmx'),
      'holed.tmx',
      /<object [^>]*type="rock".*?<\/object>/s,
      '',
    );
    expect(wrongRock(await readInTiled(holed), lopsided)).not.toEqual([]);
  });
});
