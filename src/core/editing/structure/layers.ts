import { InputError } from '../../base/errors.ts';
import { COLLECTIONS, itemsOf, withContents, type Identified } from '../../project/collections.ts';
import { createId } from '../../project/create.ts';
import { checkedName } from '../../project/names.ts';
import type { Layer, Level, Project } from '../../project/schema/project.ts';
import type { Standing } from '../../project/schema/standing.ts';
import { regrouping } from '../objects/groups.ts';
import { updateById } from '../objects/lists.ts';

export function copyLayer(layer: Layer): Layer {
  const regrouped = regrouping();
  return { ...layer, id: createId(), shapes: layer.shapes.map((shape) => ({ ...regrouped(shape), id: createId() })) };
}

/** Names are kept apart because the inspector's list of layers goes by them. */
export function renameLayer(level: Level, layerId: string, typed: string): Level {
  const others = level.layers.filter(({ id }) => id !== layerId);
  const name = checkedName(typed, 'layer', others);
  return { ...level, layers: updateById(level.layers, layerId, (layer) => ({ ...layer, name })) };
}

/** Shapes go on top of the layer's own, in the order that they were painted in. */
export function moveToLayer(level: Level, ids: ReadonlySet<string>, layerId: string): Level {
  const target = level.layers.find(({ id }) => id === layerId);
  if (!target) return level;
  if (target.locked) throw new InputError(`The layer “${target.name}” is locked.`);
  const arriving = level.layers.flatMap((layer) =>
    layer === target ? [] : layer.shapes.filter(({ id }) => ids.has(id)),
  );
  const layers = level.layers.map((layer) => {
    const shapes = layer === target ? layer.shapes.concat(arriving) : layer.shapes.filter(({ id }) => !ids.has(id));
    return shapes.length === layer.shapes.length ? layer : { ...layer, shapes };
  });
  return changeStanding({ ...level, layers }, (item) => (ids.has(item.id) ? { ...item, layer: layerId } : item));
}

type StandingItem = Identified & Standing;

/** The markers, props and labels. */
export function standingIn(level: Level): StandingItem[] {
  return COLLECTIONS.flatMap((each) => (each.isStanding ? (itemsOf(each, level) as StandingItem[]) : []));
}

/** A list in which `change` alters nothing stays the same list. */
export function changeStanding(level: Level, change: (item: StandingItem) => StandingItem | StandingItem[]): Level {
  return withContents(level, (items, { isStanding }) => {
    if (!isStanding) return items;
    const after = (items as StandingItem[]).flatMap(change);
    return after.length === items.length && after.every((item, at) => item === items[at]) ? items : after;
  });
}

/** Sets a flag on the chosen markers, props and labels, or with none chosen takes it off them all. */
export function withFlag(level: Level, flag: 'hidden' | 'locked', ids?: ReadonlySet<string>): Level {
  return changeStanding(level, (item) => {
    if (ids) return ids.has(item.id) ? { ...item, [flag]: true } : item;
    const { [flag]: wasSet, ...cleared } = item;
    return wasSet ? cleared : item;
  });
}

/** What stands in it goes too. */
export function withoutLayer(level: Level, layerId: string): Level {
  const layers = level.layers.filter(({ id }) => id !== layerId);
  return changeStanding({ ...level, layers }, (item) => (item.layer === layerId ? [] : item));
}

/** Gives the copy of a layer its own copies of what stands in the original. */
export function withStandingCopied(project: Project, level: Level, fromId: string, toId: string): Level {
  const originals = standingIn(level).filter(({ layer }) => layer === fromId);
  const newIds = new Map([[fromId, toId], ...originals.map(({ id }) => [id, createId()] as const)]);
  const regrouped = regrouping();
  return withContents(level, (items, { isStanding, relinked }) => {
    const own = isStanding ? (items as StandingItem[]).filter(({ layer }) => layer === fromId) : [];
    const copies = own.map((item) => relinked!({ ...regrouped(item), id: newIds.get(item.id)! }, newIds, project));
    return copies.length > 0 ? items.concat(copies) : items;
  });
}
