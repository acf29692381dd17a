import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { resizeLevel } from '../../src/core/editing/structure/resize.ts';
import { parseProject, writeProject } from '../../src/core/index.ts';
import { BUILT_IN_MATERIALS } from '../../src/core/project/materials.ts';
import { tileOf } from '../../src/core/scene/layers/cells.ts';
import { renderScene } from '../../src/core/scene/layers/render-scene.ts';
import { layersOf } from '../../src/core/scene/layers/scene.ts';
import { tiledScene } from '../../src/core/scene/level-scene.ts';
import { LevelTiler } from '../../src/core/scene/tiling/level-tiler.ts';
import { drawSample } from '../../src/core/scene/tiling/sample.ts';
import { templateMarks, TERRAIN_TEMPLATES } from '../../src/core/scene/tiling/templates.ts';
import { missingMasks } from '../../src/core/scene/tiling/terrain-rules.ts';
import { loadTiling } from '../../src/core/scene/tiling/tileset-for.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { randomRule, seeded, SHEET } from './naive.ts';

const ROOM = { id: 'room', role: 'room', kind: 'rect', x: 15, y: 15, width: 16, height: 16 };
const pool = (material) => ({ id: 'pool', role: 'fill', kind: 'rect', x: 15, y: 15, width: 4, height: 4, material });

function projectOf({ shapes = [ROOM], layers, image = SHEET.image, side = 4, materials, ...level }) {
  const data = PNG.sync.write({ ...image, data: Buffer.from(image.data) }).toBase64();
  const file = {
    format: 'karst',
    version: 2,
    materials,
    sheets: [{ id: 'sheet', name: 'Sheet', picture: 'p', tileWidth: side, tileHeight: side, cellSize: side }],
    tilesets: layers && [{ id: 'own', name: 'Own', layers }],
    levels: [
      {
        id: 'l',
        width: 30,
        height: 30,
        tileSize: side,
        tileset: layers && 'own',
        layers: [{ id: 'a', shapes }],
        ...level,
      },
    ],
    pictures: [{ id: 'p', mediaType: 'image/png', data }],
  };
  return parseProject(JSON.stringify(file));
}

function sceneOf(project, level = project.levels[0]) {
  const cave = new Cave(level, project);
  return tiledScene({ level, cave: () => cave, tiling: loadTiling(project, level) });
}

/** The pixels of some cells. */
const drawn = (scene, x, y, width = 1, height = width) =>
  new Uint32Array(
    renderScene(scene, { scale: 4, left: x * 4, top: y * 4, width: width * 4, height: height * 4 }).data.buffer,
  );
const sheetTile = (column) =>
  Uint32Array.from(
    { length: 16 },
    (_, at) => new Uint32Array(SHEET.image.data.buffer)[(at >> 2) * 16 + column * 4 + (at & 3)],
  );
const everywhere = (id, column) => ({ id, sheet: 'sheet', choices: [{ tiles: [[column, 0]] }] });

function randomLayers(seed) {
  const random = seeded(seed * 104729);
  const rules = () => Array.from({ length: 6 }, (_, id) => randomRule(random, id));
  return [
    { id: 'back', groups: [{ id: 'a', rules: rules() }], killedBy: seed % 2 ? 'front' : undefined },
    { id: 'front', groups: [{ id: 'b', rules: rules() }], offset: [3, -5], opacity: 0.7 },
  ];
}

test.each([1, 2, 3, 4, 5, 6])(
  'with rules %i, a part is drawn as in the whole, and an edit changes only what it reaches',
  (seed) => {
    const layers = randomLayers(seed);
    const project = projectOf({ layers });
    const [level] = project.levels;
    const whole = drawn(sceneOf(project), 0, 0, 30);
    expect(drawn(sceneOf(project), 5, 8, 6)).toEqual(
      whole.filter((_, at) => at % 120 >= 20 && at % 120 < 44 && at >= 32 * 120 && at < 56 * 120),
    );

    const reach = new LevelTiler(level, loadTiling(project, level), () => new Cave(level).materials).reach();
    const edited = drawn(
      sceneOf(projectOf({ layers, shapes: [ROOM, { ...ROOM, id: 'w', role: 'wall', width: 2, height: 2 }] })),
      0,
      0,
      30,
    );
    const distances = [...whole.keys()]
      .filter((at) => whole[at] !== edited[at])
      .map((at) => Math.max(Math.abs((at % 120) + 0.5 - 60), Math.abs(Math.floor(at / 120) + 0.5 - 60)) / 4);
    expect(distances).not.toEqual([]);
    expect(Math.max(...distances)).toBeLessThan(1 + reach);
  },
);

test.each([undefined, randomLayers(2)])('resizing a level changes no tile', (layers) => {
  const project = projectOf({
    layers,
    handTiles: [{ id: 'h', layer: 'back', x: 9, y: 9, sheet: 'sheet', tile: [1, 0] }],
  });
  const resized = resizeLevel(project.levels[0], { minX: -7, minY: -3, maxX: 30, maxY: 30 });
  expect(drawn(sceneOf(project, resized), 14, 10, 16)).toEqual(drawn(sceneOf(project), 7, 7, 16));
});

test('a hand tile overrules the built-in art, keeps the collision, and gives way to another material', () => {
  const hand = { id: 'h', layer: 'cave', x: 15, y: 15, sheet: 'sheet', tile: [2, 0], material: 'floor' };
  const handTiles = [hand, { ...hand, id: 'flipped', x: 16, flipX: true }, { id: 'bare', layer: 'cave', x: 1, y: 1 }];
  const scene = sceneOf(projectOf({ handTiles }));
  expect(drawn(scene, 15, 15)).toEqual(sheetTile(2));
  expect(drawn(scene, 16, 15)).toEqual(sheetTile(2).map((_, at, tile) => tile[at ^ 3]));
  expect(drawn(scene, 1, 1)).toEqual(new Uint32Array(16));
  const [cave] = layersOf(scene, 'tiles');
  const kindAt = (at) =>
    cave.sheets()[0].tiles[tileOf(cave.cellsIn({ minX: at, minY: at, maxX: at + 1, maxY: at + 1 })[0])].kind;
  expect([kindAt(15), kindAt(1)]).toEqual([0, 1]);

  const shapes = [ROOM, pool('water')];
  const moved = { ...hand, layer: 'front' };
  expect(drawn(sceneOf(projectOf({ shapes, handTiles: [moved] })), 15, 15)).toEqual(
    drawn(sceneOf(projectOf({ shapes })), 15, 15),
  );
});

test('a level chooses its optional groups and biomes', () => {
  const groups = [
    { id: 'optional', optional: true, rules: [everywhere('a', 0)] },
    { id: 'both', biomes: ['wet', 'cold'], allBiomes: true, rules: [everywhere('b', 1)] },
    { id: 'either', biomes: ['wet', 'cold'], rules: [everywhere('c', 2)] },
    { id: 'always', rules: [everywhere('d', 3)] },
  ];
  [{ groups: ['optional'] }, { biomes: ['cold', 'wet'] }, { biomes: ['cold'] }, undefined].forEach((tiling, column) =>
    expect(drawn(sceneOf(projectOf({ layers: [{ id: 'l', groups }], tiling })), 15, 15)).toEqual(sheetTile(column)),
  );
});

test('only a level with materials has more than Cave, and each material looks unlike the rest', () => {
  expect(sceneOf(projectOf({})).layers.map(({ name }) => name)).toEqual(['Cave', 'Cave']);
  for (const view of ['top', 'side']) {
    const level = { tileset: 'limestone', tileSize: 8, view };
    const tiling = loadTiling({ tilesets: [] }, level);
    const looks = BUILT_IN_MATERIALS.map(({ name }) => drawSample({}, tiling, [[name]], level).data.join());
    expect(new Set(looks).size).toBe(BUILT_IN_MATERIALS.length);
  }
  const materials = [{ name: 'slime', behaviour: 'liquid', color: '#102030' }];
  expect(new Set(drawn(sceneOf(projectOf({ materials, shapes: [ROOM, pool('slime')] })), 14, 14, 2))).toEqual(
    new Set([0xff302010]),
  );
});

test('the file has a rule a line', () => {
  const project = projectOf({
    layers: [{ id: 'l', groups: [{ id: 'g', biomes: ['wet'], rules: [everywhere('a', 0), everywhere('b', 1)] }] }],
  });
  const text = writeProject(project);
  expect(text).toMatch(/^ +\{ "id": "b", "sheet": "sheet", "choices": \[\{ "tiles": \[\[1, 0\]\] \}\] \}$/m);
  expect(parseProject(text)).toEqual(project);
});

test.each(TERRAIN_TEMPLATES.filter(({ joins }) => joins === 'quarters'))(
  'quarters of $name tile every pattern',
  (template) => {
    // Each tile is opaque in its middle, and in the sides and corners that its mask has.
    const BITS = [128, 1, 2, 64, 0, 4, 32, 16, 8];
    const third = (pixel) => [0, 1, 1, 2][pixel % 4];
    const [width, height] = [template.columns * 4, template.rows * 4];
    const data = new Uint8Array(width * height * 4).map((_, at) => {
      const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
      const bit = BITS[third(y) * 3 + third(x)];
      return bit === 0 || template.cells[(y >> 2) * template.columns + (x >> 2)] & bit ? 255 : 0;
    });
    const terrain = { material: 'rock', sheet: 'sheet', ...templateMarks(template) };
    const project = projectOf({
      image: { width, height, data },
      layers: [{ id: 'l', groups: [{ id: 'g', terrain }] }],
    });
    const hasInnerCorners = template.id !== 'block';
    expect(missingMasks(terrain).length).toBe(hasInnerCorners ? 0 : 47 - 16);
    for (let around = 0; around < 256; around++) {
      const rock = BITS.map((bit) => Number(bit === 0 || (around & bit) > 0));
      const rows = [0, 3, 6].map((at) => rock.slice(at, at + 3).map((each) => (each ? 'rock' : 'floor')));
      const picture = drawSample({}, loadTiling(project, project.levels[0]), rows, { tileSize: 4 }).data;
      const pixels = Array.from({ length: 16 }, (_, at) => [at & 3, at >> 2]);
      expect(pixels.map(([x, y]) => picture[((4 + y) * 12 + 4 + x) * 4 + 3] / 255)).toEqual(
        pixels.map(
          ([x, y]) =>
            rock[3 + third(x)] & rock[third(y) * 3 + 1] & (hasInnerCorners ? rock[third(y) * 3 + third(x)] : 1),
        ),
      );
    }
  },
);
