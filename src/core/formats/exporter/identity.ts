import { pointAt } from '../../project/marker-geometry.ts';
import type { Scene, SceneField, SceneMarker } from '../../scene/layers/scene.ts';
import { scramble } from '../../scene/tiling/noise.ts';
import type { Note } from './file.ts';
import { uniqueNames } from './names.ts';

// How a game tells one marker from another. All of it comes from Karst's own ids, so that it is the same in every
// export, whatever else is added or deleted, and a game's scripts and saved states keep working.

/** The field, property or metadata that holds a marker's own id. */
export const KARST_ID = 'karst_id';

const NUMBERS = 2 ** 30;

/** 32 bits. Games store what is made from them, so this must never change. */
function hashText(text: string, seed: number): number {
  let bits = seed;
  for (let at = 0; at < text.length; at++) bits = scramble(bits, text.charCodeAt(at));
  return bits >>> 0;
}

/** A UUID that is the same for the same parts. */
export function uuid(...parts: string[]): string {
  const text = JSON.stringify(parts);
  const words = [1, 2, 3, 4].map((seed) => hashText(text, seed).toString(16).padStart(8, '0'));
  return words.join('').replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-8$3-8$4-');
}

/** What LDtk calls a level, or a marker in one. An id that came from LDtk goes back as it is. */
export function iidOf(...parts: ['level', id: string] | ['marker', level: string, id: string]): string {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(parts.at(-1)!) ? parts.at(-1)! : uuid(...parts);
}

/** The id of the marker that an object of a Tiled map becomes. Exports give it its number back. */
export function tiledMarkerId(level: string, number: number): string {
  return `tiled-${level}-${number}`;
}

/** A 30-bit hash of each marker's id, or its number from Tiled, and never 0. Of two that clash, the id that sorts first keeps it. */
export function markerNumbers(markers: readonly Pick<SceneMarker, 'id'>[]): Map<string, number> {
  const taken = new Set([0]);
  const numbers = new Map<string, number>();
  for (const id of markers.map((marker) => marker.id).sort()) {
    let number = Number(/^tiled-\w+-(\d{1,9})$/.exec(id)?.[1] ?? 0);
    for (let seed = 1; taken.has(number); seed++) number = hashText(id, seed) % NUMBERS;
    taken.add(number);
    numbers.set(id, number);
  }
  return numbers;
}

/**
 * The name of each marker's node, by id: its own, or else its type and number. Markers that share a name all get their
 * numbers too, since one that kept it would hand it to the next when deleted. `allowed` spells text as a node's name.
 */
export function markerNodeNames(
  markers: readonly Pick<SceneMarker, 'id' | 'type' | 'name'>[],
  allowed: (text: string) => string,
): Map<string, string> {
  const numbers = markerNumbers(markers);
  const numbered = markers.map(({ id, type, name }) => allowed(`${name || type}_${numbers.get(id)}`));
  const wanted = markers.map(({ name }, index) => (name === '' ? numbered[index]! : allowed(name)));
  const uses = Map.groupBy([...wanted, ...numbered], (name) => name);
  return new Map(
    markers.map(({ id }, index) => [id, uses.get(wanted[index]!)!.length === 1 ? wanted[index]! : numbered[index]!]),
  );
}

/** A marker's fields and then Karst's, which are renamed where the user has taken their names. */
export function withExtraFields(fields: SceneField[], extras: SceneField[]): SceneField[] {
  const all = [...fields, ...extras];
  const names = uniqueNames(
    all.map(({ name }) => name),
    '_',
  );
  return all.map((field, index) => ({ ...field, name: names[index]! }));
}

/** For a format with no paths of its own: a marker's fields, and its points as one more, `path` or `polygon`. */
export function fieldsWithLine(marker: Pick<SceneMarker, 'x' | 'y' | 'points' | 'closed' | 'fields'>): SceneField[] {
  if (!marker.points) return marker.fields;
  const blank: SceneField = { name: marker.closed ? 'polygon' : 'path', type: 'point', value: null };
  const value = marker.points.map((offset): SceneField => ({ ...blank, value: pointAt(marker, offset) }));
  return withExtraFields(marker.fields, [{ name: blank.name, type: 'list', value, blank }]);
}

function leadsElsewhere(field: SceneField): boolean {
  return field.type === 'marker' && field.elsewhere !== undefined;
}

/**
 * Markers for a format with a file for each scene, whose references cannot leave that file. One that would is left
 * empty, so that it keeps its type, and two more fields tell where it leads. Each marker also gets its own id.
 */
export function markersOfOneFile({ name: sceneName, markers }: Scene, note: Note): SceneMarker[] {
  return markers.map((marker) => {
    const extras: SceneField[] = [{ name: KARST_ID, type: 'text', value: marker.id }];
    const fields = marker.fields.map((field): SceneField => {
      if (field.type === 'list' && field.blank.type === 'marker') {
        const { name, value: items } = field;
        if (!items.some(leadsElsewhere)) return field;
        note(`In “${sceneName}”, a list “${name}” refers to another level, so “${name}_ids” names all its targets.`);
        const asId = ({ value }: SceneField): SceneField => ({ name, type: 'text', value: (value as string) ?? '' });
        extras.push({ name: `${name}_ids`, type: 'list', value: items.map(asId), blank: asId(field.blank) });
        return { ...field, value: items.map((item) => (leadsElsewhere(item) ? field.blank : item)) };
      }
      if (field.type !== 'marker' || !field.elsewhere) return field;
      const { name, value, elsewhere } = field;
      note(
        `In “${sceneName}”, a field “${name}” refers to another level, so it is empty, and “${name}_level” and “${name}_id” name its target.`,
      );
      extras.push(
        { name: `${name}_level`, type: 'level', value: elsewhere.stem },
        { name: `${name}_id`, type: 'text', value: value! },
      );
      return { name, type: 'marker', value: null };
    });
    return { ...marker, fields: withExtraFields(fields, extras) };
  });
}

/** Tiled and LDtk count in 32 bits, and would wrap a larger integer round. */
export function isInt32(field: SceneField): boolean {
  return field.type === 'integer' && (field.value | 0) === field.value;
}
