// The fields of entities and of levels.
import { FIELD_TYPES, type FieldValue, type MarkerField } from '../../../project/schema/marker.ts';
import type { Note } from '../../exporter/file.ts';
import type { FieldDefinition, FieldValues, LdtkFile } from './file.ts';

type FieldType = MarkerField['type'];

const TYPES = new Map<string, FieldType>([
  ['Int', 'integer'],
  ['Float', 'number'],
  ['Bool', 'boolean'],
  ['String', 'text'],
  ['FilePath', 'text'],
  ['Multilines', 'longText'],
  ['Color', 'color'],
  ['Point', 'point'],
  ['EntityRef', 'marker'],
]);

/** Those of a type that is not `allowed`, or that Karst lacks, are text. */
export function declareFields(
  definitions: FieldDefinition[],
  { enums, externalEnums }: LdtkFile['defs'],
  note: Note,
  allowed: readonly FieldType[] = FIELD_TYPES,
): MarkerField[] {
  return definitions.map(({ identifier: name, __type, defaultOverride }) => {
    const item = /^Array<(.*)>$/.exec(__type)?.[1];
    const [kind = '', enumName] = (item ?? __type).split('.');
    const options = (kind === 'LocalEnum' ? enums : externalEnums).find(({ identifier }) => identifier === enumName);
    const type = allowed.find((each) => each === (options ? 'choice' : TYPES.get(kind)));
    if (!type) note(`The field “${name}” is of the type ${__type}, so its values are kept as JSON text.`);
    let [initial] = item || !type || type === 'point' ? [] : (defaultOverride?.params ?? []);
    if (type === 'color' && typeof initial === 'number') initial = `#${initial.toString(16).padStart(6, '0')}`;
    return {
      name,
      type: type ?? 'text',
      ...(initial !== undefined && { default: initial as FieldValue }),
      ...(options && { choices: options.values.map(({ id }) => id) }),
      ...(item && { list: true }),
    };
  });
}

/** What a value that names something else becomes. */
export type Targets = Partial<Record<FieldType, (value: FieldValue) => FieldValue>>;

export function readFields(
  values: FieldValues,
  declared: readonly MarkerField[],
  note: Note,
  targets: Targets = {},
): Record<string, FieldValue> {
  const entries = values.flatMap(({ __identifier, __value = null }): [string, FieldValue][] => {
    const field = declared.find(({ name }) => name === __identifier);
    if (!field) return [];
    const { name, type, list } = field;
    const item = (value: FieldValue): FieldValue => {
      const target = targets[type];
      if (target) return value === null ? null : target(value);
      if (value === null) note(`Where the field “${name}” is null, exports hold 0 or empty text.`);
      return value !== null && typeof value === 'object' ? JSON.stringify(value) : value;
    };
    return [[name, list && Array.isArray(__value) ? __value.map(item) : item(__value)]];
  });
  return Object.fromEntries(entries);
}
