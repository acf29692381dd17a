// The tiles that LDtk stored in its own samples are the oracle. The importer is not shown them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { importProject } from '../../src/core/index.ts';
import { Game } from '../../src/core/play/movement/game.ts';
import { eachTileOver } from '../../src/core/scene/layers/stacks.ts';
import { LevelTiler } from '../../src/core/scene/tiling/level-tiler.ts';
import { decodeSheetFile } from '../../src/core/scene/tiling/sheet-file.ts';
import { loadTiling } from '../../src/core/scene/tiling/tileset-for.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { wholeLevel } from '../../src/core/terrain/grid/chunks.ts';
import { enter } from '../play/player.ts';
import { SAMPLES } from '../tiles/samples.ts';
import { pictureOf } from './ldtk-support.ts';

const FOLDER = join(SAMPLES, 'ldtk');
const read = (name) => readFileSync(join(FOLDER, name));
const images = new Map();

async function importSample(name) {
  const json = JSON.parse(read(name), (key, value) => (key === 'autoLayerTiles' ? [] : value));
  return (await importProject(name, (path) => (path === name ? Buffer.from(JSON.stringify(json)) : read(path))))
    .project;
}

function drawStored({ pxWid, pxHei, __bgColor, layerInstances }) {
  const color = Uint8Array.fromHex(__bgColor.slice(1));
  const pixels = Float32Array.from({ length: 3 * pxWid * pxHei }, (_, at) => color[at % 3]);
  for (const layer of layerInstances.toReversed()) {
    const side = layer.__gridSize;
    for (const { px, src, f, a } of [...layer.autoLayerTiles, ...layer.gridTiles]) {
      const { data, width } = images.getOrInsertComputed(layer.__tilesetRelPath, (path) =>
        decodeSheetFile(path, read(path)),
      );
      for (let v = 0; v < side; v++) {
        for (let u = 0; u < side; u++) {
          const [x, y] = [px[0] + u, px[1] + v];
          if (x < 0 || y < 0 || x >= pxWid || y >= pxHei) continue;
          const from = 4 * ((src[1] + (f & 2 ? side - 1 - v : v)) * width + src[0] + (f & 1 ? side - 1 - u : u));
          const share = (data[from + 3] / 255) * a * layer.__opacity;
          for (let c = 0, at = 3 * (y * pxWid + x); c < 3; c++, at++)
            pixels[at] += (data[from + c] - pixels[at]) * share;
        }
      }
    }
  }
  return pixels;
}

/** The cells under the tiles, LDtk's or Karst's, of each cell in which a rule with noise is reached and fits. */
function cellsLeftToNoise(project, level, { layerInstances }) {
  const { width, tileSize } = level;
  const { materials } = new Cave(level, project);
  const tiling = loadTiling(project, level);
  const tilesOf = (layer) => {
    const found = [];
    const [stacks] = new LevelTiler(level, { ...tiling, layers: [layer] }, () => materials).stackLayers();
    eachTileOver(level, stacks, wholeLevel(level), ({ x, y, by }, column, row) =>
      found.push({ px: [(column + x) * tileSize, (row + y) * tileSize], d: [Number(by.rule), row * width + column] }),
    );
    return found;
  };
  const cellsUnder = ({ px: [x, y] }) =>
    [Math.floor, Math.ceil].flatMap((down) =>
      [Math.floor, Math.ceil].map((across) => down(y / tileSize) * width + across(x / tileSize)),
    );
  return new Set(
    tiling.layers.flatMap((layer) => {
      const noisy = layer.groups.flatMap(({ rules }) => rules).flatMap(({ id, noise }) => (noise ? Number(id) : []));
      const groups = layer.groups.map((group) => ({
        ...group,
        rules: group.rules.map((rule) => ({ ...rule, noise: undefined })),
      }));
      const undecided = new Set(tilesOf({ ...layer, groups }).flatMap(({ d }) => (noisy.includes(d[0]) ? d[1] : [])));
      const stored = layerInstances.find(({ layerDefUid }) => String(layerDefUid) === layer.id).autoLayerTiles;
      return [...stored, ...tilesOf(layer)].filter(({ d }) => undecided.has(d[1])).flatMap(cellsUnder);
    }),
  );
}

describe.skipIf(!existsSync(FOLDER))("LDtk's samples", () => {
  const names = existsSync(FOLDER) ? readdirSync(FOLDER).filter((name) => name.endsWith('.ldtk')) : ['missing'];

  test.each(names.filter((name) => !name.startsWith('Separate')))(
    '%s looks as it did',
    async (name) => {
      const project = await importSample(name);
      let [compared, all] = [0, 0];
      for (const [at, level] of JSON.parse(read(name)).levels.entries()) {
        const picture = await pictureOf(project, project.levels[at]);
        const { tileSize, width } = project.levels[at];
        const cellOf = (pixel) =>
          Math.floor(pixel / level.pxWid / tileSize) * width + Math.floor((pixel % level.pxWid) / tileSize);
        const undecided = cellsLeftToNoise(project, project.levels[at], level);
        const stored = drawStored(level);
        const wrong = new Set();
        for (let pixel = 0; pixel < stored.length / 3; pixel++, all++) {
          if (undecided.has(cellOf(pixel))) continue;
          compared++;
          for (let c = 0; c < 3; c++)
            if (Math.abs(picture.data[4 * pixel + c] - stored[3 * pixel + c]) > 2) wrong.add(cellOf(pixel));
        }
        expect([...wrong], level.identifier).toEqual([]);
      }
      expect(compared / all).toBeGreaterThan(0.4);
    },
    60000,
  );

  test('levels in files of their own are read', async () => {
    const { levels } = await importSample('SeparateLevelFiles.ldtk');
    expect(levels.map(({ name, width }) => `${name} ${width}`)).toEqual([0, 1, 2].map((at) => `World_Level_${at} 15`));
  });

  test('the platformer can be walked at once', async () => {
    const project = await importSample('Typical_2D_platformer_example.ldtk');
    const player = project.levels[0].markers.find(({ type }) => type === 'Player');
    const { hold, motion, feet } = enter(new Game(project));
    hold({}, 1);
    expect([motion.x, feet()]).toEqual([expect.closeTo(player.x), expect.closeTo(player.y + player.height / 2, 1)]);
    for (let step = 0; step < 8; step++) hold({ x: 1, jump: step % 2 === 1 }, 0.4);
    expect(motion.x).toBeGreaterThan(player.x + 10);
  });
});
