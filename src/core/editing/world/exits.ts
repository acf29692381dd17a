// Exits as ways between levels.
import { InputError } from '../../base/errors.ts';
import { withAllCopiesExpanded } from '../../generators/placing/copies.ts';
import { arrivalOf, destinationOf } from '../../play/movement/rules.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import { markerTypeNamed } from '../../project/marker-types.ts';
import { findMarker } from '../../project/references.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { createMarker, markerKind } from '../objects/marker-kind.ts';
import { declareType, markersOfType } from '../structure/type-edits.ts';

export interface MarkerInLevel {
  level: Level;
  marker: Marker;
}

export interface Way {
  from: MarkerInLevel;
  /** Without a marker, the level has no start. */
  to: { level: Level; marker: Marker | undefined };
}

/** Every exit that leads somewhere. */
export function waysOf(stored: Project): Way[] {
  const project = withAllCopiesExpanded(stored);
  const all = project.levels.flatMap((level) => level.markers.map((marker) => ({ level, marker })));
  const markers = new Map<unknown, MarkerInLevel>(all.map((each) => [each.marker.id, each]));
  const levels = new Map<unknown, Level>(project.levels.map((level) => [level.id, level]));
  return all
    .filter(({ marker }) => hasTrait(marker, 'exit'))
    .flatMap((from) => {
      const level = levels.get(destinationOf(project, from.marker));
      const to =
        markers.get(arrivalOf(project, from.marker)) ?? (level && { level, marker: level.markers.find(isStart) });
      return to ? { from, to } : [];
    });
}

export function isStart(marker: Marker): boolean {
  return hasTrait(marker, 'start');
}

/** A project's own type of exit may lack the fields that say where one leads. */
export function withExitFields(project: Project): Project {
  const { fields, plain } = markerTypeNamed(project, 'exit');
  const usesTo =
    fields.some(({ name }) => name === 'to') || markersOfType(project, 'exit').some((exit) => 'to' in exit.fields);
  if (plain && usesTo)
    throw new InputError('This project has its own use for the field “to” of exits. Rename that field first.');
  const missing = markerTypeNamed({ markerTypes: [] }, 'exit').fields.filter(
    ({ name }) => !fields.some((own) => own.name === name),
  );
  return missing.length > 0
    ? declareType(project, 'exit', { fields: [...fields, ...missing], plain: undefined })
    : project;
}

export function leadingTo(exit: Marker, { level, marker }: MarkerInLevel): Marker {
  return { ...exit, fields: { ...exit.fields, level: level.id, to: marker.id } };
}

/**
 * Makes an exit one of a pair that lead to each other. If it arrives at an exit,
 * that is the second. If not, a new one is put where it arrives.
 */
export function makeTwoWay(before: Project, exitId: string): Project {
  const project = withExitFields(before);
  const ways = waysOf(project);
  const way = ways.find(({ from }) => from.marker.id === exitId);
  if (!way) throw new InputError('Choose where this exit leads first.');
  const { from, to } = way;
  if (!to.marker) throw new InputError(`“${to.level.name}” has no start. Choose a marker there for “to”.`);
  if (to.marker === from.marker) throw new InputError('This exit leads to itself. Choose another marker for “to”.');
  const onward = ways.find((each) => each.from.marker === to.marker);
  if (hasTrait(to.marker, 'exit') && onward && onward.to.level !== from.level)
    throw new InputError(`The exit that this one arrives at already leads to “${onward.to.level.name}”.`);
  const isNew = !hasTrait(to.marker, 'exit');
  if (!isNew && !findMarker(project, to.marker.id))
    throw new InputError('The exit that this one arrives at is in a copy of a prefab. Unlink that copy first.');
  const back = leadingTo(isNew ? createMarker('exit', { ...to.marker, width: 0, height: 0 }) : to.marker, from);
  const pair = new Map([
    [exitId, leadingTo(from.marker, { level: to.level, marker: back })],
    [back.id, back],
  ]);
  const paired = (level: Level): Level => {
    if (level.id !== from.level.id && level.id !== to.level.id) return level;
    const changed = markerKind.replace(level, pair);
    return isNew && level.id === to.level.id ? { ...changed, markers: [...changed.markers, back] } : changed;
  };
  return { ...project, levels: project.levels.map(paired) };
}

/** Leads an exit to a marker, and back. */
export function pairExitWith(before: Project, exit: Marker, other: MarkerInLevel): Project {
  const project = withExitFields(before);
  const led = new Map([[exit.id, leadingTo(exit, other)]]);
  const levels = project.levels.map((level) => (level.markers.includes(exit) ? markerKind.replace(level, led) : level));
  return makeTwoWay({ ...project, levels }, exit.id);
}
