import { InputError } from '../../base/errors.ts';
import { BUILT_IN_MARKER_TYPES, isReference, markerTypeNamed, type FieldHolder } from '../../project/marker-types.ts';
import { checkedName, freeName } from '../../project/names.ts';
import type { FieldValue, Marker, MarkerField } from '../../project/schema/marker.ts';
import type { Project } from '../../project/schema/project.ts';
import { conversion, type Conversion, forEachItem } from './conversions.ts';
import { changeMarkersOfType, declareType, markersOfType } from './type-edits.ts';

export interface FieldPlace {
  /** Null for the fields that levels have. */
  typeName: string | null;
  fieldName: string;
}

type Owner = FieldPlace['typeName'];

export function fieldsDeclared(project: Project, owner: Owner): MarkerField[] {
  return owner === null ? (project.levelFields ?? []) : markerTypeNamed(project, owner).fields;
}

function declare(project: Project, owner: Owner, fields: MarkerField[]): Project {
  if (owner !== null) return declareType(project, owner, { fields });
  return { ...project, levelFields: fields.length > 0 ? (fields as Project['levelFields']) : undefined };
}

function holdersOf(project: Project, owner: Owner): FieldHolder[] {
  return owner === null ? project.levels : markersOfType(project, owner);
}

/** Changes those that have a value of their own in the field. */
function changeHolders(
  project: Project,
  { typeName, fieldName }: FieldPlace,
  change: (fields: Marker['fields']) => Marker['fields'],
): Project {
  const changed = <Holder extends FieldHolder>(holder: Holder): Holder =>
    holder.fields && Object.hasOwn(holder.fields, fieldName) ? { ...holder, fields: change(holder.fields) } : holder;
  if (typeName === null) return { ...project, levels: project.levels.map(changed) };
  return changeMarkersOfType(project, typeName, changed);
}

/** An exit's level and a door's key mean something to Karst itself. */
export function isFixedField({ typeName, fieldName }: FieldPlace): boolean {
  const builtIn = BUILT_IN_MARKER_TYPES.find(({ name }) => name === typeName);
  return builtIn?.fields.some((field) => field.name === fieldName && isReference(field)) ?? false;
}

export function withFieldValue<Holder extends FieldHolder>(holder: Holder, name: string, value?: FieldValue): Holder {
  const { [name]: _old, ...others } = holder.fields ?? {};
  return { ...holder, fields: value === undefined ? others : { ...holder.fields, [name]: value } };
}

/** What markers have set the field to, without those that follow the default. */
function valuesSet(project: Project, { typeName, fieldName }: FieldPlace): FieldValue[] {
  return holdersOf(project, typeName).flatMap(({ fields = {} }) =>
    Object.hasOwn(fields, fieldName) ? [fields[fieldName]!] : [],
  );
}

function changeField(project: Project, place: FieldPlace, change: (field: MarkerField) => MarkerField | []): Project {
  const { typeName, fieldName } = place;
  if (isFixedField(place)) throw new InputError(`The “${fieldName}” field of “${typeName}” is built in.`);
  const fields = fieldsDeclared(project, typeName).flatMap((field) =>
    field.name === fieldName ? change(field) : field,
  );
  return declare(project, typeName, fields);
}

/** Changes a declaration, and puts its default and every marker's value through `convert`. */
function convertField(
  project: Project,
  place: FieldPlace,
  change: (field: MarkerField) => MarkerField | [],
  convert: Conversion,
): Project {
  const { fieldName } = place;
  const declared = changeField(project, place, ({ default: old, ...field }) => {
    const value = old === undefined ? undefined : convert(old);
    return change(value === undefined ? field : { ...field, default: value });
  });
  return changeHolders(
    declared,
    place,
    (fields) => withFieldValue({ fields }, fieldName, convert(fields[fieldName]!)).fields,
  );
}

export function addField(project: Project, owner: Owner): Project {
  const fields = fieldsDeclared(project, owner);
  return declare(project, owner, [...fields, { name: freeName('field', fields), type: 'text' }]);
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
  const others = fieldsDeclared(project, typeName).filter((field) => field.name !== fieldName);
  const name = checkedName(typed, 'field', others);
  if (name === fieldName) return project;
  if (name === '__proto__') throw new InputError('“__proto__” cannot name a field: JSON readers drop it.');
  const declared = changeField(project, place, (field) => ({ ...field, name }));
  return changeHolders(declared, place, (fields) => {
    if (Object.hasOwn(fields, name))
      throw new InputError(`A ${typeName ?? 'level'} already has a value named “${name}”.`);
    return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key === fieldName ? name : key, value]));
  });
}

/** Values carry over where they have a meaning in the new type. A new choice offers the values that were in use. */
export function retypeField(project: Project, place: FieldPlace, type: MarkerField['type'], list?: boolean): Project {
  const old = fieldAt(project, place);
  const form = { type, ...((list ?? old?.list) && { list: true }) };
  const convert = conversion(project, old, form);
  const change = ({ choices = [], list: _old, ...field }: MarkerField): MarkerField => {
    if (type !== 'choice') return { ...field, ...form };
    const used = valuesSet(project, place).map(convert);
    const offered = [...choices, field.default, ...used].flat().filter((value) => typeof value === 'string');
    return { ...field, ...form, choices: [...new Set(offered)] };
  };
  return convertField(project, place, change, convert);
}

function fieldAt(project: Project, { typeName, fieldName }: FieldPlace): MarkerField | undefined {
  return fieldsDeclared(project, typeName).find(({ name }) => name === fieldName);
}

/** Changes a choice field, and each choice made in it. */
function convertChoices(
  project: Project,
  place: FieldPlace,
  change: (field: MarkerField) => MarkerField,
  convert: Conversion,
): Project {
  const field = fieldAt(project, place);
  return convertField(project, place, change, field ? forEachItem(field, field, convert) : convert);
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
  return convertChoices(project, place, change, (value) => (value === from ? typed.trim() : value));
}

/** Markers that had the choice go back to the default. */
export function deleteChoice(project: Project, place: FieldPlace, choice: string): Project {
  const change = (field: MarkerField): MarkerField => ({
    ...field,
    choices: field.choices?.filter((each) => each !== choice),
  });
  return convertChoices(project, place, change, (value) => (value === choice ? undefined : value));
}

/** A declaration that suits a value which a marker holds without one. */
export function fieldHolding(name: string, value: FieldValue): MarkerField {
  return { name, type: typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'boolean' : 'text' };
}
