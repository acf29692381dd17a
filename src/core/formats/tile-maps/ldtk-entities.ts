import { isPoint, type SceneMarker, type Scene, type SceneField } from '../../scene/layers/scene.ts';
import type { Note } from '../exporter/file.ts';
import { isInt32, KARST_ID, uuid } from '../exporter/identity.ts';
import { identifiers } from '../exporter/names.ts';
import { ENTITY_DEFAULTS, FIELD_DEFAULTS } from './ldtk-defaults.ts';

export const WORLD_IID = uuid('world');

/** Hands out the numbers that tie a project's definitions together. */
export type NextUid = () => number;

/** For each type that loaders read: the editor's name for it, and the tag on its values. */
const FIELD_TYPES = {
  Int: ['F_Int', 'V_Int'],
  Float: ['F_Float', 'V_Float'],
  Bool: ['F_Bool', 'V_Bool'],
  String: ['F_String', 'V_String'],
  EntityRef: ['F_EntityRef', 'V_String'],
} as const;
type FieldType = keyof typeof FIELD_TYPES;

interface FieldDefinition {
  identifier: string;
  uid: number;
  type: FieldType;
  fieldOf(marker: SceneMarker): SceneField | undefined;
}

interface EntityDefinition {
  identifier: string;
  uid: number;
  color: string;
  resizable: boolean;
  fields: FieldDefinition[];
}

function typeOf(field: SceneField): FieldType {
  if (field.type === 'integer' || field.type === 'number') return isInt32(field) ? 'Int' : 'Float';
  return field.type === 'boolean' ? 'Bool' : field.type === 'marker' ? 'EntityRef' : 'String';
}

/** LDtk gives a field one type for every entity of a kind. Those of an undeclared field may disagree. */
function commonType(fields: SceneField[], note: Note): FieldType {
  const types = new Set(fields.map(typeOf));
  if (types.has('Float')) types.delete('Int');
  if (types.size === 1) return [...types][0]!;
  note(`The field “${fields[0]!.name}” holds values of several types, so LDtk gets them all as text.`);
  return 'String';
}

function defineFields(markers: SceneMarker[], nextUid: NextUid, note: Note): FieldDefinition[] {
  const byName = [
    ...Map.groupBy(
      markers.flatMap(({ fields }) => fields),
      ({ name }) => name,
    ),
  ];
  const names = identifiers([...byName.map(([name]) => name), 'name', KARST_ID]);
  const fields = byName.map(([name, values], index): FieldDefinition => {
    if (names[index] !== name) note(`In LDtk, the field “${name}” is “${names[index]}”.`);
    const fieldOf = (marker: SceneMarker): SceneField | undefined => marker.fields.find((field) => field.name === name);
    return { identifier: names[index]!, uid: nextUid(), type: commonType(values, note), fieldOf };
  });
  const own = (identifier: string, key: 'name' | 'id'): FieldDefinition => ({
    identifier,
    uid: nextUid(),
    type: 'String',
    fieldOf: (marker) => ({ name: identifier, type: 'text', value: marker[key] }),
  });
  return [own(names.at(-2)!, 'name'), ...fields, own(names.at(-1)!, 'id')];
}

/** An entity for each marker type in use, by the type's name. */
export function defineEntities(scenes: readonly Scene[], nextUid: NextUid, note: Note): Map<string, EntityDefinition> {
  for (const { name, markers, tileSize } of scenes) {
    const lengths = markers.flatMap(({ x, y, width, height }) => [x, y, width, height]);
    if (!lengths.every((length) => Number.isInteger(length * tileSize)))
      note(`LDtk rounds the markers of “${name}” to whole pixels.`);
  }
  const ids = new Set(scenes.map(({ id }) => id));
  for (const field of scenes.flatMap(({ markers }) => markers.flatMap(({ fields }) => fields))) {
    if (field.type === 'marker' && field.elsewhere && !ids.has(field.elsewhere.id))
      note(
        `A field “${field.name}” refers to a marker in “${field.elsewhere.stem}”, which is not exported, so it is left empty.`,
      );
  }
  const byType = [
    ...Map.groupBy(
      scenes.flatMap(({ markers }) => markers),
      ({ type }) => type,
    ),
  ];
  const names = identifiers(byType.map(([type]) => type));
  return new Map(
    byType.map(([type, markers], index) => {
      if (names[index] !== type) note(`In LDtk, the marker type “${type}” is “${names[index]}”.`);
      const look = { color: markers[0]!.color, resizable: !markers.every(isPoint) };
      return [
        type,
        { identifier: names[index]!, uid: nextUid(), ...look, fields: defineFields(markers, nextUid, note) },
      ];
    }),
  );
}

export function entityDefinitionJson(
  { identifier, uid, color, resizable, fields }: EntityDefinition,
  size: number,
): object {
  const fieldDefs = fields.map((field) => ({
    identifier: field.identifier,
    uid: field.uid,
    __type: field.type,
    type: FIELD_TYPES[field.type][0],
    editorDisplayMode: field.type === 'EntityRef' ? 'RefLinkBetweenCenters' : 'NameAndValue',
    ...FIELD_DEFAULTS,
  }));
  const look = { color, renderMode: resizable ? 'Rectangle' : 'Ellipse', resizableX: resizable, resizableY: resizable };
  return { identifier, uid, width: size, height: size, ...look, ...ENTITY_DEFAULTS, fieldDefs };
}

/** Where a scene's entities live. */
export interface EntityHome {
  scene: Scene;
  place: { worldX: number; worldY: number };
  /** The size of a point, as in the definitions. */
  pointSize: number;
  /** The identifiers of levels, by stem. */
  levelNames: Map<string, string>;
  /** The iid of the layer that holds each exported scene's entities, by the scene's id. */
  entityLayers: Map<string, string>;
}

function fieldJson(definition: FieldDefinition, marker: SceneMarker, home: EntityHome): object {
  const { identifier, uid, type } = definition;
  const field = definition.fieldOf(marker);
  const sceneId = (field?.type === 'marker' && field.elsewhere?.id) || home.scene.id;
  const layerIid = home.entityLayers.get(sceneId);
  let value = field?.value ?? null;
  if (field?.type === 'level' && field.value !== null)
    value = home.levelNames.get(field.value) ?? identifiers([field.value])[0]!;
  if (field?.type === 'marker' && field.value !== null) value = layerIid ? uuid('marker', sceneId, field.value) : null;
  if (type === 'String' && value !== null) value = String(value);
  const reference = { entityIid: value, layerIid, levelIid: uuid('level', sceneId), worldIid: WORLD_IID };
  // The editor keeps backslashes and line breaks escaped in its own copy.
  const stored = typeof value === 'string' ? value.replaceAll('\\', '\\\\').replaceAll('\n', '\\n') : value;
  return {
    __identifier: identifier,
    __type: type,
    __value: type === 'EntityRef' && value !== null ? reference : value,
    __tile: null,
    defUid: uid,
    realEditorValues: value === null ? [] : [{ id: FIELD_TYPES[type][1], params: [stored] }],
  };
}

export function entityJson(definition: EntityDefinition, marker: SceneMarker, home: EntityHome): object {
  const { tileSize } = home.scene;
  const [x, y] = [Math.round(marker.x * tileSize), Math.round(marker.y * tileSize)];
  const extent = (cells: number): number =>
    isPoint(marker) ? home.pointSize : Math.max(1, Math.round(cells * tileSize));
  return {
    __identifier: definition.identifier,
    __grid: [Math.floor(x / tileSize), Math.floor(y / tileSize)],
    __pivot: [ENTITY_DEFAULTS.pivotX, ENTITY_DEFAULTS.pivotY],
    __tags: [],
    __tile: null,
    __smartColor: definition.color,
    __worldX: home.place.worldX + x,
    __worldY: home.place.worldY + y,
    iid: uuid('marker', home.scene.id, marker.id),
    width: extent(marker.width),
    height: extent(marker.height),
    defUid: definition.uid,
    px: [x, y],
    fieldInstances: definition.fields.map((field) => fieldJson(field, marker, home)),
  };
}
