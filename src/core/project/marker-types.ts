import type { FieldValue, Marker, MarkerField, MarkerType } from './schema/marker.ts';
import type { Project } from './schema/project.ts';

export const BUILT_IN_MARKER_TYPES: readonly MarkerType[] = [
  { name: 'start', color: '#4ade80', icon: 'flag', fields: [] },
  {
    name: 'exit',
    color: '#60a5fa',
    icon: 'exit',
    fields: [
      { name: 'level', type: 'level' },
      { name: 'to', type: 'marker' },
    ],
  },
  { name: 'door', color: '#fb923c', icon: 'door', fields: [{ name: 'key', type: 'marker' }] },
  { name: 'key', color: '#facc15', icon: 'key', fields: [] },
  { name: 'item', color: '#c084fc', icon: 'gem', fields: [{ name: 'amount', type: 'integer', default: 1 }] },
  { name: 'enemy', color: '#f87171', icon: 'skull', fields: [{ name: 'health', type: 'integer', default: 3 }] },
  {
    name: 'light',
    color: '#fde68a',
    icon: 'flame',
    fields: [
      { name: 'radius', type: 'number', default: 6 },
      { name: 'color', type: 'color', default: '#ffd9a0' },
    ],
  },
  { name: 'note', color: '#cbd5e1', icon: 'note', fields: [{ name: 'text', type: 'text' }] },
  { name: 'pocket', color: '#5eead4', icon: 'eye', fields: [] },
  {
    name: 'ability',
    color: '#f472b6',
    icon: 'bolt',
    fields: [
      { name: 'grants', type: 'text' },
      { name: 'jump', type: 'number' },
      { name: 'airJumps', type: 'integer' },
    ],
  },
  {
    name: 'link',
    color: '#a3e635',
    icon: 'magic',
    fields: [
      { name: 'to', type: 'marker' },
      { name: 'needs', type: 'text' },
    ],
  },
];

type Declarations = Pick<Project, 'markerTypes'>;

const tables = new WeakMap<MarkerType[], Map<string, MarkerType>>();

function typeTable({ markerTypes }: Declarations): Map<string, MarkerType> {
  let table = tables.get(markerTypes);
  if (!table) {
    table = new Map([...BUILT_IN_MARKER_TYPES, ...markerTypes].map((type) => [type.name, type]));
    tables.set(markerTypes, table);
  }
  return table;
}

/** The built-in types, each replaced by the project's own of that name, then the project's others. */
export function markerTypesOf(project: Declarations): MarkerType[] {
  return [...typeTable(project).values()];
}

export function isDeclared(project: Declarations, name: string): boolean {
  return typeTable(project).has(name);
}

export function markerTypeNamed(project: Declarations, name: string): MarkerType {
  return typeTable(project).get(name) ?? { name, color: '#b8c0cc', icon: 'pin', fields: [] };
}

export function isReference(field: MarkerField): field is MarkerField & { type: 'marker' | 'level' } {
  return field.type === 'marker' || field.type === 'level';
}

export function defaultFieldValue(field: MarkerField): FieldValue {
  const blank = {
    text: '',
    longText: '',
    point: null,
    number: 0,
    integer: 0,
    boolean: false,
    choice: field.choices?.[0] ?? '',
    color: '#ffffff',
    marker: null,
    level: null,
  };
  return field.default ?? (field.list ? [] : blank[field.type]);
}

/** A marker or a level. */
export interface FieldHolder {
  fields?: Marker['fields'];
}

export function fieldValueOf({ fields = {} }: FieldHolder, field: MarkerField): FieldValue {
  return Object.hasOwn(fields, field.name) ? fields[field.name]! : defaultFieldValue(field);
}

/** What a list field holds. A lone value, as a file edited by hand may have, is a list of one. */
export function itemsIn(value: FieldValue): FieldValue[] {
  return Array.isArray(value) ? value : value === null ? [] : [value];
}

/** Fields as a game sees them: the defaults under the holder's own values. */
export function withDefaults(declared: readonly MarkerField[], { fields }: FieldHolder): Record<string, FieldValue> {
  return { ...Object.fromEntries(declared.map((field) => [field.name, defaultFieldValue(field)])), ...fields };
}

export function fieldValuesOf(project: Declarations, marker: Marker): Record<string, FieldValue> {
  return withDefaults(markerTypeNamed(project, marker.type).fields, marker);
}
