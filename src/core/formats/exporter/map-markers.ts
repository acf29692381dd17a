import type { MapField, MapMarker } from '../../generators/kit/tile-map.ts';
import { longIntegerDigits } from '../../project/file/long-integers.ts';
import { fieldValuesOf, markerTypeNamed } from '../../project/marker-types.ts';
import type { FieldValue, Marker } from '../../project/schema/marker.ts';
import type { Level } from '../../project/schema/project.ts';
import type { ExportJob } from './format.ts';
import { uniqueNames } from './names.ts';

export function describeMarker(marker: Pick<Marker, 'name' | 'type'>, mapName: string): string {
  return `${marker.name === '' ? `a ${marker.type} marker` : `the marker “${marker.name}”`} in “${mapName}”`;
}

/** Gives each level's markers with typed fields: defaults filled in, and references checked. */
export function markerMapper({ project, stems, note }: ExportJob): (level: Level) => MapMarker[] {
  const homes = new Map(project.levels.flatMap((level) => level.markers.map(({ id }) => [id, level] as const)));
  const wantedElsewhere = new Set(
    project.levels.flatMap((level) =>
      level.markers.flatMap((marker) => {
        const references = markerTypeNamed(project, marker.type).fields.filter(({ type }) => type === 'marker');
        return references
          .map(({ name }) => marker.fields[name])
          .filter((id) => typeof id === 'string' && homes.get(id) !== level);
      }),
    ),
  );

  function mapField(level: Level, marker: Marker, name: string, value: FieldValue): MapField {
    const declared = markerTypeNamed(project, marker.type).fields.find((field) => field.name === name)?.type;
    const report = (problem: string): void =>
      note(`The field “${name}” of ${describeMarker(marker, level.name)} ${problem}.`);
    if ((declared === 'marker' || declared === 'level') && (value === null || typeof value === 'string')) {
      if (value === null || value === '') return { name, type: declared, value: null };
      if (declared === 'level' && stems.has(value)) return { name, type: declared, value: stems.get(value)! };
      if (declared === 'marker' && homes.get(value) === level) return { name, type: declared, value };
      if (declared === 'marker' && homes.has(value)) {
        report(`refers to another level, so it is written as text that matches its target's “id” field`);
        return { name, type: 'text', value };
      }
      report(`refers to a ${declared} that no longer exists, so it is left empty`);
      return { name, type: declared, value: null };
    }
    if (typeof value === 'string') return { name, type: 'text', value };
    if (typeof value === 'number') return { name, type: 'number', value };
    if (typeof value === 'boolean') return { name, type: 'boolean', value };
    const digits = longIntegerDigits(value);
    if (digits) {
      report('has more digits than a number can hold, so it is written as text');
      return { name, type: 'text', value: digits };
    }
    report('is not text, a number or yes/no, so it is written as JSON text');
    return { name, type: 'text', value: JSON.stringify(value) };
  }

  return (level) =>
    level.markers.map((marker) => {
      const { id, type, name, x, y, width, height } = marker;
      const fields = Object.entries(fieldValuesOf(project, marker)).map(([field, value]) =>
        mapField(level, marker, field, value),
      );
      if (wantedElsewhere.has(id)) {
        fields.push({
          name: uniqueNames([...fields.map((field) => field.name), 'id'], '_').at(-1)!,
          type: 'text',
          value: id,
        });
      }
      return { id, type, name, color: markerTypeNamed(project, type).color, x, y, width, height, fields };
    });
}
