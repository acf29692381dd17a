import { boundsOverlap, growBounds } from '../../base/bounds.ts';
import { InputError } from '../../base/errors.ts';
import { onAnyMaterial, withAllCopiesExpanded, inOrder, ownMembers, POSED } from '../../generators/placing/copies.ts';
import { COLLECTION_AT, idGroups, relinkLevel, withContents, type Identified } from '../../project/collections.ts';
import { selfContained } from '../../project/counts.ts';
import { createId, createLevel, roundStored } from '../../project/create.ts';
import { checkedName, freeName } from '../../project/names.ts';
import {
  holderIds,
  changeLevelsAndPrefabs,
  copiesAmong,
  copiesIn,
  findPrefab,
  isCopy,
  levelsAndPrefabs,
  memberId,
  NewIds,
  prefabsWithin,
  updateLevel,
  type Copy,
} from '../../project/prefabs.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { shapeSchema, type Point, type Shape } from '../../project/schema/shape.ts';
import { drawnBounds } from '../../terrain/shapes/geometry.ts';
import { frameAround } from '../objects/frame.ts';
import { groupsOf, inGroups, outOfGroups, sharedGroups } from '../objects/groups.ts';
import type { Batches, ObjectKind } from '../objects/object-kind.ts';
import { shapeKind } from '../objects/shape-kind.ts';
import { boundsOfAll, idsOf } from '../objects/transform.ts';
import { copyLevel } from '../structure/levels.ts';
import { materialReader } from '../tiles/hand-tile-anchors.ts';

/** Cells of rock round a new prefab, to draw more in. */
const MARGIN = 4;

export function createCopy(prefab: string, [x, y]: Point, id = createId()): Copy {
  return shapeSchema.parse({ id, role: 'fill', kind: 'rect', x, y, width: 0, height: 0, prefab }) as Copy;
}

/** Throws unless a copy of the prefab may go in that level or prefab. */
export function checkPlaceable(project: Project, prefabId: string, levelId: string): void {
  const holder = prefabsWithin(project, [prefabId]).find(({ id }) => id === levelId);
  if (holder) throw selfContained(holder);
}

export interface Keeping {
  levelId: string;
  /** For the copy, if the selection has no shapes. */
  layerId: string | undefined;
  selected: Batches;
  entered: ReadonlySet<string>;
  name: string;
  copyId: string;
}

/** Those of the selection that go in a prefab. A hand tile that has given way would show again in a copy. */
function keptIds(project: Project, level: Level, selected: Batches): Set<string> {
  const holdable = POSED.flatMap(({ collection }) => collection.lists(level).flat() as Identified[]);
  const ids = new Set(idsOf(selected)).intersection(new Set(holdable.map(({ id }) => id)));
  const tiles = level.handTiles?.filter(({ id, material }) => ids.has(id) && material !== undefined) ?? [];
  const materialAt = tiles.length > 0 ? materialReader(project, level) : undefined;
  for (const { id, x, y, material } of tiles) if ((materialAt!(x, y) ?? material) !== material) ids.delete(id);
  return ids;
}

/** If the things that get new ids lie in a prefab, each copy of that has them too. */
function idsFromOutside(project: Project, newIds: NewIds): NewIds {
  const all = new NewIds(newIds);
  for (const { id } of levelsAndPrefabs(withAllCopiesExpanded(project)).flatMap(({ markers }) => markers)) {
    for (const holder of holderIds(id)) {
      const inner = newIds.get(id.slice(holder.length + 1));
      if (inner !== undefined) all.set(id, memberId(holder, inner));
    }
  }
  return all;
}

/** The selection becomes a prefab, and a copy of it takes its place, where its top shape was painted. */
export function keepAsPrefab(
  project: Project,
  { levelId, layerId, selected, entered, name, copyId }: Keeping,
): Project {
  const level = levelsAndPrefabs(project).find(({ id }) => id === levelId)!;
  const ids = keptIds(project, level, selected);
  if (ids.size === 0) throw new InputError('Nothing that is selected can go in a prefab.');
  const isKept = (item: object): boolean => ids.has((item as Identified).id);

  const frame = frameAround(growBounds(boundsOfAll(selected), MARGIN));
  const half = (side: number): number => Math.min(Math.ceil(side / 2), LIMITS.levelSide / 2);
  const [centre, origin]: [Point, Point] = [
    [Math.round(frame.x) + 0, Math.round(frame.y) + 0],
    [half(frame.width), half(frame.height)],
  ];
  const shift = ([x, y]: Point): Point => [
    roundStored(x - centre[0] + origin[0]),
    roundStored(y - centre[1] + origin[1]),
  ];
  const { tileSize, view, tileset } = level;
  const blank = createLevel(checkedName(name, 'prefab', project.prefabs), 2 * origin[0], 2 * origin[1]);
  const memberIds = [...ids].map((id): [string, string] => [id, createId()]);
  const within = new NewIds([
    ...memberIds,
    ...level.layers.map(({ id }): [string, string] => [id, blank.layers[0]!.id]),
  ]);
  const shared = sharedGroups(selected);
  const left = entered.union(new Set(shared));
  const prefab = POSED.reduce<Level>(
    (result, { collection }) => {
      const items = (collection.lists(level).flat() as Identified[]).filter(isKept);
      const moved = items.map((item) => ({
        ...outOfGroups(collection.shifted(item, shift), left),
        id: within.get(item.id),
      }));
      return moved.length > 0 ? collection.withLists(result, [moved]) : result;
    },
    { ...blank, tileSize, view, tileset, tileOrigin: origin },
  );

  prefab.handTiles &&= onAnyMaterial(prefab.handTiles);
  const copy = inGroups(
    createCopy(prefab.id, centre, copyId),
    shared.filter((group) => entered.has(group)),
  );
  const top = level.layers.flatMap(({ shapes }) => shapes).findLast(isKept);
  const emptied = withContents(level, (items) =>
    items.some(isKept) ? items.flatMap((item) => (item === top ? [copy] : isKept(item) ? [] : [item])) : items,
  );
  const placed = updateLevel(project, levelId, () =>
    top ? emptied : shapeKind.copying!.insert(emptied, [copy], layerId),
  );
  const without = idsFromOutside(project, new NewIds(memberIds.map(([old, id]) => [old, memberId(copyId, id)])));
  const relinked = changeLevelsAndPrefabs(placed, (each) => relinkLevel(each, without, project));
  return { ...relinked, prefabs: [...(relinked.prefabs ?? []), relinkLevel(prefab, within, project)] };
}

/** Whether a shape that is not among these is painted over one of them and under another. One copy cannot be both. */
export function isInterleaved({ layers }: Level, ids: ReadonlySet<string>): boolean {
  const shapes = layers.flatMap((layer) => (layer.hidden ? [] : layer.shapes));
  const below: Shape[] = [];
  for (const shape of shapes.slice(0, shapes.findLastIndex(({ id }) => ids.has(id)) + 1)) {
    if (ids.has(shape.id)) below.push(shape);
    else if (below.some((each) => boundsOverlap(drawnBounds(each), drawnBounds(shape)))) return true;
  }
  return false;
}

/** Each becomes a group of ordinary things, which keep the ids that they had in it. The copies within stay copies. */
export function unlinkCopies(project: Project, level: Level, isChosen: (copy: Copy) => boolean): Level {
  const unlinked = new Map<Shape, Map<object, object[]>>();
  for (const layer of level.layers) {
    for (const copy of copiesAmong(layer.shapes).filter(isChosen)) {
      const around = [...groupsOf(copy), createId()];
      const grouped = (item: object): object =>
        inGroups(item, [...around, ...groupsOf(item).map((group) => memberId(copy.id, group))]);
      unlinked.set(
        copy,
        new Map(
          ownMembers(project, copy, layer.id)
            .entries()
            .map(([each, items]) => [each, items.map(grouped)]),
        ),
      );
    }
  }
  if (unlinked.size === 0) return level;
  return POSED.reduce((result, { collection }) => {
    const lists = collection.lists(level);
    const listOf = (members: Map<object, object[]>): object[] => members.get(collection) ?? [];
    if (collection === COLLECTION_AT.layers) {
      const inPlace = (shape: object): object[] =>
        unlinked.has(shape as Shape) ? listOf(unlinked.get(shape as Shape)!) : [shape];
      return collection.withLists(
        result,
        lists.map((shapes) => shapes.flatMap(inPlace)),
      );
    }
    const added = unlinked.values().flatMap(listOf).toArray();
    return added.length > 0
      ? collection.withLists(result, [inOrder(collection, lists.flat(), [added]).flat()])
      : result;
  }, level);
}

/** The levels and prefabs that hold a copy of it themselves, and how many copies those are. */
export function usesOfPrefab(project: Project, id: string): { holders: Level[]; count: number } {
  const countIn = (level: Level): number => copiesIn(level).filter(({ prefab }) => prefab === id).length;
  const holders = levelsAndPrefabs(project).filter(countIn);
  return { holders, count: holders.reduce((sum, level) => sum + countIn(level), 0) };
}

export function deletePrefab(project: Project, id: string, copies: 'unlink' | 'delete'): Project {
  const isOfIt = (shape: Shape): boolean => isCopy(shape) && shape.prefab === id;
  const { prefabs = [], ...rest } = changeLevelsAndPrefabs(project, (level) => {
    if (copies === 'unlink') return unlinkCopies(project, level, isOfIt);
    if (!copiesIn(level).some(isOfIt)) return level;
    return {
      ...level,
      layers: level.layers.map((layer) => ({ ...layer, shapes: layer.shapes.filter((shape) => !isOfIt(shape)) })),
    };
  });
  const kept = prefabs.filter((prefab) => prefab.id !== id);
  return kept.length > 0 ? { ...rest, prefabs: kept } : rest;
}

function withPrefab(project: Project, prefab: Level, name: string): Project {
  const { prefabs = [] } = project;
  return { ...project, prefabs: [...prefabs, { ...prefab, name: freeName(name, prefabs) }] };
}

export function duplicatePrefab(project: Project, prefab: Level, id: string): Project {
  return withPrefab(project, { ...copyLevel(project, prefab), id }, prefab.name);
}

/** Adds those of another project's prefabs that this one lacks. It refuses what pasting their things would. */
export function adoptPrefabs(project: Project, prefabs: Level[], kinds: ObjectKind[]): Project {
  return prefabs.reduce((result, prefab) => {
    if (findPrefab(result, prefab.id)) return result;
    for (const kind of kinds)
      for (const object of kind.objects(prefab)) kind.copying?.relink?.(object, new Map(), result);
    const adopted = withPrefab(result, prefab, prefab.name);
    const isUnique = idGroups(adopted).every((group) => new Set(group.map(({ id }) => id)).size === group.length);
    return isUnique ? adopted : duplicatePrefab(result, prefab, prefab.id);
  }, project);
}
