import { COLOR_PATTERN } from '../../project/schema/settings.ts';
// The fields of entities and of levels.
import type { Scene, SceneField } from '../../scene/layers/scene.ts';
import type { Note } from '../exporter/file.ts';
import { isInt32, iidOf, uuid } from '../exporter/identity.ts';
import { identifiers } from '../exporter/names.ts';
import { FIELD_DEFAULTS } from './ldtk-defaults.ts';

export const WORLD_IID = uuid('world');

/** Hands out the numbers that tie a project's definitions together. */
export type NextUid = () => number;

/** For each type that loaders read: the editor's name for it, the tag on its values, and how it is shown. */
const FIELD_TYPES = {
  Int: ['F_Int', 'V_Int', 'NameAndValue'],
  Float: ['F_Float', 'V_Float', 'NameAndValue'],
  Bool: ['F_Bool', 'V_Bool', 'NameAndValue'],
  String: ['F_String', 'V_String', 'NameAndValue'],
  Multilines: ['F_Text', 'V_String', 'NameAndValue'],
  Color: ['F_Color', 'V_Int', 'NameAndValue'],
  Point: ['F_Point', 'V_String', 'PointPath'],
  EntityRef: ['F_EntityRef', 'V_String', 'RefLinkBetweenCenters'],
} as const;
type FieldType = keyof typeof FIELD_TYPES;

export interface FieldDefinition {
  /** Its name in Karst. */
  name: string;
  identifier: string;
  uid: number;
  type: FieldType;
  isArray: boolean;
}

/** Where the targets of references live. */
export interface FieldHome {
  scene: Scene;
  /** The identifiers of levels, by stem. */
  levelNames: Map<string, string>;
  /** The iid of the layer that holds each exported scene's entities, by the scene's id. */
  entityLayers: Map<string, string>;
}

function typeOf(field: SceneField): FieldType {
  if (field.type === 'list') return typeOf(field.blank);
  if (field.type === 'integer' || field.type === 'number') return isInt32(field) ? 'Int' : 'Float';
  if (field.type === 'text') return field.kind === 'color' ? 'Color' : field.kind ? 'Multilines' : 'String';
  return ({ boolean: 'Bool', marker: 'EntityRef', point: 'Point', level: 'String' } as const)[field.type];
}

export function itemsOfField(field: SceneField): SceneField[] {
  return field.type === 'list' ? field.value : [field];
}

/** LDtk gives a field one type for every entity of a kind. Those of an undeclared field may disagree. */
function commonType(fields: SceneField[], note: Note): FieldType {
  const types = new Set([...fields, ...fields.flatMap(itemsOfField)].map(typeOf));
  if (types.has('Float')) types.delete('Int');
  if (types.size === 1) return [...types][0]!;
  note(`The field “${fields[0]!.name}” holds values of several types, so LDtk gets them all as text.`);
  return 'String';
}

/** One for each name among the fields of the holders. */
export function defineFields(fields: SceneField[], nextUid: NextUid, note: Note): FieldDefinition[] {
  const byName = [...Map.groupBy(fields, ({ name }) => name)];
  const names = identifiers(byName.map(([name]) => name));
  return byName.map(([name, values], index) => {
    if (names[index] !== name) note(`In LDtk, the field “${name}” is “${names[index]}”.`);
    const isArray = values.some(({ type }) => type === 'list');
    const type = commonType(values, note);
    if (type === 'Point') note(`LDtk's points are whole cells, so those of “${name}” are rounded down.`);
    return { name, identifier: names[index]!, uid: nextUid(), type, isArray };
  });
}

function typeName({ type, isArray }: FieldDefinition): string {
  return isArray ? `Array<${type}>` : type;
}

export function fieldDefinitionJson(field: FieldDefinition): object {
  const [type, , editorDisplayMode] = FIELD_TYPES[field.type];
  const { identifier, uid, isArray } = field;
  return { identifier, uid, __type: typeName(field), type, editorDisplayMode, ...FIELD_DEFAULTS, isArray };
}

/** What loaders read, and what the editor keeps. Null for an empty one. */
function valueJson(type: FieldType, field: SceneField, home: FieldHome): [read: unknown, kept: unknown] | null {
  if (field.value === null || field.type === 'list') return null;
  if (field.type === 'point') {
    const [cx, cy] = field.value.map(Math.floor);
    return [{ cx, cy }, `${cx},${cy}`];
  }
  if (field.type === 'marker') {
    const sceneId = field.elsewhere?.id ?? home.scene.id;
    const [entityIid, layerIid] = [iidOf('marker', sceneId, field.value), home.entityLayers.get(sceneId)];
    if (!layerIid) return null;
    const reference = { entityIid, layerIid, levelIid: iidOf('level', sceneId), worldIid: WORLD_IID };
    return [type === 'EntityRef' ? reference : entityIid, entityIid];
  }
  const value =
    field.type === 'level' ? (home.levelNames.get(field.value) ?? identifiers([field.value])[0]!) : field.value;
  const text = String(value);
  if (type === 'Color') return COLOR_PATTERN.test(text) ? [text, Number.parseInt(text.slice(1), 16)] : null;
  if (FIELD_TYPES[type][1] !== 'V_String') return [value, value];
  // The editor keeps backslashes and line breaks escaped in its own copy.
  return [text, text.replaceAll('\\', '\\\\').replaceAll('\n', '\\n')];
}

export function fieldsJson(definitions: FieldDefinition[], fields: readonly SceneField[], home: FieldHome): object[] {
  return definitions.map((definition) => {
    const { name, identifier, uid, type, isArray } = definition;
    const values = fields
      .filter((field) => field.name === name)
      .flatMap(itemsOfField)
      .map((item) => valueJson(type, item, home));
    const read = values.map((value) => value?.[0] ?? null);
    const kept = values.map((value) => value && { id: FIELD_TYPES[type][1], params: [value[1]] });
    return {
      __identifier: identifier,
      __type: typeName(definition),
      __value: isArray ? read : (read[0] ?? null),
      __tile: null,
      defUid: uid,
      realEditorValues: isArray ? kept : kept.filter(Boolean),
    };
  });
}
