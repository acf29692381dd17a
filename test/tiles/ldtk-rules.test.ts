// The tiles that LDtk stored in its own samples are the oracle.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { readLdtkChoices, readLdtkRules } from '../../src/core/formats/import/ldtk/rules.ts';
import { FLIP_X, FLIP_Y } from '../../src/core/scene/layers/cells.ts';
import { eachTileOver } from '../../src/core/scene/layers/stacks.ts';
import { LevelTiler } from '../../src/core/scene/tiling/level-tiler.ts';
import { decodeSheetFile } from '../../src/core/scene/tiling/sheet-file.ts';
import { loadTiling } from '../../src/core/scene/tiling/tileset-for.ts';
import { wholeLevel } from '../../src/core/terrain/grid/chunks.ts';
import { SAMPLES } from './samples.ts';

const FOLDER = join(SAMPLES, 'ldtk');
const readJson = (name) => JSON.parse(readFileSync(join(FOLDER, name), 'utf8'));
const materialOf = (value) => `value ${value}`;
const pictures = new Map();

function pictureOf(path) {
  return pictures.getOrInsertComputed(path, () => {
    const image = decodeSheetFile(path, readFileSync(join(FOLDER, path)));
    return {
      id: 'picture',
      data: PNG.sync.write({ ...image, data: Buffer.from(image.data) }, { deflateLevel: 1, filterType: 0 }).toBase64(),
    };
  });
}

/** Each tile of a layer as a line, in the order of drawing: as LDtk stored them, and as Karst places them. */
function tilesOf({ defs }, { layerInstances, fieldInstances }, instance) {
  const definitionOf = (uid) => defs.layers.find((each) => each.uid === uid);
  const definition = definitionOf(instance.layerDefUid);
  const source = layerInstances.find(
    (each) => each.layerDefUid === (definition.autoSourceLayerDefUid ?? definition.uid),
  );
  const atlas = defs.tilesets.find(({ uid }) => uid === instance.__tilesetDefUid);
  const { __cWid: width, __cHei: height, __gridSize: tileSize } = instance;
  const { __cWid: columns, tileGridSize: side, padding: margin, spacing } = atlas;
  const values = definitionOf(source.layerDefUid).intGridValues;
  const layer = readLdtkRules(definition, { sheet: 'sheet', columns, values, materialOf });
  const sheet = {
    id: 'sheet',
    picture: 'picture',
    tileWidth: side,
    tileHeight: side,
    cellSize: side,
    margin,
    spacing,
    tiles: [],
  };
  const killer = layerInstances.find((each) => String(each.layerDefUid) === layer.killedBy);
  const biomes = [fieldInstances.find(({ defUid }) => defUid === definition.biomeFieldUid)?.__value ?? []].flat();
  const level = {
    width,
    height,
    tileSize,
    tileset: 'rules',
    layers: [],
    tiling: readLdtkChoices(layerInstances, biomes),
    handTiles: killer?.gridTiles.map(({ px }) => ({
      layer: layer.killedBy,
      x: px[0] / tileSize,
      y: px[1] / tileSize,
      sheet: 'sheet',
      tile: [0, 0],
    })),
  };
  const project = {
    tilesets: [{ id: 'rules', standIns: false, layers: [layer] }],
    sheets: [sheet],
    pictures: [pictureOf(atlas.relPath)],
  };
  const list = Array.from({ length: 64 }, (_, value) => ({ name: materialOf(value), behaviour: 'ground' }));
  const cells = Uint8Array.from(source.intGridCsv);
  const tiled = (rules) => {
    const tiling = { ...loadTiling(project, level), layers: [rules] };
    const found = [];
    const [stacks] = new LevelTiler(level, tiling, () => ({ list, cellsIn: () => cells })).stackLayers();
    eachTileOver(level, stacks, wholeLevel(level), ({ tile, flips, x, y, opacity, by }, column, row) =>
      found.push({
        px: [Math.round((column + x) * tileSize), Math.round((row + y) * tileSize)],
        t: tile[1] * columns + tile[0],
        f: (flips & FLIP_X ? 1 : 0) + (flips & FLIP_Y ? 2 : 0),
        a: opacity,
        d: [Number(by.rule), row * width + column],
      }),
    );
    return found;
  };

  // Noise decides wherever a rule that has it would be reached and match.
  const rules = layer.groups.flatMap((group) => group.rules);
  const noisy = new Set(rules.flatMap(({ id, noise }) => (noise ? Number(id) : [])));
  const groups = layer.groups.map((group) => ({
    ...group,
    rules: group.rules.map((rule) => ({ ...rule, noise: undefined })),
  }));
  const undecided = new Set(tiled({ ...layer, groups }).flatMap(({ d }) => (noisy.has(d[0]) ? d[1] : [])));
  const lines = (tiles) =>
    tiles
      .filter(({ d }) => !undecided.has(d[1]))
      .toSorted((a, b) => a.d[1] - b.d[1])
      .map(({ px, t, f, a, d }) => `cell ${d[1]} rule ${d[0]} tile ${t} flips ${f} alpha ${a} at ${px}`);
  return { stored: lines(instance.autoLayerTiles), placed: lines(tiled(layer)) };
}

const WITHOUT_RULES = 'SeparateLevelFiles.ldtk';
const projects = existsSync(FOLDER)
  ? readdirSync(FOLDER).filter((name) => name.endsWith('.ldtk') && name !== WITHOUT_RULES)
  : ['the samples, which are missing'];

test.skipIf(!existsSync(FOLDER)).each(projects)('the rules give the stored tiles of %s', (name) => {
  const project = readJson(name);
  let compared = 0;
  for (const listed of [project, ...project.worlds].flatMap(({ levels }) => levels)) {
    const level = listed.externalRelPath ? readJson(listed.externalRelPath) : listed;
    for (const instance of level.layerInstances.filter(({ autoLayerTiles }) => autoLayerTiles.length > 0)) {
      const { stored, placed } = tilesOf(project, level, instance);
      expect(placed.join('\n'), `${level.identifier} ${instance.__identifier}`).toBe(stored.join('\n'));
      compared += stored.length;
    }
  }
  expect(compared).toBeGreaterThan(100);
});

test('rules that are damaged are refused with the place', () => {
  const definition = {
    uid: 1,
    identifier: 'Walls',
    gridSize: 8,
    autoRuleGroups: [{ uid: 2, name: '', active: true, rules: [{}] }],
  };
  expect(() => readLdtkRules(definition, { sheet: 's', columns: 1, values: [], materialOf })).toThrow(
    'autoRuleGroups[0].rules[0].uid',
  );
});
