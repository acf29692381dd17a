import { longIntegerDigits } from '../../project/file/long-integers.ts';
import { fieldValuesOf, markerTypeNamed } from '../../project/marker-types.ts';
import type { FieldValue, Marker, MarkerField } from '../../project/schema/marker.ts';
import type { Level } from '../../project/schema/project.ts';
import type { SceneField, SceneMarker } from '../../scene/layers/scene.ts';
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
  type: Exclude<MarkerField['type'], 'marker' | 'level'>,
  value: FieldValue,
): SceneField {
  if (type === 'text' || type === 'choice' || type === 'color')
    return { name, type: 'text', value: value === null ? '' : asText(value) };
  if (type === 'boolean') return { name, type, value: value === true };
  const number = Number.isFinite(Number(asText(value))) ? Number(asText(value)) : 0;
  return { name, type, value: type === 'integer' ? Math.round(number) + 0 : number };
}

/** Gives each level's markers with defaults filled in, references checked, and every field of its declared type. */
export function markerMapper({ project, stems, note }: ExportJob): (level: Level) => SceneMarker[] {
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

  function sceneFields(level: Level, marker: Marker): SceneField[] {
    const declared = markerTypeNamed(project, marker.type).fields;
    const misfits: SceneField[] = [];
    const fields = Object.entries(fieldValuesOf(project, marker)).map(([name, value]): SceneField => {
      const report: Note = (problem) =>
        note(`The field “${name}” of ${describeMarker(marker, level.name)} ${problem}.`);
      const type = declared.find((field) => field.name === name)?.type;
      if (!type) return undeclaredField(name, value, report);
      if (type === 'marker' || type === 'level') {
        if (value === null || value === '') return { name, type, value: null };
        const found = reference(level, name, type, asText(value));
        if (!found) report(`refers to a ${type} that no longer exists, so it is left empty`);
        return found ?? { name, type, value: null };
      }
      const field = plainField(name, type, value);
      if (field.type !== 'text' && value !== null && field.value !== value) {
        report(`does not fit its type, so it is written as ${field.value}, and whole in “${name}_text”`);
        misfits.push({ name: `${name}_text`, type: 'text', value: asText(value) });
      }
      return field;
    });
    return withExtraFields(fields, misfits);
  }

  return (level) =>
    level.markers.map((marker) => {
      const { id, type, name, x, y, width, height } = marker;
      const { color } = markerTypeNamed(project, type);
      return { id, type, name, color, x, y, width, height, fields: sceneFields(level, marker) };
    });
}
