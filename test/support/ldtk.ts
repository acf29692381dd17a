import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright';
import { PNG } from 'pngjs';
import { decodePng } from './pixels.ts';
import { optionalLoader } from './programs.ts';
import { snippet } from './snippets.ts';
import { holding, openWebGame } from './web-game.ts';

/** The path of LDtk's own JSON Schema, which is not ours to ship. */
export const LDTK_SCHEMA = optionalLoader('KARST_LDTK_SCHEMA', process.env.KARST_LDTK_SCHEMA);

let validate;

export function ldtkSchemaFaults(project): string[] {
  validate ??= new Ajv({ strict: false }).compile({
    ...JSON.parse(readFileSync(LDTK_SCHEMA!, 'utf8')),
    $schema: undefined,
  });
  return validate(project) ? [] : validate.errors.map(({ instancePath, message }) => `${instancePath} ${message}`);
}

/** What the schema lets through, but makes the editor lose something or disagree with a game's loader. */
export function ldtkFaults({ defs, levels, nextUid }): string[] {
  const faults = new Set<string>();
  const check = (holds: unknown, fault: string) => holds || faults.add(fault);
  const isDistinct = (values) => new Set(values).size === values.length;
  const byUid = (list, wanted) => list.find(({ uid }) => uid === wanted);
  const layers = levels.flatMap(({ layerInstances }) => layerInstances);
  const entities = layers.flatMap(({ entityInstances }) => entityInstances);

  const groups = [
    defs.layers,
    defs.entities,
    defs.tilesets,
    levels,
    ...defs.entities.map(({ fieldDefs }) => fieldDefs),
  ];
  const uids = groups.flat().map(({ uid }) => uid);
  check(isDistinct(uids) && Math.max(...uids) < nextUid, 'uids');
  check(isDistinct([...levels, ...layers, ...entities].map(({ iid }) => iid)), 'iids');
  for (const names of groups.map((group) => group.map(({ identifier }) => identifier))) {
    check(isDistinct(names) && names.every((name) => /^[A-Za-z_]\w*$/.test(name)), 'identifiers');
  }

  for (const level of levels) {
    check(
      String(level.layerInstances.map((layer) => layer.layerDefUid)) === String(defs.layers.map(({ uid }) => uid)),
      'layer order',
    );
    for (const layer of level.layerInstances) {
      const { type, gridSize, intGridValues, tilesetDefUid } = byUid(defs.layers, layer.layerDefUid);
      check(layer.levelId === level.uid && layer.__type === type && layer.__gridSize === gridSize, 'layer definition');
      check(
        layer.__cWid === Math.ceil(level.pxWid / gridSize) && layer.__cHei === Math.ceil(level.pxHei / gridSize),
        'layer size',
      );
      check(layer.intGridCsv.length === (type === 'IntGrid' ? layer.__cWid * layer.__cHei : 0), 'IntGrid length');
      check(
        new Set(layer.intGridCsv).isSubsetOf(new Set([0, ...intGridValues.map(({ value }) => value)])),
        'IntGrid values',
      );
      const tileset = byUid(defs.tilesets, layer.overrideTilesetUid ?? tilesetDefUid);
      check(layer.__tilesetRelPath === (tileset?.relPath ?? null), 'tileset');
      for (const { px, src, t, d } of layer.gridTiles) {
        check(d[0] * gridSize === px[0] + px[1] * layer.__cWid, 'tile place');
        const [column, row] = src.map((pixel) => (pixel - tileset.padding) / (gridSize + tileset.spacing));
        check(t === column + row * tileset.__cWid && src[1] < tileset.pxHei, 'tile picture');
      }
    }
  }

  for (const entity of entities) {
    const definition = byUid(defs.entities, entity.defUid);
    check(definition?.identifier === entity.__identifier, 'entity definition');
    for (const { defUid, __type, __value, realEditorValues } of entity.fieldInstances) {
      check(byUid(definition?.fieldDefs ?? [], defUid)?.__type === __type, 'field definition');
      (__type.startsWith('Array<') ? __value : [__value]).forEach((value, at) => {
        check(asLoaded(realEditorValues[at]?.params[0] ?? null, __type) === flattened(value), 'field value');
        check(!value?.entityIid || entities.some(({ iid }) => iid === value.entityIid), 'reference');
      });
    }
  }
  return [...faults];
}

/** Draws a level as LDtk's documentation says that a loader should. */
export function drawLdtk(from, { pxWid, pxHei, layerInstances }) {
  const picture = new PNG({ width: pxWid, height: pxHei });
  for (const layer of layerInstances.toReversed().filter(({ visible, gridTiles }) => visible && gridTiles.length > 0)) {
    const [sheet, size] = [decodePng(readFileSync(join(from, layer.__tilesetRelPath))), layer.__gridSize];
    for (const { px, src, f } of layer.gridTiles) {
      for (let pixel = 0; pixel < size * size; pixel++) {
        const [x, y] = [pixel % size, Math.floor(pixel / size)];
        const [across, down] = [px[0] + x + layer.__pxTotalOffsetX, px[1] + y + layer.__pxTotalOffsetY];
        if (across < 0 || across >= pxWid || down < 0 || down >= pxHei) continue;
        const read = ((src[1] + (f & 2 ? size - 1 - y : y)) * sheet.width + src[0] + (f & 1 ? size - 1 - x : x)) * 4;
        const [at, share] = [(down * pxWid + across) * 4, (sheet.data[read + 3] / 255) * layer.__opacity];
        for (const byte of [0, 1, 2, 3])
          picture.data[at + byte] += ((byte < 3 ? sheet.data[read + byte] : 255) - picture.data[at + byte]) * share;
      }
    }
  }
  return picture;
}

/** The game of docs/ldtk.md, on one level of a project in a folder. It stands still between calls. */
export async function openInExcalibur(browser: Browser, folder: string, file: string, level: string) {
  const script = snippet('ldtk.md', 'excalibur.js')
    .replace(`'Grotto'`, () => JSON.stringify(level))
    .replace(`'levels/Grotto.ldtk'`, () => JSON.stringify(`levels/${file}`));
  const { page, complaints } = await openWebGame(browser, folder, script);
  await page.evaluate(() => game.stop());
  return {
    page,
    complaints,
    /** Loads another project, and gives each level's solid cells, count of drawn tiles and entities. */
    load: (other: string) =>
      page.evaluate(async (path) => {
        const loaded = new project.constructor(path);
        await loaded.load();
        return [...loaded.levels.values()].map(({ ldtkLevel: { identifier } }) => ({
          solid: loaded
            .getIntGridLayers(identifier)
            .map(({ tilemap }) => tilemap.tiles.map(({ solid }) => Number(solid)).join('')),
          drawn: loaded
            .getTileLayers(identifier)
            .flatMap(({ tilemap }) => tilemap.tiles)
            .filter((tile) => tile.getGraphics().length > 0).length,
          entities: loaded.getEntityLayers(identifier).flatMap(({ ldtkLayer }) => ldtkLayer.entityInstances),
        }));
      }, `levels/${other}`),
    /** Holds a key, such as ArrowRight, and gives where in the level the player ends. A frame is 2 pixels. */
    walk: (key: string, frames: number): Promise<number[]> =>
      holding(page, key, () =>
        page.evaluate((count) => {
          while (count-- > 0) game.currentScene.update(game, 1000 / 60);
          return [player.pos.x - start.__worldX + start.px[0], player.pos.y];
        }, frames),
      ),
  };
}

/** What the editor makes of its own copy of a value. */
function asLoaded(stored, type) {
  if (type.includes('Color') && stored !== null) return `#${stored.toString(16).padStart(6, '0')}`;
  return typeof stored === 'string' ? stored.replace(/\\(.)/g, (_, next) => (next === 'n' ? '\n' : next)) : stored;
}

function flattened(value) {
  return value?.entityIid ?? (value?.cx === undefined ? value : `${value.cx},${value.cy}`);
}
