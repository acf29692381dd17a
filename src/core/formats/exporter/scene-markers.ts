import { longIntegerDigits } from '../../project/file/long-integers.ts';
import { offsetIn, pointAt } from '../../project/marker-geometry.ts';
import { markerTypeNamed, itemsIn, withDefaults } from '../../project/marker-types.ts';
import type { FieldValue, Marker, MarkerField } from '../../project/schema/marker.ts';
import type { Level } from '../../project/schema/project.ts';
import { type SceneField, type SceneMarker, plainValues } from '../../scene/layers/scene.ts';
import type { Note } from './file.ts';
import type { ExportJob } from './format.ts';
import { withExtraFields } from './identity.ts';

export function describeMarker(marker: Pick<Marker, 'name' | 'type'>, mapName: string): string {
  return `${marker.name === '' ? `a ${marker.type} marker` : `the marker “${marker.name}”`} in “${mapName}”`;
}

function asText(value: FieldValue): string {
  return typeof value === 'string' ? value : (longIntegerDigits(value) ?? JSON.stringify(value));
}

/** A field that its marker's type does not declare has only its value to go by. */
function undeclaredField(name: string, value: FieldValue, report: Note): SceneField {
  if (typeof value === 'number') return { name, type: Number.isSafeInteger(value) ? 'integer' : 'number', value };
  if (typeof value === 'boolean') return { name, type: 'boolean', value };
  if (longIntegerDigits(value)) report('has more digits than a number can hold, so it is written as text');
  else if (typeof value !== 'string') report('is not text, a number or yes/no, so it is written as JSON text');
  return { name, type: 'text', value: asText(value) };
}

/** The nearest that a field of this type can hold. */
function plainField(
  name: string,
  type: Exclude<MarkerField['type'], 'marker' | 'level' | 'point'>,
  value: FieldValue,
): SceneField {
  const text = value === null ? '' : asText(value);
  if (type === 'text' || type === 'choice') return { name, type: 'text', value: text };
  if (type === 'longText' || type === 'color') return { name, type: 'text', value: text, kind: type };
  if (type === 'boolean') return { name, type, value: value === true };
  const number = Number.isFinite(Number(asText(value))) ? Number(asText(value)) : 0;
  return { name, type, value: type === 'integer' ? Math.round(number) + 0 : number };
}

interface FieldMapper {
  markersOf(this: void, level: Level): SceneMarker[];
  fieldsOf(this: void, level: Level): SceneField[];
}

/** Gives each level's markers and own fields, with defaults filled in, references checked, and each of its declared type. */
export function markerMapper({ project, stems, note }: ExportJob): FieldMapper {
  const homes = new Map(project.levels.flatMap((level) => level.markers.map(({ id }) => [id, level.id] as const)));

  /** Undefined if there is no such target. */
  function reference(level: Level, name: string, type: 'marker' | 'level', target: string): SceneField | undefined {
    if (type === 'level') return stems.has(target) ? { name, type, value: stems.get(target)! } : undefined;
    const home = homes.get(target);
    if (home === undefined) return undefined;
    return {
      name,
      type,
      value: target,
      elsewhere: home === level.id ? undefined : { id: home, stem: stems.get(home)! },
    };
  }

  function sceneFields(level: Level, marker?: Marker): SceneField[] {
    const declared = marker ? markerTypeNamed(project, marker.type).fields : (project.levelFields ?? []);
    const holder = marker ? describeMarker(marker, level.name) : `the level “${level.name}”`;
    const misfits: SceneField[] = [];
    const fields = Object.entries(withDefaults(declared, marker ?? level)).map(([name, whole]): SceneField => {
      const report: Note = (problem) => note(`The field “${name}” of ${holder} ${problem}.`);
      const { type, list } = declared.find((field) => field.name === name) ?? {};
      if (!type) return undeclaredField(name, whole, report);
      let fits = true;
      const item = (value: FieldValue): SceneField => {
        if (type === 'marker' || type === 'level') {
          if (value === null || value === '') return { name, type, value: null };
          const found = reference(level, name, type, asText(value));
          if (!found) report(`refers to a ${type} that no longer exists or is hidden, so it is left empty`);
          return found ?? { name, type, value: null };
        }
        if (type === 'point') {
          const offset = offsetIn(value);
          fits &&= value === null || offset !== undefined;
          return { name, type, value: offset ? pointAt(marker!, offset) : null };
        }
        const field = plainField(name, type, value);
        fits &&= field.type === 'text' || value === null || field.value === value;
        return field;
      };
      const field: SceneField = list
        ? { name, type: 'list', value: itemsIn(whole).map(item), blank: item(null) }
        : item(whole);
      if (!fits) {
        const written = JSON.stringify(plainValues([field])[name]);
        report(`does not fit its type, so it is written as ${written}, and whole in “${name}_text”`);
        misfits.push({ name: `${name}_text`, type: 'text', value: asText(whole) });
      }
      return field;
    });
    return withExtraFields(fields, misfits);
  }

  return {
    fieldsOf: (level) => sceneFields(level),
    markersOf: (level) =>
      level.markers.map((marker) => {
        const { id, type, name, x, y, width, height, points, closed } = marker;
        const { color, pivot } = markerTypeNamed(project, type);
        const form = points ? { width: 0, height: 0, points, closed } : { width, height };
        return { id, type, name, color, x, y, ...form, ...(pivot && { pivot }), fields: sceneFields(level, marker) };
      }),
  };
}
