import { InputError } from '../../base/errors.ts';
import { tileOrigin, type TileSheet } from '../../base/tile-sheet.ts';
import type { TileLayer, TileMap } from '../../generators/kit/tile-map.ts';
import { textFile } from '../exporter/file.ts';
import type { TileMapWriter } from '../exporter/format.ts';
import { jsonText, lineList, LongList } from '../exporter/json-text.ts';
import { fileStem, identifiers } from '../exporter/names.ts';
import { numberRows } from '../exporter/number-rows.ts';
import {
  LAYER_DEFAULTS,
  LAYER_INSTANCE_DEFAULTS,
  LEVEL_DEFAULTS,
  PROJECT_DEFAULTS,
  TILESET_DEFAULTS,
} from './ldtk-defaults.ts';
import { defineEntities, entityDefinitionJson, entityJson } from './ldtk-entities.ts';
import { iid, WORLD_IID, type NextUid } from './ldtk-ids.ts';
import { kindsByCell, pictureFiles, sheetFileName } from './sheet-files.ts';

const EDITOR_LEVEL_PIXELS = 4096;
const LEVEL_GAP_CELLS = 4;

/** LDtk fixes a layer's grid size for the whole project, so each tile size has layers of its own. */
interface LayerDefinition {
  identifier: string;
  uid: number;
  type: 'Entities' | 'Tiles' | 'IntGrid';
  /** The name of the map's layer that it holds. */
  source?: string;
  /** Of the first map that uses it. */
  sheet: TileSheet;
}

/** From the top down, as LDtk lists them. */
function defineLayers(maps: readonly TileMap[], nextUid: NextUid): LayerDefinition[] {
  const layers = [...Map.groupBy(maps, ({ sheet }) => sheet.tileSize).values()].flatMap((alike) => {
    const { sheet } = alike[0]!;
    const sources = [...new Set(alike.flatMap((map) => map.layers.map(({ name }) => name)))].reverse();
    return [
      { name: 'Markers', type: 'Entities', sheet } as const,
      ...sources.flatMap((source) => [
        { name: `${source}_tiles`, type: 'Tiles', source, sheet } as const,
        { name: source, type: 'IntGrid', source, sheet } as const,
      ]),
    ];
  });
  const names = identifiers(layers.map(({ name }) => name));
  return layers.map((layer, index) => ({ ...layer, identifier: names[index]!, uid: nextUid() }));
}

function layerDefinitionJson({ identifier, uid, type, sheet }: LayerDefinition, tilesetUid: number): object {
  const solids = sheet.kinds.filter(({ solid }) => solid).length;
  // Loaders take a value whose name starts with "solid" for collision.
  const names = identifiers(
    sheet.kinds.map(({ name, solid }) => (!solid ? name : solids === 1 ? 'solid' : `solid_${name}`)),
  );
  const values = sheet.kinds.map(({ color }, value) => ({
    value,
    identifier: names[value],
    color,
    tile: null,
    groupUid: 0,
  }));
  const own = { Entities: {}, Tiles: { tilesetDefUid: tilesetUid }, IntGrid: { intGridValues: values.slice(1) } }[type];
  return { identifier, uid, __type: type, type, gridSize: sheet.tileSize, ...LAYER_DEFAULTS, ...own };
}

function tilesetJson(sheet: TileSheet, identifier: string, uid: number): object {
  const { columns, tileSize, image } = sheet;
  const size = { __cWid: columns, __cHei: image.height / tileSize, pxWid: image.width, pxHei: image.height };
  return { identifier, uid, relPath: sheetFileName(sheet), tileGridSize: tileSize, ...size, ...TILESET_DEFAULTS };
}

function* gridTiles({ sheet, width }: TileMap, layer: TileLayer): Generator<string> {
  const pictures = sheet.tiles.map(
    (_, tile) => `],"src":[${tileOrigin(sheet, tile).join(',')}],"f":0,"a":1,"t":${tile},"d":[`,
  );
  const cells = layer.cells();
  const starts = Array.from({ length: width }, (_, column) => `{"px":[${column * sheet.tileSize},`);
  let separator = '';
  for (let row = 0, cell = 0; cell < cells.length; row++) {
    const y = String(row * sheet.tileSize);
    const tiles: string[] = [];
    for (let column = 0; column < width; column++, cell++)
      if (cells[cell] !== 0) tiles.push(`${starts[column]}${y}${pictures[cells[cell]! - 1]}${cell}]}`);
    if (tiles.length === 0) continue;
    yield separator + tiles.join(',\n');
    separator = ',\n';
  }
}

function intGrid(map: TileMap, layer: TileLayer | undefined, columns: number, rows: number): LongList {
  const kinds = kindsByCell(map.sheet);
  return new LongList(() =>
    numberRows(layer?.cells().map((cell) => kinds[cell]!) ?? new Uint8Array(columns * rows), columns, 'list'),
  );
}

export const writeLdtk: TileMapWriter = (maps, { title, note }) => {
  if (maps.some(({ scenery }) => scenery))
    throw new InputError('LDtk has no polygons, so it cannot hold the smooth style. Use the tiles style.');
  let lastUid = 0;
  const nextUid = (): number => ++lastUid;
  const sheets = [...new Map(maps.map(({ sheet }) => [sheetFileName(sheet), sheet])).values()];
  const sheetUids = new Map(sheets.map((sheet) => [sheetFileName(sheet), nextUid()]));
  const uidOf = (sheet: TileSheet): number => sheetUids.get(sheetFileName(sheet))!;
  const layers = defineLayers(maps, nextUid);
  const entities = defineEntities(maps, nextUid, note);
  const pointSize = sheets[0]!.tileSize;
  const names = identifiers(maps.map(({ stem }) => stem));
  const levelNames = new Map(maps.map(({ stem }, index) => [stem, names[index]!]));

  function layerJson(map: TileMap, definition: LayerDefinition, levelId: number, worldX: number): object {
    const { identifier, uid, type, source } = definition;
    const gridSize = definition.sheet.tileSize;
    const [columns, rows] = [map.width, map.height].map((cells) => Math.ceil((cells * map.sheet.tileSize) / gridSize));
    const isOwn = gridSize === map.sheet.tileSize;
    const layer = isOwn ? map.layers.find(({ name }) => name === source) : undefined;
    const layerIid = iid('layer', map.id, identifier);
    const sheet = layer ? map.sheet : definition.sheet;
    const home = { map, worldX, layerIid, pointSize, levelNames };
    const own = {
      Entities: {
        entityInstances: lineList(() =>
          (isOwn ? map.markers : []).map((marker) => entityJson(entities.get(marker.type)!, marker, home)),
        ),
      },
      IntGrid: { intGridCsv: intGrid(map, layer, columns!, rows!) },
      Tiles: {
        __tilesetDefUid: uidOf(sheet),
        __tilesetRelPath: sheetFileName(sheet),
        overrideTilesetUid: uidOf(sheet) === uidOf(definition.sheet) ? null : uidOf(sheet),
        gridTiles: new LongList(() => (layer ? gridTiles(map, layer) : [])),
      },
    }[type];
    const grid = { __gridSize: gridSize, __cWid: columns, __cHei: rows };
    return {
      __identifier: identifier,
      __type: type,
      ...grid,
      iid: layerIid,
      levelId,
      layerDefUid: uid,
      ...LAYER_INSTANCE_DEFAULTS,
      visible: !layer?.hidden,
      ...own,
    };
  }

  let nextX = 0;
  const levels = maps.map((map, index) => {
    const [uid, worldX] = [nextUid(), nextX];
    const [pxWid, pxHei] = [map.width * map.sheet.tileSize, map.height * map.sheet.tileSize];
    nextX += pxWid + LEVEL_GAP_CELLS * map.sheet.tileSize;
    if (names[index] !== map.name) note(`In LDtk, the level “${map.name}” is “${names[index]}”.`);
    if (Math.max(pxWid, pxHei) > EDITOR_LEVEL_PIXELS) {
      note(
        `“${map.name}” is ${pxWid} by ${pxHei} pixels. Games load it, but the LDtk editor is made for levels up to ${EDITOR_LEVEL_PIXELS}.`,
      );
    }
    const layerInstances = layers.map((definition) => layerJson(map, definition, uid, worldX));
    return {
      identifier: names[index],
      iid: iid('level', map.id),
      uid,
      worldX,
      pxWid,
      pxHei,
      ...LEVEL_DEFAULTS,
      layerInstances,
    };
  });

  const sheetNames = identifiers(sheets.map(({ name }) => name));
  const project = {
    __header__: { fileType: 'LDtk Project JSON', app: 'LDtk', appVersion: PROJECT_DEFAULTS.jsonVersion },
    iid: iid('project', title),
    dummyWorldIid: WORLD_IID,
    nextUid: nextUid(),
    defaultGridSize: pointSize,
    ...PROJECT_DEFAULTS,
    defs: {
      layers: layers.map((layer) => layerDefinitionJson(layer, uidOf(layer.sheet))),
      entities: [...entities.values()].map((entity) => entityDefinitionJson(entity, pointSize)),
      tilesets: sheets.map((sheet, index) => tilesetJson(sheet, sheetNames[index]!, uidOf(sheet))),
      enums: [],
      externalEnums: [],
      levelFields: [],
    },
    levels,
  };
  return [textFile(`${fileStem(title)}.ldtk`, () => jsonText(project)), ...pictureFiles(maps)];
};
