import { InputError } from '../../base/errors.ts';
import {
  BUILT_IN_MARKER_TYPES,
  fieldValuesOf,
  isDeclared,
  markerTypeNamed,
  markerTypesOf,
} from '../../project/marker-types.ts';
import { checkedName } from '../../project/names.ts';
import { changeLevelsAndPrefabs, levelsAndPrefabs } from '../../project/prefabs.ts';
import type { Marker, MarkerType } from '../../project/schema/marker.ts';
import type { Project } from '../../project/schema/project.ts';
import { refitting } from './conversions.ts';

/** Play, checks and exports go by these names, so such a type can be extended but not renamed or deleted. */
export function isBuiltIn(typeName: string): boolean {
  return BUILT_IN_MARKER_TYPES.some(({ name }) => name === typeName);
}

function refuseBuiltIn(typeName: string): void {
  if (isBuiltIn(typeName)) throw new InputError(`“${typeName}” is built in, and cannot be renamed or deleted.`);
}

/** The declared types, then those that only markers name. */
export function typesInUse(project: Project): MarkerType[] {
  const names = new Set(markerTypesOf(project).map(({ name }) => name));
  for (const { markers } of levelsAndPrefabs(project)) for (const { type } of markers) names.add(type);
  return [...names].map((name) => markerTypeNamed(project, name));
}

export function markersOfType(project: Project, typeName: string): Marker[] {
  return levelsAndPrefabs(project).flatMap(({ markers }) => markers.filter(({ type }) => type === typeName));
}

export function changeMarkersOfType(project: Project, typeName: string, change: (marker: Marker) => Marker): Project {
  return changeLevelsAndPrefabs(project, (level) => {
    if (!level.markers.some(({ type }) => type === typeName)) return level;
    return { ...level, markers: level.markers.map((marker) => (marker.type === typeName ? change(marker) : marker)) };
  });
}

/** Changes a type's declaration, and makes one for a type that is built in or undeclared. */
export function declareType(project: Project, typeName: string, changes: Partial<MarkerType>): Project {
  const index = project.markerTypes.findLastIndex(({ name }) => name === typeName);
  const type = { ...markerTypeNamed(project, typeName), ...changes };
  return {
    ...project,
    markerTypes: index < 0 ? [...project.markerTypes, type] : project.markerTypes.with(index, type),
  };
}

/** Declares those of another project's types that this one lacks. Its own stay as they are. */
export function adoptTypes(project: Project, types: MarkerType[]): Project {
  return types.reduce(
    (result, type) => (isDeclared(result, type.name) ? result : declareType(result, type.name, type)),
    project,
  );
}

export function renameType(project: Project, from: string, typed: string): Project {
  refuseBuiltIn(from);
  const others = typesInUse(project).filter((type) => type.name !== from);
  const name = checkedName(typed, 'marker type', others);
  const declared = isDeclared(project, from) ? declareType(project, from, { name }) : project;
  return changeMarkersOfType(declared, from, (marker) => ({ ...marker, type: name }));
}

/** Gives markers of any types another one. Their values carry over as they do when a field's type changes. */
export function retypeMarkers(project: Project, ids: ReadonlySet<string>, type: string): Project {
  const { fields } = markerTypeNamed(project, type);
  const chosen = levelsAndPrefabs(project).flatMap(({ markers }) => markers.filter(({ id }) => ids.has(id)));
  const oldTypes = new Set(chosen.map((marker) => marker.type)).difference(new Set([type]));
  return oldTypes.values().reduce((result, from) => {
    const refit = refitting(project, from, fields);
    return changeMarkersOfType(result, from, (marker) => (ids.has(marker.id) ? { ...refit(marker), type } : marker));
  }, project);
}

/** Its markers stay, as markers of an undeclared type. They keep their values, defaults too, but not their references. */
export function deleteType(project: Project, typeName: string): Project {
  refuseBuiltIn(typeName);
  const refit = refitting(project, typeName, []);
  return {
    ...changeMarkersOfType(project, typeName, (marker) => refit({ ...marker, fields: fieldValuesOf(project, marker) })),
    markerTypes: project.markerTypes.filter(({ name }) => name !== typeName),
  };
}
