import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportFormat } from '../../src/core/formats/formats.ts';
import { cellsFrom, tileCell } from '../../src/core/scene/layers/cells.ts';

export const TILE = 8;

/** No two pixels of a tile are alike, so any wrong flip shows. Some are clear, and the gaps are magenta. */
function sheetOf(id, blue, columns, rows, { margin = 0, spacing = 0, spare = 0, holes = true } = {}) {
  const [width, height] = [columns, rows].map((count) => 2 * margin + count * (TILE + spacing) - spacing + spare);
  const data = new Uint8ClampedArray(width * height * 4).map((_, at) => (at % 4 === 1 ? 0 : 255));
  const tiles = Array.from({ length: columns * rows }, (_, tile) => ({ kind: tile % 2 }));
  tiles.forEach((_, tile) => {
    const [left, top] = [tile % columns, Math.floor(tile / columns)].map((place) => margin + place * (TILE + spacing));
    for (let y = 0; y < TILE; y++) {
      for (let x = 0; x < TILE; x++)
        data.set([x * 32, y * 32, blue + tile * 9, holes && x > 2 * y ? 0 : 255], ((top + y) * width + left + x) * 4);
    }
  });
  const kinds = [
    { name: 'open', color: '#ffffff', solid: false },
    { name: 'rock', color: '#000000', solid: true },
  ];
  return { id, name: 'Art', tileSize: TILE, columns, margin, spacing, image: { width, height, data }, kinds, tiles };
}

const plain = sheetOf('plain', 0, 2, 2, { holes: false });
const spaced = sheetOf('spaced', 60, 3, 2, { margin: 1, spacing: 2 });
const ragged = sheetOf('ragged', 150, 2, 3, { margin: 2, spacing: 1, spare: 4 });

function tiles(name, sheets, cellAt, more = {}) {
  return { kind: 'tiles', name, sheets: () => sheets, cellsIn: (area) => cellsFrom(area, cellAt), ...more };
}

export const isRock = (x, y) => (x + y) % 3 === 0;

/** Three sheets and all eight flips, with the layer in front listed before one that is behind. */
export const SCENE = {
  id: 'made-up',
  name: 'Made up',
  stem: 'Made up',
  width: 8,
  height: 6,
  tileSize: TILE,
  markers: [],
  layers: [
    tiles('Cave', [plain], (x, y) => tileCell(+isRock(x, y) + 2 * (x % 2)), { collides: true }),
    tiles('Vines', [ragged], (x, y) => (y % 2 ? tileCell(x % 6, 0, (x % 4) << 30) : 0), {
      inFront: true,
      opacity: 0.5,
    }),
    tiles('Moss', [ragged, spaced], (x, y) => (y < 5 ? tileCell((x + y) % 6, y % 2, x << 29) : 0), {
      turnsTiles: true,
    }),
    tiles('Secret', [spaced], () => tileCell(1), { hidden: true }),
  ],
};

export const BANNER = {
  kind: 'pictures',
  name: 'Banner',
  pictures: [
    {
      x: 3,
      y: 2,
      picture: {
        width: plain.image.width,
        height: plain.image.height,
        strip: (top, height) => {
          const { width, data } = plain.image;
          return { width, height, data: data.slice(top * width * 4, (top + height) * width * 4) };
        },
      },
    },
  ],
};

/** Gives the notes. */
export async function writeScenes(folder, format, ...scenes): Promise<string[]> {
  const notes = [];
  const write = await exportFormat(format).loadSceneWriter();
  mkdirSync(folder, { recursive: true });
  for (const file of write(scenes, { title: 'Made up', note: (sentence) => notes.push(sentence) }))
    writeFileSync(join(folder, file.name), Buffer.concat([...file.chunks()]));
  return notes;
}
