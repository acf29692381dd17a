import { offsetIn } from '../../project/marker-geometry.ts';
import { isReference, markerTypeNamed, itemsIn } from '../../project/marker-types.ts';
import type { FieldValue, Marker, MarkerField } from '../../project/schema/marker.ts';
import type { Project } from '../../project/schema/project.ts';
import { COLOR_PATTERN } from '../../project/schema/settings.ts';
import { markerLabel } from '../objects/marker-kind.ts';

/** Undefined takes the value away, so that the default applies. */
export type Conversion = (value: FieldValue) => FieldValue | undefined;

type FieldType = MarkerField['type'];
export type Form = Pick<MarkerField, 'type' | 'list'>;

export function valueText(value: FieldValue): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

const TRUTH = new Map(Object.entries({ true: true, yes: true, 1: true, false: false, no: false, 0: false }));

function numberIn(value: FieldValue): number {
  return typeof value !== 'object' && valueText(value).trim() ? Number(value) : NaN;
}

function asText(value: FieldValue): string | undefined {
  return value === null || offsetIn(value) ? undefined : valueText(value);
}

const PLAIN: Record<Exclude<FieldType, 'marker' | 'level'>, Conversion> = {
  text: asText,
  longText: asText,
  point: (value) => offsetIn(value) && value,
  choice: (value) => asText(value) || undefined,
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
function itemConversion(project: Project, from: FieldType | undefined, to: FieldType): Conversion {
  if (from === to) return (value) => value;
  if (from === 'marker' || from === 'level') {
    const names = to === 'text' || to === 'longText' || to === 'choice' ? namesById(project, from) : undefined;
    return (value) => names?.get(value);
  }
  if (to !== 'marker' && to !== 'level') return PLAIN[to];
  const targets = namesById(project, to);
  return (value) => (targets.has(value) ? value : undefined);
}

/** Puts each item of a list through `convert`. A value becomes a list of one, and a list gives its first. */
export function forEachItem(from: Form | undefined, to: Form, convert: Conversion): Conversion {
  if (!from?.list && !to.list) return convert;
  return (value) => {
    const items = itemsIn(value)
      .map(convert)
      .filter((item) => item !== undefined);
    return to.list ? items : items[0];
  };
}

export function conversion(project: Project, from: Form | undefined, to: Form): Conversion {
  return forEachItem(from, to, itemConversion(project, from?.type, to.type));
}

/**
 * Fits the values that a marker of one type holds to other fields. Those that no field takes stay as they are, but for
 * references, which would be bare ids that nothing keeps true.
 */
export function refitting(project: Project, typeName: string, fields: MarkerField[]): (marker: Marker) => Marker {
  const old = markerTypeNamed(project, typeName).fields;
  const conversions = new Map<string, Conversion>(old.filter(isReference).map(({ name }) => [name, () => undefined]));
  for (const field of fields) {
    const was = old.find(({ name }) => name === field.name);
    const convert = itemConversion(project, was?.type, field.type);
    const choose: Conversion = (value) => field.choices?.find((each) => each === convert(value));
    conversions.set(field.name, forEachItem(was, field, field.type === 'choice' ? choose : convert));
  }
  return (marker) => {
    const entries = Object.entries(marker.fields)
      .map(([name, value]) => [name, conversions.has(name) ? conversions.get(name)!(value) : value])
      .filter(([, value]) => value !== undefined);
    return { ...marker, fields: Object.fromEntries(entries) };
  };
}
