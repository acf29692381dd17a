// Expands the copies of prefabs. What an edit leaves alone stays the same object, so caches further on stay valid.
import { COLLECTION_AT, type Collection, type Identified } from '../../project/collections.ts';
import { shownAmong } from '../../project/layers.ts';
import {
  changeLevelsAndPrefabs,
  copiesAmong,
  copiesIn,
  findPrefab,
  isCopy,
  memberId,
  NewIds,
  prefabsWithin,
  type Copy,
} from '../../project/prefabs.ts';
import type { Layer, Level, Project } from '../../project/schema/project.ts';
import type { Shape } from '../../project/schema/shape.ts';
import type { Standing } from '../../project/schema/standing.ts';
import type { HandTile } from '../../project/schema/tileset.ts';
import { flipping, moving, turning, type Pose } from './pose.ts';
import { POSES } from './poses.ts';

/** What a copy holds, where the copy puts it, from the bottom up. */
export type Members = ReadonlyMap<Collection, Identified[]>;

export const POSED = Object.entries(POSES).map(([key, pose]) => ({
  collection: COLLECTION_AT[key as keyof typeof POSES] as Collection,
  pose: pose as Pose,
}));

/** A hand tile that is moved shows on whatever it comes to, and so does a prefab's. */
export function onAnyMaterial(tiles: HandTile[]): HandTile[] {
  return tiles.map(({ material: _anchor, ...tile }) => tile);
}

function shownIn(prefab: Level, collection: Collection): readonly Identified[] {
  if (collection === COLLECTION_AT.layers) return prefab.layers.flatMap(({ hidden, shapes }) => (hidden ? [] : shapes));
  const items = shownAmong(prefab, collection.lists(prefab).flat() as (Identified & Standing)[]);
  return collection === COLLECTION_AT.handTiles ? onAnyMaterial(items as HandTile[]) : items;
}

/** The prefab's own things, flipped, turned and moved by the code that does so by hand. Copies in it stay copies. */
export function ownMembers(project: Project, copy: Copy, layerId: string): Members {
  const prefab = findPrefab(project, copy.prefab);
  if (!prefab) return new Map();
  const [x, y] = prefab.tileOrigin ?? [0, 0];
  const steps = [
    ...(copy.mirrored ? [flipping({ x, y }, 'horizontally')] : []),
    ...(copy.flipped ? [flipping({ x, y }, 'vertically')] : []),
    ...(copy.rotation === 0 ? [] : [turning({ x, y }, copy.rotation)]),
    moving([copy.x - x, copy.y - y]),
  ];
  const newIds = new NewIds(prefab.layers.map(({ id }) => [id, layerId]));
  for (const { collection } of POSED) {
    for (const { id } of collection.lists(prefab).flat() as Identified[]) newIds.set(id, memberId(copy.id, id));
  }
  return new Map(
    POSED.map(({ collection, pose }) => [
      collection,
      shownIn(prefab, collection).map((item) => {
        const placed = { ...steps.reduce((moved, step) => step(moved, pose), item), id: newIds.get(item.id)! };
        return (collection.relinked?.(placed, newIds, project) as Identified | undefined) ?? placed;
      }),
    ]),
  );
}

function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, at) => item === b[at]);
}

/** Gives `make`'s last result for an owner for as long as the inputs are the same objects. */
function remembered<Result>(): (owner: object, inputs: unknown[], make: () => Result) => Result {
  const latest = new WeakMap<object, { inputs: unknown[]; result: Result }>();
  return (owner, inputs, make) => {
    const last = latest.get(owner);
    if (last && sameItems(last.inputs, inputs)) return last.result;
    const result = make();
    latest.set(owner, { inputs, result });
    return result;
  };
}

export function shapesOf(members: Members): Shape[] {
  return (members.get(COLLECTION_AT.layers) ?? []) as Shape[];
}

/** The lists to join for a holder's own things and its copies'. Its own lie on top, but its own start comes first. */
export function inOrder<Item>(collection: Collection, own: Item[], copied: Item[][]): Item[][] {
  return collection === COLLECTION_AT.markers ? [own, ...copied] : [...copied, own];
}

function withShapesOf(shapes: Shape[], inner: Members[]): Shape[] {
  const [all, next] = [[] as Shape[], inner.values()];
  for (const shape of shapes) {
    if (!isCopy(shape)) all.push(shape);
    else for (const member of shapesOf(next.next().value!)) all.push(member);
  }
  return all;
}

const [ownOfCopy, allOfCopy] = [remembered<Members>(), remembered<Members>()];

/** All that a copy stands for, with the copies in it expanded. It is the same map until one of those things changes. */
export function membersOf(project: Project, copy: Copy, layerId: string): Members {
  const inputs = [findPrefab(project, copy.prefab), project.markerTypes, layerId];
  const own = ownOfCopy(copy, inputs, () => ownMembers(project, copy, layerId));
  const inner = copiesAmong(shapesOf(own)).map((each) => membersOf(project, each, layerId));
  if (inner.length === 0) return own;
  const joined = (collection: Collection, items: Identified[]): Identified[] => {
    if (collection === COLLECTION_AT.layers) return withShapesOf(items as Shape[], inner);
    return inOrder(
      collection,
      items,
      inner.map((members) => members.get(collection) ?? []),
    ).flat();
  };
  return allOfCopy(copy, [own, ...inner], () => new Map([...own].map(([each, items]) => [each, joined(each, items)])));
}

const [expandedLayer, expandedLevel] = [remembered<Layer>(), remembered<Level>()];
/** By the first of a collection's lists that a copy gave, since the level is another object after each edit. */
const joinedList = remembered<object[]>();

function expand(project: Project, level: Level): Level {
  const all: Members[] = [];
  const layers = level.layers.map((layer) => {
    const copies = copiesAmong(layer.shapes);
    if (copies.length === 0) return layer;
    const inner = copies.map((copy): Members => (layer.hidden ? new Map() : membersOf(project, copy, layer.id)));
    for (const members of inner) all.push(members);
    return expandedLayer(layer, inner, () => ({ ...layer, shapes: withShapesOf(layer.shapes, inner) }));
  });
  return POSED.reduce(
    (result, { collection }) => {
      const copied = all.map((members) => members.get(collection) ?? []).filter(({ length }) => length > 0);
      if (collection === COLLECTION_AT.layers || copied.length === 0) return result;
      const [own] = collection.lists(level);
      const list = joinedList(copied[0]!, [own, ...copied], () => inOrder(collection, own ?? [], copied).flat());
      return collection.withLists(result, [list]);
    },
    { ...level, layers },
  );
}

/** The level with ordinary things in place of its copies. It is the level itself if it has none. */
export function withCopiesExpanded(project: Project, level: Level): Level {
  const copies = project.prefabs ? copiesIn(level) : [];
  if (copies.length === 0) return level;
  const used = prefabsWithin(project, new Set(copies.map(({ prefab }) => prefab)));
  return expandedLevel(level, [project.markerTypes, ...used], () => expand(project, level));
}

const expandedProjects = new WeakMap<Project, Project>();

/** For finding the markers that a field may refer to. */
export function withAllCopiesExpanded(project: Project): Project {
  return expandedProjects.getOrInsertComputed(project, () =>
    changeLevelsAndPrefabs(project, (level) => withCopiesExpanded(project, level)),
  );
}
