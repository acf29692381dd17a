import { fieldValueOf, isReference, markerTypeNamed, itemsIn } from './marker-types.ts';
import { describeMarker } from './names.ts';
import { levelsAndPrefabs } from './prefabs.ts';
import type { FieldValue, Marker } from './schema/marker.ts';
import type { Level, Project } from './schema/project.ts';

/** A field that is set to a marker or a level. */
export interface Link {
  field: string;
  to: 'marker' | 'level';
  /** An id, unless the file was edited by hand. */
  target: FieldValue;
}

export interface BrokenReference extends Link {
  level: Level;
  marker: Marker;
  /** A sentence for the user. */
  message: string;
}

export function linksOf(project: Pick<Project, 'markerTypes'>, marker: Marker): Link[] {
  return markerTypeNamed(project, marker.type)
    .fields.filter(isReference)
    .flatMap((field) => {
      const value = fieldValueOf(marker, field);
      return (field.list ? itemsIn(value) : [value]).map((target) => ({ field: field.name, to: field.type, target }));
    })
    .filter(({ target }) => target !== null && target !== '');
}

/** Every field that refers to a marker or a level that the project lacks. A field left empty is not broken. */
export function brokenReferences(project: Project): BrokenReference[] {
  const ids = { level: new Set<FieldValue>(), marker: new Set<FieldValue>() };
  for (const level of project.levels) {
    ids.level.add(level.id);
    for (const { id } of level.markers) ids.marker.add(id);
  }
  const broken: BrokenReference[] = [];
  for (const level of project.levels) {
    for (const marker of level.markers) {
      for (const link of linksOf(project, marker)) {
        if (ids[link.to].has(link.target)) continue;
        const message = `The ${describeMarker(marker)} has a missing ${link.to} in its “${link.field}” field.`;
        broken.push({ ...link, level, marker, message });
      }
    }
  }
  return broken;
}

/** Points a copy's references at the copies of their targets. `newIds` maps old ids to new. */
export function relinkMarker(marker: Marker, newIds: ReadonlyMap<FieldValue, string>, project: Project): Marker {
  const follow = (target: FieldValue): FieldValue => newIds.get(target) ?? target;
  const moved = markerTypeNamed(project, marker.type)
    .fields.filter(isReference)
    .map((field) => [field.name, fieldValueOf(marker, field)] as const)
    .filter(([, value]) => itemsIn(value).some((target) => newIds.has(target)))
    .map(([name, value]) => [name, Array.isArray(value) ? value.map(follow) : follow(value)]);
  return moved.length === 0 ? marker : { ...marker, fields: { ...marker.fields, ...Object.fromEntries(moved) } };
}

export function findMarker(project: Project, id: FieldValue): { level: Level; marker: Marker } | undefined {
  for (const level of levelsAndPrefabs(project)) {
    const marker = level.markers.find((each) => each.id === id);
    if (marker) return { level, marker };
  }
  return undefined;
}
