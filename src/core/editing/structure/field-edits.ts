import { InputError } from '../../base/errors.ts';
import { BUILT_IN_MARKER_TYPES, isReference, markerTypeNamed } from '../../project/marker-types.ts';
import { checkedName, freeName } from '../../project/names.ts';
import type { FieldValue, Marker, MarkerField } from '../../project/schema/marker.ts';
import type { Project } from '../../project/schema/project.ts';
import { conversion, type Conversion } from './conversions.ts';
import { changeMarkersOfType, declareType, markersOfType } from './type-edits.ts';

export interface FieldPlace {
  typeName: string;
  fieldName: string;
}

/** An exit's level and a door's key mean something to Karst itself. */
export function isFixedField({ typeName, fieldName }: FieldPlace): boolean {
  const builtIn = BUILT_IN_MARKER_TYPES.find(({ name }) => name === typeName);
  return builtIn?.fields.some((field) => field.name === fieldName && isReference(field)) ?? false;
}

export function withFieldValue(marker: Marker, name: string, value: FieldValue | undefined): Marker {
  const { [name]: _old, ...others } = marker.fields;
  return { ...marker, fields: value === undefined ? others : { ...marker.fields, [name]: value } };
}

/** What markers have set the field to, without those that follow the default. */
function valuesSet(project: Project, { typeName, fieldName }: FieldPlace): FieldValue[] {
  return markersOfType(project, typeName)
    .filter(({ fields }) => Object.hasOwn(fields, fieldName))
    .map(({ fields }) => fields[fieldName]!);
}

function changeField(project: Project, place: FieldPlace, change: (field: MarkerField) => MarkerField | []): Project {
  const { typeName, fieldName } = place;
  if (isFixedField(place)) throw new InputError(`The “${fieldName}” field of “${typeName}” is built in.`);
  const { fields } = markerTypeNamed(project, typeName);
  return declareType(project, typeName, {
    fields: fields.flatMap((field) => (field.name === fieldName ? change(field) : field)),
  });
}

/** Changes a declaration, and puts its default and every marker's value through `convert`. */
function convertField(
  project: Project,
  place: FieldPlace,
  change: (field: MarkerField) => MarkerField | [],
  convert: Conversion,
): Project {
  const { typeName, fieldName } = place;
  const declared = changeField(project, place, ({ default: old, ...field }) => {
    const value = old === undefined ? undefined : convert(old);
    return change(value === undefined ? field : { ...field, default: value });
  });
  return changeMarkersOfType(declared, typeName, (marker) =>
    Object.hasOwn(marker.fields, fieldName)
      ? withFieldValue(marker, fieldName, convert(marker.fields[fieldName]!))
      : marker,
  );
}

export function addField(project: Project, typeName: string): Project {
  const { fields } = markerTypeNamed(project, typeName);
  return declareType(project, typeName, { fields: [...fields, { name: freeName('field', fields), type: 'text' }] });
}

export function setFieldDefault(project: Project, place: FieldPlace, value: FieldValue): Project {
  return changeField(project, place, (field) => ({ ...field, default: value }));
}

export function deleteField(project: Project, place: FieldPlace): Project {
  return convertField(
    project,
    place,
    () => [],
    () => undefined,
  );
}

export function renameField(project: Project, place: FieldPlace, typed: string): Project {
  const { typeName, fieldName } = place;
  const others = markerTypeNamed(project, typeName).fields.filter((field) => field.name !== fieldName);
  const name = checkedName(typed, 'field', others);
  if (name === fieldName) return project;
  if (name === '__proto__') throw new InputError('“__proto__” cannot name a field: JSON readers drop it.');
  const declared = changeField(project, place, (field) => ({ ...field, name }));
  return changeMarkersOfType(declared, typeName, (marker) => {
    if (!Object.hasOwn(marker.fields, fieldName)) return marker;
    if (Object.hasOwn(marker.fields, name)) {
      throw new InputError(`The ${typeName} at ${marker.x}, ${marker.y} already has a value named “${name}”.`);
    }
    const entries = Object.entries(marker.fields).map(([key, value]) => [key === fieldName ? name : key, value]);
    return { ...marker, fields: Object.fromEntries(entries) };
  });
}

/** Values carry over where they have a meaning in the new type. A new choice offers the values that were in use. */
export function retypeField(project: Project, place: FieldPlace, type: MarkerField['type']): Project {
  const old = markerTypeNamed(project, place.typeName).fields.find(({ name }) => name === place.fieldName);
  const convert = conversion(project, old?.type, type);
  const change = ({ choices: _old, ...field }: MarkerField): MarkerField => {
    if (type !== 'choice') return { ...field, type };
    const used = [field.default ?? null, ...valuesSet(project, place)].map(convert);
    return { ...field, type, choices: [...new Set(used.filter((value) => typeof value === 'string'))] };
  };
  return convertField(project, place, change, convert);
}

function checkedChoice({ choices = [] }: MarkerField, typed: string, replacing?: string): string {
  const others = choices.filter((name) => name !== replacing).map((name) => ({ name }));
  return checkedName(typed, 'choice', others);
}

export function addChoice(project: Project, place: FieldPlace, typed: string): Project {
  return changeField(project, place, (field) => ({
    ...field,
    choices: [...(field.choices ?? []), checkedChoice(field, typed)],
  }));
}

/** Markers that had the old choice have the new one. */
export function renameChoice(project: Project, place: FieldPlace, from: string, typed: string): Project {
  const change = (field: MarkerField): MarkerField => ({
    ...field,
    choices: field.choices?.map((choice) => (choice === from ? checkedChoice(field, typed, from) : choice)),
  });
  return convertField(project, place, change, (value) => (value === from ? typed.trim() : value));
}

/** Markers that had the choice go back to the default. */
export function deleteChoice(project: Project, place: FieldPlace, choice: string): Project {
  const change = (field: MarkerField): MarkerField => ({
    ...field,
    choices: field.choices?.filter((each) => each !== choice),
  });
  return convertField(project, place, change, (value) => (value === choice ? undefined : value));
}

/** A declaration that suits a value which a marker holds without one. */
export function fieldHolding(name: string, value: FieldValue): MarkerField {
  return { name, type: typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'boolean' : 'text' };
}
