// A project with every kind of tile that an export must carry.
import { PNG } from 'pngjs';
import { renderScene } from '../../src/core/scene/layers/render-scene.ts';
import { tiledScene } from '../../src/core/scene/level-scene.ts';
import { loadTiling } from '../../src/core/scene/tiling/tileset-for.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { projectOf } from '../exports/caves.ts';

export const TILE = 16;
/** Milliseconds. So long that a slow engine still shows the first frame. */
export const BEAT = 60_000;

/** Four tiles by three. No two pixels of a tile are alike, and all but the last row have a clear corner. */
function pictureOf({ id, tileWidth, tileHeight, margin = 0, spacing = 0 }, blue) {
  const png = new PNG({ width: margin + 4 * (tileWidth + spacing) + 3, height: margin + 3 * (tileHeight + spacing) });
  png.data.fill(255);
  for (let tile = 0; tile < 12; tile++) {
    const [left, top] = [margin + (tile % 4) * (tileWidth + spacing), margin + (tile >> 2) * (tileHeight + spacing)];
    for (let y = 0; y < tileHeight; y++) {
      for (let x = 0; x < tileWidth; x++) {
        const pixel = [
          (x * 255) / tileWidth,
          (y * 255) / tileHeight,
          blue + tile * 12,
          tile < 8 && x > 2 * y ? 0 : 255,
        ];
        png.data.set(pixel, ((top + y) * png.width + left + x) * 4);
      }
    }
  }
  return { id, mediaType: 'image/png', data: PNG.sync.write(png).toBase64() };
}

const sheet = (id, tileWidth, tileHeight, cellSize, more) => ({
  id,
  name: id,
  picture: id,
  tileWidth,
  tileHeight,
  cellSize,
  ...more,
});
const frames = (beat, ...tiles) => tiles.map((tile) => ({ tile, duration: beat }));
/** Lopsided, so that each of its eight flips is another shape. */
const slope = (size) => [
  [
    [0, size],
    [size, size / 3],
    [size, size],
  ],
];

function sheetsOf(beat) {
  return [
    sheet('Walls', 16, 16, 16, {
      tiles: [
        { tile: [3, 0], collision: slope(16) },
        { tile: [3, 1], collision: [] },
      ],
    }),
    sheet('Props', 16, 16, 16, {
      margin: 3,
      spacing: 2,
      tiles: [
        { tile: [0, 0], frames: frames(beat, [0, 0], [1, 0], [2, 0]) },
        { tile: [0, 1], frames: frames(beat * 2, [3, 2], [0, 1]), collision: slope(16) },
      ],
    }),
    sheet('Small', 8, 8, 8, { spacing: 1, tiles: [{ tile: [3, 0], collision: slope(8) }] }),
    sheet('Trees', 32, 24, 16, { tiles: [{ tile: [3, 0], collision: slope(24) }] }),
  ];
}

const flipped = (bits) => ({ flipX: Boolean(bits & 1), flipY: Boolean(bits & 2), flipDiagonal: Boolean(bits & 4) });
const row = (layer, y, name, tile, step = 1) =>
  Array.from({ length: 8 }, (_, at) => ({ layer, x: 2 + at * step, y, sheet: name, tile, ...flipped(at) }));
const withIds = (list, prefix) => list.map((each, at) => ({ id: `${prefix}${at}`, ...each }));
const rule = (name, choices, more) => ({
  sheet: name,
  choices: choices.map((tiles) => ({ tiles })),
  stops: false,
  ...more,
});
const layer = (id, rules, more) => ({ id, name: id, groups: [{ id, rules: withIds(rules, id) }], ...more });
const on = (material) => [{ at: [0, 0], is: [material] }];

const RULES = {
  id: 'rules',
  name: 'Rules',
  layers: [
    layer('Ground', [
      ...[0, 1, 2, 3, 4].map((seed) =>
        rule('Walls', [[[seed % 3, seed % 2]]], { chance: 0.6, seed, pattern: on('rock') }),
      ),
      rule('Walls', [[[0, 2]], [[1, 2]]]),
    ]),
    layer('Clutter', [
      rule('Props', [[[1, 1]], [[0, 0]], [[0, 1]]], {
        chance: 0.1,
        seed: 1,
        jitter: [
          [-9, 9],
          [-5, 5],
        ],
      }),
      rule(
        'Props',
        [
          [
            [2, 1],
            [3, 1],
            [2, 2],
          ],
        ],
        { chance: 0.05, seed: 2, pivot: [1, 1] },
      ),
      rule('Small', [[[0, 2]]], { chance: 0.1, seed: 3, opacity: 0.5 }),
      rule('Walls', [[[2, 2]]], { chance: 0.1, seed: 4, quarter: 2, offset: [8, -8] }),
      rule('Trees', [[[0, 0]], [[3, 0]]], { chance: 0.04, seed: 5 }),
    ]),
    layer('Shifted', [rule('Walls', [[[1, 0]], [[3, 0]]], { chance: 0.1, seed: 6 })], { offset: [5, 3] }),
    layer('Spilling', [rule('Trees', [[[1, 1]]], { chance: 0.3, seed: 9, modulo: [23, 1] })], { offset: [-20, 0] }),
    layer(
      'Mist',
      [7, 8].map((seed) => rule('Props', [[[seed - 7, 2]], [[0, seed - 7]]], { chance: 0.3, seed })),
      { opacity: 0.5, inFront: true },
    ),
    layer('Secret', [rule('Walls', [[[3, 0]]])], { hidden: true }),
  ],
};

const ROOM = { role: 'room', kind: 'rect', x: 12, y: 10, width: 20, height: 12 };
const POND = { role: 'fill', kind: 'rect', x: 18, y: 13, width: 4, height: 3, material: 'water' };
const BY_HAND = [
  ...row('details', 2, 'Walls', [3, 0]),
  ...row('details', 3, 'Walls', [3, 1]),
  ...row('details', 5, 'Props', [1, 2]),
  ...row('details', 6, 'Small', [3, 0]),
  ...row('details', 8, 'Props', [0, 0]),
  ...row('details', 9, 'Props', [0, 1]),
  ...row('details', 12, 'Trees', [3, 0], 2),
  ...row('front', 5, 'Walls', [1, 1]),
  ...row('cave', 16, 'Walls', [0, 2]),
  ...row('details', 14, 'cave', [0, 0]),
];

export function workshop(beat = BEAT) {
  const sheets = sheetsOf(beat);
  return projectOf(
    [
      {
        name: 'Hand',
        shapes: [ROOM, POND],
        handTiles: withIds(BY_HAND, 'hand'),
        markers: [{ type: 'start', x: 12, y: 7 }],
      },
      { name: 'Rules', tileset: 'rules', shapes: [ROOM], markers: [{ type: 'start', x: 12, y: 7 }] },
    ],
    {
      name: 'Workshop',
      style: 'tiles',
      sheets,
      tilesets: [RULES],
      pictures: sheets.map((each, at) => pictureOf(each, at * 35)),
    },
  );
}

/** A whole level as the studio's Tiles view draws it. */
export function studioPicture(project, level, time = 0) {
  const cave = new Cave(level, project);
  const { tileSize: scale, width, height } = level;
  const scene = tiledScene({ level, cave: () => cave, tiling: loadTiling(project, level) });
  return renderScene(scene, { scale, left: 0, top: 0, width: width * scale, height: height * scale }, time);
}
