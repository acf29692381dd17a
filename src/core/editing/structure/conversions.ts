import { isReference, markerTypeNamed } from '../../project/marker-types.ts';
import type { FieldValue, Marker, MarkerField } from '../../project/schema/marker.ts';
import type { Project } from '../../project/schema/project.ts';
import { COLOR_PATTERN } from '../../project/schema/settings.ts';
import { markerLabel } from '../objects/marker-kind.ts';

/** Undefined takes the value away, so that the default applies. */
export type Conversion = (value: FieldValue) => FieldValue | undefined;

type FieldType = MarkerField['type'];

export function valueText(value: FieldValue): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

const TRUTH = new Map(Object.entries({ true: true, yes: true, 1: true, false: false, no: false, 0: false }));

function numberIn(value: FieldValue): number {
  return typeof value !== 'object' && valueText(value).trim() ? Number(value) : NaN;
}

const PLAIN: Record<Exclude<FieldType, 'marker' | 'level'>, Conversion> = {
  text: (value) => (value === null ? undefined : valueText(value)),
  choice: (value) => (value === null || value === '' ? undefined : valueText(value)),
  color: (value) => (COLOR_PATTERN.test(valueText(value)) ? value : undefined),
  boolean: (value) => TRUTH.get(valueText(value).trim().toLowerCase()),
  number: (value) => [numberIn(value)].find(Number.isFinite),
  integer: (value) => [Math.round(numberIn(value)) + 0].find(Number.isSafeInteger),
};

function namesById({ levels }: Project, kind: 'marker' | 'level'): Map<FieldValue, string> {
  if (kind === 'level') return new Map(levels.map(({ id, name }) => [id, name]));
  return new Map(levels.flatMap(({ markers }) => markers.map((marker) => [marker.id, markerLabel(marker)])));
}

/** Keeps what has a meaning in the new type. An id has none outside a reference, so it gives way to its target's name. */
export function conversion(project: Project, from: FieldType | undefined, to: FieldType): Conversion {
  if (from === to) return (value) => value;
  if (from === 'marker' || from === 'level') {
    const names = to === 'text' || to === 'choice' ? namesById(project, from) : undefined;
    return (value) => names?.get(value);
  }
  if (to !== 'marker' && to !== 'level') return PLAIN[to];
  const targets = namesById(project, to);
  return (value) => (targets.has(value) ? value : undefined);
}

/**
 * Fits the values that a marker of one type holds to other fields. Those that no field takes stay as they are, but for
 * references, which would be bare ids that nothing keeps true.
 */
export function refitting(project: Project, typeName: string, fields: MarkerField[]): (marker: Marker) => Marker {
  const old = markerTypeNamed(project, typeName).fields;
  const conversions = new Map<string, Conversion>(old.filter(isReference).map(({ name }) => [name, () => undefined]));
  for (const { name, type, choices } of fields) {
    const convert = conversion(project, old.find((field) => field.name === name)?.type, type);
    conversions.set(name, type === 'choice' ? (value) => choices?.find((each) => each === convert(value)) : convert);
  }
  return (marker) => {
    const entries = Object.entries(marker.fields)
      .map(([name, value]) => [name, conversions.has(name) ? conversions.get(name)!(value) : value])
      .filter(([, value]) => value !== undefined);
    return { ...marker, fields: Object.fromEntries(entries) };
  };
}
