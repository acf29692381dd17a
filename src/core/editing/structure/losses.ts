import type { Identified } from '../../project/collections.ts';
import {
  defaultFieldValue,
  isDeclared,
  markerTypeNamed,
  markerTypesOf,
  fieldValueOf,
  itemsIn,
} from '../../project/marker-types.ts';
import { isSolid, materialNamed, materialsOf } from '../../project/materials.ts';
import { counted } from '../../project/names.ts';
import type { Named } from '../../project/names.ts';
import { levelsAndPrefabs } from '../../project/prefabs.ts';
import { linksOf } from '../../project/references.ts';
import type { FieldValue, Marker } from '../../project/schema/marker.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { PALETTES } from '../../scene/tiling/palettes.ts';
import { valueText } from './conversions.ts';
import { lostDressing } from './dressing-losses.ts';
import { describeUses, materialUses } from './material-uses.ts';
import { lostSheetTiles } from './sheet-losses.ts';
import { markersOfType } from './type-edits.ts';

/** Gives a sentence for each loss of one kind. */
type LossFinder = (before: Project, after: Project) => Iterable<string>;

const MOST_NAMED = 3;
const MOST_QUOTED = 40;

/** What is in both lists, as it was and as it is. */
function survivors<T extends Identified>(before: T[], after: T[]): [was: T, now: T][] {
  const byId = new Map(after.map((item) => [item.id, item]));
  return before.filter(({ id }) => byId.has(id)).map((was) => [was, byId.get(was.id)!]);
}

function survivingMarkers(before: Project, after: Project): [was: Marker, now: Marker][] {
  const markersOf = (project: Project): Marker[] => levelsAndPrefabs(project).flatMap(({ markers }) => markers);
  return survivors(markersOf(before), markersOf(after));
}

function quoted(value: FieldValue): string {
  const text = valueText(value ?? '');
  return text ? `“${text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text}”` : 'nothing';
}

function listed(items: Named[]): string {
  const names = items.slice(0, MOST_NAMED).map(({ name }) => quoted(name));
  const rest = items.length > MOST_NAMED ? [counted(items.length - MOST_NAMED, 'other')] : [];
  return new Intl.ListFormat('en-GB').format([...names, ...rest]);
}

function markersLose({ length }: unknown[]): string {
  return `${counted(length, 'marker')} ${length === 1 ? 'loses its' : 'lose their'}`;
}

/** The text 7 and the number 7 say the same, and so do a value and a list of it, and the blanks of all types. */
function saysTheSame(a: FieldValue, b: FieldValue): boolean {
  const isBlank = (value: FieldValue): boolean => !value || itemsIn(value).length === 0;
  const said = (value: FieldValue): string => JSON.stringify(itemsIn(value).map(valueText));
  return valueText(a) === valueText(b) || said(a) === said(b) || (isBlank(a) && isBlank(b));
}

function* lostTypes(before: Project, after: Project): Generator<string> {
  const orphans = survivingMarkers(before, after)
    .filter(([was, now]) => was.type === now.type && isDeclared(before, was.type) && !isDeclared(after, was.type))
    .map(([was]) => was);
  for (const [type, markers] of Map.groupBy(orphans, (marker) => marker.type)) {
    yield `${counted(markers.length, 'marker')} of the type ${quoted(type)} will stay, with no colour, icon or field types.`;
  }
}

function* changedDefaults(before: Project, after: Project): Generator<string> {
  for (const type of markerTypesOf(before)) {
    for (const field of type.fields) {
      const later = markerTypeNamed(after, type.name).fields.find(({ name }) => name === field.name);
      if (!later) continue;
      const [was, now] = [defaultFieldValue(field), defaultFieldValue(later)];
      if (saysTheSame(was, now)) continue;
      const { length } = markersOfType(after, type.name).filter(({ fields }) => !Object.hasOwn(fields, field.name));
      const reach = length > 0 ? `, which changes ${counted(length, 'marker')}` : '';
      yield `The default of ${quoted(field.name)} goes from ${quoted(was)} to ${quoted(now)}${reach}.`;
    }
  }
}

interface ValueLoss {
  field: string;
  lost: 'reference' | 'value';
  /** For a value that is replaced and not dropped. */
  change?: string;
}

function* valueLosses(before: Project, after: Project): Generator<ValueLoss> {
  for (const [was, now] of survivingMarkers(before, after)) {
    const [linked, stillLinked] = [linksOf(before, was), linksOf(after, now)].map((links) =>
      links.map(({ field }) => field),
    );
    const count = (fields: string[], field: string): number => fields.filter((each) => each === field).length;
    for (const field of new Set(linked)) {
      if (count(stillLinked!, field) < count(linked!, field)) yield { field, lost: 'reference' };
    }
    for (const [field, old] of Object.entries(was.fields)) {
      if (linked!.includes(field) || old === null || old === '') continue;
      const value = Object.hasOwn(now.fields, field) ? now.fields[field] : undefined;
      if (value === undefined) yield { field, lost: 'value' };
      else if (!saysTheSame(old, value))
        yield { field, lost: 'value', change: `${quoted(old)} becomes ${quoted(value)}` };
    }
  }
}

function* lostValues(before: Project, after: Project): Generator<string> {
  const alike = Map.groupBy(valueLosses(before, after), ({ field, lost, change }) => `${lost} ${!change} ${field}`);
  for (const losses of alike.values()) {
    const { field, lost, change } = losses[0]!;
    const example = losses.some((loss) => loss.change !== change) ? `for example, ${change}` : change;
    if (change) yield `${quoted(field)} changes in ${counted(losses.length, 'marker')}: ${example}.`;
    else yield `${markersLose(losses)} ${lost === 'value' ? 'value of' : 'reference in'} ${quoted(field)}.`;
  }
}

function* lostLevelValues(before: Project, after: Project): Generator<string> {
  for (const field of before.levelFields ?? []) {
    const later = after.levelFields?.find(({ name }) => name === field.name);
    const levels = survivors(before.levels, after.levels).flatMap(([was, now]) => {
      if (!later) return was.fields && Object.hasOwn(was.fields, field.name) ? now : [];
      return saysTheSame(fieldValueOf(was, field), fieldValueOf(now, later)) ? [] : now;
    });
    if (levels.length > 0)
      yield `The value of ${quoted(field.name)} ${later ? 'changes' : 'is lost'} in ${listed(levels)}.`;
  }
}

function* lostTilesets(before: Project, after: Project): Generator<string> {
  for (const { id, name } of before.tilesets) {
    if (after.tilesets.some((tileset) => tileset.id === id)) continue;
    const levels = survivors(before.levels, after.levels).flatMap(([was, now]) => (was.tileset === id ? now : []));
    const standIn = PALETTES.find((palette) => palette.id === levels[0]?.tileset);
    if (standIn) yield `${standIn.name} takes the place of ${quoted(name)} in ${listed(levels)}.`;
  }
}

function* lostPlacements(before: Project, after: Project): Generator<string> {
  const kept = new Set([...after.cities, ...after.towers].map(({ id }) => id));
  for (const { id, name } of [...before.cities, ...before.towers].filter((each) => !kept.has(each.id))) {
    const levels = levelsAndPrefabs(before).filter(({ placements }) => placements?.some(({ source }) => source === id));
    if (levels.length > 0) yield `${quoted(name)} is placed in ${listed(levels)}, and will go from there too.`;
  }
}

function* lostTileLayers(before: Project, after: Project): Generator<string> {
  for (const [was, now] of survivors(before.tilesets, after.tilesets)) {
    for (const { id, name } of was.layers?.filter((layer) => !now.layers?.some((each) => each.id === layer.id)) ?? []) {
      const countIn = ({ tileset, handTiles = [] }: Level): number =>
        tileset === was.id ? handTiles.filter(({ layer }) => layer === id).length : 0;
      const levels = levelsAndPrefabs(before).filter(countIn);
      const count = levels.reduce((sum, level) => sum + countIn(level), 0);
      if (count > 0)
        yield `${quoted(name)} has ${counted(count, 'hand tile')} in ${listed(levels)}, which will go too.`;
    }
  }
}

function* lostMaterials(before: Project, after: Project): Generator<string> {
  if (before.materials === after.materials) return;
  for (const was of materialsOf(before)) {
    const [now, uses] = [materialNamed(after, was.name), materialUses(after).get(was.name)];
    if (!uses) continue;
    const used = `${quoted(was.name)} is used by ${describeUses(uses)}.`;
    if (!now) yield `${used} What is painted with it will turn magenta and stop the player, until you replace it.`;
    else if (isSolid(was) !== isSolid(now)) {
      const linings = uses.has('lining') && !isSolid(now) ? ', and linings of it will be left out' : '';
      const [from, to] = isSolid(now) ? ['open space', 'rock'] : ['rock', 'open space'];
      yield `${used} It will show in ${to} and no longer in ${from}${linings}.`;
    }
  }
}

/** Whatever a project defines and its levels use has a finder here. */
const FINDERS: LossFinder[] = [
  lostTypes,
  changedDefaults,
  lostValues,
  lostLevelValues,
  lostTilesets,
  lostTileLayers,
  lostSheetTiles,
  lostPlacements,
  lostMaterials,
  lostDressing,
];

/**
 * What a delete or a change of type costs the things that remain, which may be in levels out of sight, as sentences for
 * the user. It compares the two projects, so no edit has to account for itself.
 */
export function lossesBetween(before: Project, after: Project): string[] {
  return FINDERS.flatMap((find) => [...find(before, after)]);
}
