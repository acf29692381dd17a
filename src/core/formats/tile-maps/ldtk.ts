import { InputError } from '../../base/errors.ts';
import { layersOf, MARKER_LAYER, offsetInPixels, type Scene } from '../../scene/layers/scene.ts';
import type { TileSheet } from '../../scene/layers/tile-sheet.ts';
import { textFile, type Note } from '../exporter/file.ts';
import type { SceneWriter } from '../exporter/format.ts';
import { iidOf, uuid } from '../exporter/identity.ts';
import { jsonText, lineList, LongList } from '../exporter/json-text.ts';
import { fileStem, identifiers } from '../exporter/names.ts';
import { numberRows } from '../exporter/number-rows.ts';
import { LAYER_INSTANCE_DEFAULTS, LEVEL_DEFAULTS, PROJECT_DEFAULTS } from './ldtk-defaults.ts';
import { backgroundJson, backgroundOf, DressingEntities } from './ldtk-dressing.ts';
import { defineEntities, entityDefinitionJson, entityJson } from './ldtk-entities.ts';
import { defineFields, fieldDefinitionJson, fieldsJson, WORLD_IID } from './ldtk-fields.ts';
import {
  cellsOfShare,
  defineLayers,
  gridTiles,
  layerDefinitionJson,
  ldtkLayers,
  tilesetJson,
  valueNames,
  type LayerDefinition,
  type LdtkLayer,
  type TileShare,
} from './ldtk-layers.ts';
import { ldtkPlaces, type LdtkPlace } from './ldtk-world.ts';
import { sheetFile, sheetFileName } from './picture-files.ts';

const EDITOR_LEVEL_PIXELS = 4096;
/** LDtk and the loaders in JavaScript read the file as one string, which holds at most 537 million characters. */
const MOST_MEGABYTES = 500;
/** The most that each thing takes in the file, users' own text aside. */
const BYTES = { tile: 74, gridCell: 3, layer: 700, entity: 700, field: 350 };

interface LdtkLevel {
  scene: Scene;
  layers: Map<string, LdtkLayer>;
}

function holdsMarkers({ type, name }: LdtkLayer): boolean {
  return type === 'Entities' && name === MARKER_LAYER.name;
}

function gridOf({ width, height, tileSize }: Scene, gridSize: number): [columns: number, rows: number] {
  return [Math.ceil((width * tileSize) / gridSize), Math.ceil((height * tileSize) / gridSize)];
}

function checkSize(levels: LdtkLevel[], definitions: LayerDefinition[], dressing: DressingEntities): void {
  function fits(tilesIn: (scene: Scene, share: TileShare) => number): boolean {
    let bytes = 0;
    return levels.every(({ scene, layers }) => {
      for (const { fields } of [...scene.markers, ...dressing.of(scene)])
        bytes += BYTES.entity + fields.length * BYTES.field;
      for (const { key, type, gridSize } of definitions) {
        const [layer, [columns, rows]] = [layers.get(key), gridOf(scene, gridSize)];
        bytes += BYTES.layer;
        if (type === 'IntGrid') bytes += columns * rows * BYTES.gridCell;
        if (layer?.type === 'Tiles') bytes += tilesIn(scene, layer) * BYTES.tile;
      }
      return bytes <= MOST_MEGABYTES * 1e6;
    });
  }
  // Counting tiles means baking, which is needless if a tile in every cell would fit.
  if (fits(({ width, height }) => width * height)) return;
  if (fits((scene, share) => cellsOfShare(scene, share).reduce((count, cell) => count + Math.sign(cell), 0))) return;
  throw new InputError(
    `As LDtk this would take about ${MOST_MEGABYTES} MB or more, and LDtk and its loaders cannot read such a file. Export fewer or smaller levels, or use Tiled or Godot.`,
  );
}

function checkLayers(scene: Scene, note: Note): void {
  if (layersOf(scene, 'collision').length > 0)
    throw new InputError('LDtk has no polygons, so it cannot hold the smooth style. Use the tiles style.');
  for (const { name } of layersOf(scene, 'pictures'))
    note(`LDtk has no layers of pictures, so “${name}” of “${scene.name}” is left out.`);
  for (const grid of layersOf(scene, 'grid').filter(({ dataOnly }) => dataOnly)) {
    valueNames(grid).forEach((identifier, value) => {
      const { name, needs } = grid.kinds[value]!;
      if (identifier !== name) note(`In LDtk, the material “${name}” is “${identifier}”.`);
      if (needs) note(`LDtk's values have no fields, so it is not told that “${name}” needs “${needs}”.`);
    });
  }
}

export const writeLdtk: SceneWriter = (scenes, { title, note }) => {
  for (const scene of scenes) checkLayers(scene, note);
  let lastUid = 0;
  const nextUid = (): number => ++lastUid;
  const stacks = scenes.map(ldtkLayers);
  const used = stacks.flat().flatMap((layer) => (layer.type === 'Tiles' ? layer.sheet : []));
  const sheets = [...new Map(used.map((sheet) => [sheetFileName(sheet), sheet])).values()];
  const sheetUids = new Map(sheets.map((sheet) => [sheetFileName(sheet), nextUid()]));
  const uidOf = (sheet: TileSheet): number => sheetUids.get(sheetFileName(sheet))!;
  const definitions = defineLayers(stacks, nextUid);
  const held = scenes.map((scene, index) => ({
    scene,
    layers: new Map(stacks[index]!.map((layer) => [layer.key, layer])),
  }));
  const dressing = new DressingEntities(scenes, nextUid, note);
  checkSize(held, definitions, dressing);

  const entities = defineEntities(
    scenes.map((scene) => ({ ...scene, markers: [...scene.markers, ...dressing.of(scene)] })),
    nextUid,
    note,
  );
  const levelFields = defineFields(
    scenes.flatMap(({ fields = [] }) => fields),
    nextUid,
    note,
  );
  const pointSize = scenes[0]!.tileSize;
  const names = identifiers(scenes.map(({ stem }) => stem));
  const levelNames = new Map(scenes.map(({ stem }, index) => [stem, names[index]!]));
  const layerIid = (scene: Scene, { identifier }: LayerDefinition): string => uuid('layer', scene.id, identifier);
  const entityLayers = new Map(
    held.map(({ scene, layers }) => {
      const definition = definitions.find((each) => holdsMarkers(each) && layers.has(each.key))!;
      return [scene.id, layerIid(scene, definition)];
    }),
  );

  /** Every level has an instance of every definition, which is empty where its scene has no such `layer`. */
  function layerContent(
    scene: Scene,
    definition: LayerDefinition,
    layer: LdtkLayer | undefined,
    place: LdtkPlace,
  ): object {
    if (definition.type === 'Entities') {
      const home = { scene, place, pointSize, levelNames, entityLayers };
      const markers = !layer ? [] : holdsMarkers(layer) ? scene.markers : dressing.of(scene, layer.name);
      return {
        entityInstances: lineList(() =>
          markers.map((marker) => ({
            ...entityJson(entities.get(marker.type)!, marker, home),
            ...dressing.instanceJson(marker.type),
          })),
        ),
      };
    }
    if (definition.type === 'IntGrid') {
      const [columns, rows] = gridOf(scene, definition.gridSize);
      const cells = (): Uint8Array =>
        layer?.type === 'IntGrid' ? layer.source.cells() : new Uint8Array(columns * rows);
      return { intGridCsv: new LongList(() => numberRows(cells(), columns, 'list')) };
    }
    const share = layer?.type === 'Tiles' ? layer : undefined;
    const { sheet } = share ?? definition;
    const [pxOffsetX, pxOffsetY] = offsetInPixels(scene, share?.source ?? {});
    return {
      __pxTotalOffsetX: pxOffsetX,
      __pxTotalOffsetY: pxOffsetY,
      pxOffsetX,
      pxOffsetY,
      __tilesetDefUid: uidOf(sheet),
      __tilesetRelPath: sheetFileName(sheet),
      overrideTilesetUid: uidOf(sheet) === uidOf(definition.sheet) ? null : uidOf(sheet),
      gridTiles: new LongList(() => (share ? gridTiles(scene, share) : [])),
    };
  }

  function layerJson(
    { scene, layers }: LdtkLevel,
    definition: LayerDefinition,
    levelId: number,
    place: LdtkPlace,
  ): object {
    const layer = layers.get(definition.key);
    const [columns, rows] = gridOf(scene, definition.gridSize);
    return {
      __identifier: definition.identifier,
      __type: definition.type,
      __gridSize: definition.gridSize,
      __cWid: columns,
      __cHei: rows,
      iid: layerIid(scene, definition),
      levelId,
      layerDefUid: definition.uid,
      ...LAYER_INSTANCE_DEFAULTS,
      __opacity: definition.opacity,
      visible: !(layer && 'source' in layer && layer.source.hidden),
      ...layerContent(scene, definition, layer, place),
    };
  }

  const places = ldtkPlaces(scenes, note);
  const levels = held.map((level, index) => {
    const { scene } = level;
    const [uid, place] = [nextUid(), places.get(scene.id)!];
    const [pxWid, pxHei] = [scene.width * scene.tileSize, scene.height * scene.tileSize];
    if (names[index] !== scene.name) note(`In LDtk, the level “${scene.name}” is “${names[index]}”.`);
    if (Math.max(pxWid, pxHei) > EDITOR_LEVEL_PIXELS) {
      note(
        `“${scene.name}” is ${pxWid} by ${pxHei} pixels. Games load it, but the LDtk editor is made for levels up to ${EDITOR_LEVEL_PIXELS}.`,
      );
    }
    const layerInstances = definitions.map((definition) => layerJson(level, definition, uid, place));
    return {
      identifier: names[index],
      iid: iidOf('level', scene.id),
      uid,
      worldX: place.worldX,
      pxWid,
      pxHei,
      ...LEVEL_DEFAULTS,
      fieldInstances: fieldsJson(levelFields, scene.fields ?? [], { scene, levelNames, entityLayers }),
      ...(place as object),
      ...backgroundJson(scene),
      layerInstances,
    };
  });

  const sheetNames = identifiers(sheets.map(({ name }) => name));
  const project = {
    __header__: { fileType: 'LDtk Project JSON', app: 'LDtk', appVersion: PROJECT_DEFAULTS.jsonVersion },
    iid: uuid('project', title),
    dummyWorldIid: WORLD_IID,
    nextUid: nextUid(),
    defaultGridSize: pointSize,
    ...PROJECT_DEFAULTS,
    defs: {
      layers: definitions.map((definition) => layerDefinitionJson(definition, uidOf)),
      entities: Array.from(entities, ([type, entity]) => ({
        ...entityDefinitionJson(entity, pointSize),
        ...dressing.definitionJson(type),
      })),
      tilesets: [
        ...sheets.map((sheet, index) => tilesetJson(sheet, sheetNames[index]!, uidOf(sheet))),
        ...dressing.tilesetsJson(),
      ],
      enums: [],
      externalEnums: [],
      levelFields: levelFields.map(fieldDefinitionJson),
    },
    levels,
  };
  const pictures = [...dressing.pictures, ...scenes.flatMap((scene) => backgroundOf(scene) ?? [])];
  return [
    textFile(`${fileStem(title)}.ldtk`, () => jsonText(project)),
    ...sheets.map(sheetFile),
    ...pictures.map(({ file }) => file),
  ];
};
