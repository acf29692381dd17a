import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { tilesetTemplate } from '../../src/core/formats/tileset-template.ts';
import { planExport } from '../../src/core/index.ts';
import { BUILT_IN_MATERIALS } from '../../src/core/project/materials.ts';
import { tileOf } from '../../src/core/scene/layers/cells.ts';
import { findTemplates } from '../../src/core/scene/tiling/detect-layout.ts';
import { expandTileset } from '../../src/core/scene/tiling/expand.ts';
import { loadTiling, PALETTES, TILESET_LAYOUTS } from '../../src/core/scene/tiling/index.ts';
import { LevelTiler } from '../../src/core/scene/tiling/level-tiler.ts';
import { drawSample } from '../../src/core/scene/tiling/sample.ts';
import { decodeSheetFile } from '../../src/core/scene/tiling/sheet-file.ts';
import { AWKWARD, projectOf } from './caves.ts';

const MASKS = [
  0, 1, 4, 5, 7, 16, 17, 20, 21, 23, 28, 29, 31, 64, 65, 68, 69, 71, 80, 81, 84, 85, 87, 92, 93, 95, 112, 113, 116, 117,
  119, 124, 125, 127, 193, 197, 199, 209, 213, 215, 221, 223, 241, 245, 247, 253, 255,
];
/** The bit of a mask for each ninth of a tile; the middle has none. */
const BITS = [128, 1, 2, 64, 0, 4, 32, 16, 8];

const layoutOf = (png, size) =>
  findTemplates(decodeSheetFile('own.png', png), { tileWidth: size, tileHeight: size, margin: 0, spacing: 0 })[0]
    .template;

/** Every pattern of nine cells. */
const GRIDS = Array.from({ length: 512 }, (_, bits) => ({
  width: 3,
  height: 3,
  tiles: Uint8Array.from(BITS, (_bit, cell) => (bits >> cell) & 1),
}));

/** The ninths of the middle tile that rock should fill: a corner needs both its sides. */
function joined({ tiles }, corners = true): number[] {
  return BITS.map(
    (_, cell) => tiles[4] & tiles[3 + (cell % 3)] & tiles[cell - (cell % 3) + 1] & (corners ? tiles[cell] : 1),
  );
}

function projectWith(png: Uint8Array, layout: string) {
  const own = {
    tilesets: [{ id: 'own', name: 'Own', picture: 'p', layout }],
    pictures: [{ id: 'p', type: 'image/png', width: 1, height: 1, data: png.toBase64() }],
  };
  return { ...projectOf([{ name: 'A', tileset: 'own', tileSize: 6 }]), ...own };
}

test.each(PALETTES)('$name has the 47 rock tiles, and picks the one that joins its neighbours', ({ id }) => {
  const tiling = loadTiling(AWKWARD, { tileset: id, tileSize: 8 });
  const tileset = tiling.cave();
  const tileAt = (grid, x, y) => {
    const tiler = new LevelTiler({ ...grid, layers: [] }, tiling, () => ({
      list: BUILT_IN_MATERIALS,
      cellsIn: () => grid.tiles,
    }));
    return tileOf(tiler.caveLayer().cellsIn({ minX: x, minY: y, maxX: x + 1, maxY: y + 1 })[0]);
  };
  expect(new Set(tileset.tiles.flatMap(({ terrainMask }) => terrainMask ?? []))).toEqual(new Set(MASKS));
  for (const grid of GRIDS) {
    const { kind, terrainMask = 0 } = tileset.tiles[tileAt(grid, 1, 1)];
    expect([kind, terrainMask]).toEqual([
      grid.tiles[4],
      joined(grid).reduce((mask, joins, cell) => mask + joins * BITS[cell], 0),
    ]);
  }
  expect(tileset.tiles[tileAt(GRIDS.at(-1), 0, 0)].terrainMask).toBe(255);
});

test.each(TILESET_LAYOUTS)('a tileset of $name is recognised and tiles every pattern', (layout) => {
  // White where the layout says that a tile has rock.
  const png = new PNG({ width: layout.columns * 6, height: layout.rows * 6 });
  for (let at = 0; at < png.width * png.height; at++) {
    const [x, y] = [at % png.width, Math.floor(at / png.width)];
    const mask = layout.cells[Math.floor(y / 6) * layout.columns + Math.floor(x / 6)];
    const third = (place) =>
      layout.joins === 'corners' ? Math.floor((place % 6) / 3) * 2 : Math.floor((place % 6) / 2);
    const bit = BITS[third(y) * 3 + third(x)];
    png.data.fill(mask >= 0 && (bit === 0 || mask & bit) ? 255 : 0, at * 4, at * 4 + 3)[at * 4 + 3] = 255;
  }
  const bytes = PNG.sync.write(png);
  expect(layoutOf(bytes, 6)).toBe(layout.id);

  const project = projectWith(bytes, layout.id);
  const { tileset, sheet } = expandTileset(project.tilesets[0], bytes, 'sheet');
  const expanded = { ...project, tilesets: [tileset], sheets: [sheet] };
  for (const { tiles } of GRIDS) {
    const grid = { tiles };
    const rows = [0, 3, 6].map((at) => Array.from(tiles.subarray(at, at + 3), (rock) => (rock ? 'rock' : 'floor')));
    const [{ data }, again] = [project, expanded].map((each) =>
      drawSample({}, loadTiling(each, each.levels[0]), rows, { tileSize: 6 }),
    );
    expect(Buffer.compare(Buffer.from(again.data), Buffer.from(data)), 'expanded for editing, it draws the same').toBe(
      0,
    );
    const found = BITS.map((_, cell) => data[((6 + Math.floor(cell / 3) * 2) * 18 + 6 + (cell % 3) * 2) * 4] / 255);
    expect(found).toEqual(
      layout.joins === 'corners' ? BITS.map(() => grid.tiles[4]) : joined(grid, layout.joins === 'blob'),
    );
  }
});

test('the template is a tileset, and a picture that is none is refused by name', async () => {
  const template = tilesetTemplate(16);
  expect(layoutOf(template, 16)).toBe('blob-12x4');
  expect(() => decodeSheetFile('t.png', template.subarray(0, 900))).toThrow(
    't.png cannot be a sheet: the PNG is damaged',
  );
  await expect(planExport(projectWith(template, 'corners'), { format: 'tmj' })).rejects.toThrow(
    'The tileset “Own” cannot be used',
  );
  await expect(planExport(projectOf([{ tileset: 'lava' }]), { format: 'tmj' })).rejects.toThrow('no tileset “lava”');
});
