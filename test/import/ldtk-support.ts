// A small LDtk project, written by hand, with what LDtk's samples lack.
import { PNG } from 'pngjs';
import { exportProject, importProject } from '../../src/core/index.ts';

export const COLORS = { red: [255, 0, 0], green: [0, 255, 0], blue: [0, 0, 255], white: [255, 255, 255] };
export const iid = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;

/** A row of plain tiles, one in each colour. */
function sheet(side) {
  const png = new PNG({ width: 4 * side, height: side });
  for (let at = 0; at < 4 * side * side; at++)
    png.data.set([...Object.values(COLORS)[Math.floor((at % (4 * side)) / side)], 255], 4 * at);
  return PNG.sync.write(png);
}

function rules(uid, value, tile) {
  const plain = { active: true, chance: 1, flipX: false, flipY: false, xModulo: 1, yModulo: 1 };
  return [
    {
      uid,
      name: 'Group',
      active: true,
      rules: [{ uid: uid + 1, size: 1, pattern: [value], tileRectsIds: [[tile]], ...plain }],
    },
  ];
}

const values = (...names) => names.map((identifier, at) => ({ value: at + 1, identifier, color: '#808080' }));
const field = (uid, identifier, __type) => ({ uid, identifier, __type });
const fields = (object) => Object.entries(object).map(([__identifier, __value]) => ({ __identifier, __value }));

function level(number, entityInstances, more = {}) {
  const fine = Array.from({ length: 48 }, (_, at) => +(at === 23));
  return {
    iid: iid(number),
    identifier: `Room_${number}`,
    pxWid: 32,
    pxHei: 24,
    worldX: 32 * number,
    worldY: -8,
    __bgColor: '#000000',
    fieldInstances: fields({ music: 'drums' }),
    layerInstances: [
      { layerDefUid: 1, __cWid: 4, entityInstances },
      { layerDefUid: 2, __cWid: 4, __tilesetDefUid: 20, gridTiles: [{ px: [16, 0], t: 3, f: 1 }] },
      { layerDefUid: 3, __cWid: 8, __tilesetDefUid: 21, intGridCsv: fine, autoLayerTiles: [{ px: [28, 8], t: 2 }] },
      { layerDefUid: 4, __cWid: 4, __tilesetDefUid: 20, intGridCsv: [1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0] },
      { layerDefUid: 5, __cWid: 4, __tilesetDefUid: 20, intGridCsv: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 1] },
    ],
    ...more,
  };
}

/** The files by their paths. The project's own is `game/game.ldtk`. JSON is still objects, for tests to change. */
export function smallGame() {
  const layer = (uid, identifier, type, more) => ({ uid, identifier, type, gridSize: 8, autoRuleGroups: [], ...more });
  const hero = (number, values) => ({
    iid: iid(number),
    defUid: 30,
    px: [12, 16],
    width: 8,
    height: 12,
    fieldInstances: fields(values),
  });
  const route = [{ cx: 3, cy: 1 }];
  const first = level(1, [hero(11, { friend: { entityIid: iid(12) }, route, bag: ['Rope', 'Lamp'] })]);
  const background = {
    bgRelPath: 'art/big.png',
    __bgPos: { topLeftPx: [0, 8], scale: [2, 1], cropRect: [16, 0, 8, 8] },
  };
  const second = level(2, [hero(12, { friend: null, route: [], bag: [] })], background);
  return {
    'game/art/big.png': sheet(8),
    'game/art/small.png': sheet(4),
    'game/game/Room_2.ldtkl': second,
    'game/game.ldtk': {
      jsonVersion: '1.5.3',
      levels: [],
      worlds: [
        { identifier: 'Over', worldLayout: 'Free', levels: [first] },
        {
          identifier: 'Under',
          worldLayout: 'GridVania',
          levels: [{ ...second, layerInstances: null, externalRelPath: 'game/Room_2.ldtkl' }],
        },
      ],
      defs: {
        layers: [
          layer(1, 'Things', 'Entities'),
          layer(2, 'Signs', 'Tiles'),
          layer(3, 'Fine', 'IntGrid', { gridSize: 4, intGridValues: values('dust'), autoRuleGroups: rules(40, 1, 2) }),
          layer(4, 'Growth', 'IntGrid', { intGridValues: values('ivy'), autoRuleGroups: rules(42, 1, 1) }),
          layer(5, 'Collisions', 'IntGrid', { intGridValues: values('stone', 'goo'), autoRuleGroups: rules(44, 1, 0) }),
        ],
        entities: [
          {
            uid: 30,
            identifier: 'Hero',
            color: '#ff8800',
            width: 8,
            height: 12,
            pivotX: 0.5,
            pivotY: 1,
            tileRect: { tilesetUid: 20, x: 8, y: 0, w: 8, h: 8 },
            fieldDefs: [
              field(31, 'friend', 'EntityRef'),
              field(32, 'route', 'Array<Point>'),
              field(33, 'bag', 'Array<LocalEnum.Item>'),
            ],
          },
        ],
        tilesets: [
          { uid: 20, identifier: 'Big', relPath: 'art/big.png', pxWid: 32, tileGridSize: 8 },
          { uid: 21, identifier: 'Small', relPath: 'art/small.png', pxWid: 16, tileGridSize: 4 },
        ],
        enums: [{ identifier: 'Item', values: [{ id: 'Lamp' }, { id: 'Rope' }] }],
        levelFields: [field(34, 'music', 'String')],
      },
    },
  };
}

export function bytesOf(content) {
  if (content === undefined || content instanceof Uint8Array) return content;
  return Buffer.from(typeof content === 'string' ? content : JSON.stringify(content, null, 1));
}

export function importGame(files = smallGame(), choices = {}) {
  return importProject('game/game.ldtk', (path) => bytesOf(files[path]), choices);
}

export async function pictureOf(project, level) {
  const { files } = await exportProject(project, { format: 'png', look: 'tiles', level: level.id });
  return PNG.sync.read(Buffer.from(files[0].bytes));
}

/** Its LDtk export as JSON, and what that imports as. */
export async function throughLdtk(project) {
  const { files } = await exportProject(project, { format: 'ldtk' });
  const read = (path) => files.find(({ name }) => name === path)?.bytes;
  const { name } = files.find((file) => file.name.endsWith('.ldtk'));
  return { json: JSON.parse(new TextDecoder().decode(read(name))), ...(await importProject(name, read)) };
}
