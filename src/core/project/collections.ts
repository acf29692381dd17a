import { markerBox } from './marker-geometry.ts';
import { levelsAndPrefabs } from './prefabs.ts';
import { relinkMarker } from './references.ts';
import { labelSize } from './scenery.ts';
import type { Backdrop } from './schema/backdrop.ts';
import type { Prop } from './schema/dressing.ts';
import type { Label } from './schema/label.ts';
import type { Marker } from './schema/marker.ts';
import type { Reference } from './schema/picture.ts';
import type { Level, Project } from './schema/project.ts';
import type { Point, Shape } from './schema/shape.ts';
// What a level and a project hold. Resizing, fitting, copying, mending ids, validating an edit and keeping pictures
// all go by these tables. The compiler asks for an entry for each list that the schema has.
import type { Standing } from './schema/standing.ts';
import type { HandTile } from './schema/tileset.ts';

/** An upright rectangle centred on x, y. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Identified {
  id: string;
}

type Shift = (point: Point) => Point;

/** One kind of thing in a level. */
export interface Collection<Item extends object = object> {
  /** Shapes have a list for each layer. */
  lists(level: Level): Item[][];
  /** Takes as many lists as `lists` gave. */
  withLists(level: Level, lists: Item[][]): Level;
  shifted(item: Item, shift: Shift): Item;
  /** Whether each has an `id`. No two in a project have the same, whatever their kinds. */
  hasIds: boolean;
  /** Whether each has `standingFields`: it may name a layer, and be hidden or locked. */
  isStanding?: true;
  /** The room that a fitted level leaves for it. A shape's is the terrain's to work out. */
  box?(this: void, item: Item): Box;
  /** Points its references at the copies of their targets. `newIds` maps old ids to new. */
  relinked?(this: void, item: Item, newIds: ReadonlyMap<string, string>, project: Project): Item;
  /** The ids of the embedded pictures that it shows. */
  pictures?(this: void, item: Item): string[];
}

/** The keys under which the schema has a list. */
type ListKey<Owner> = keyof {
  [Key in keyof Owner as NonNullable<Owner[Key]> extends readonly object[] ? Key : never]: true;
};
type ItemAt<Owner, Key extends keyof Owner> = Extract<Owner[Key], object[]>[number];

function shiftedCentre<Item extends Pick<Box, 'x' | 'y'>>(item: Item, shift: Shift): Item {
  const [x, y] = shift([item.x, item.y]);
  return { ...item, x, y };
}

/** A list of boxes with ids, under one key of the level. */
function boxesAt<Key extends ListKey<Level>>(key: Key): Collection<ItemAt<Level, Key> & Box> {
  type Item = ItemAt<Level, Key> & Box;
  return {
    lists: (level) => (level[key] ? [level[key] as Item[]] : []),
    withLists: (level, [list]) => ({ ...level, [key]: list }),
    shifted: shiftedCentre,
    hasIds: true,
    box: (item) => item,
  };
}

const shapes: Collection<Shape> = {
  lists: ({ layers }) => layers.map((layer) => layer.shapes),
  withLists: (level, lists) => ({
    ...level,
    layers: level.layers.map((layer, at) => (layer.shapes === lists[at] ? layer : { ...layer, shapes: lists[at]! })),
  }),
  shifted: (shape, shift) =>
    shape.kind === 'path' || shape.kind === 'polygon'
      ? { ...shape, points: shape.points.map(shift) }
      : shiftedCentre(shape, shift),
  hasIds: true,
};

/** A copy of one of these is in the copy of its layer. */
function standing<Item extends Standing>(collection: Collection<Item>): Collection<Item> {
  return {
    ...collection,
    isStanding: true,
    relinked(original, newIds, project) {
      const item = collection.relinked?.(original, newIds, project) ?? original;
      return item.layer !== undefined && newIds.has(item.layer) ? { ...item, layer: newIds.get(item.layer) } : item;
    },
  };
}

const markers: Collection<Marker> = { ...boxesAt('markers'), box: markerBox, relinked: relinkMarker };

/** Its `x` and `y` are its cell's column and row. */
const handTiles: Collection<HandTile> = {
  lists: (level) => (level.handTiles ? [level.handTiles] : []),
  withLists: (level, [list]) => ({ ...level, handTiles: list }),
  shifted: shiftedCentre,
  hasIds: true,
  box: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5, width: 1, height: 1 }),
};

const props: Collection<Prop> = {
  lists: (level) => (level.props ? [level.props] : []),
  withLists: (level, [list]) => ({ ...level, props: list }),
  shifted: shiftedCentre,
  hasIds: true,
  box: ({ x, y, scaleX = 1, scaleY = 1 }) => ({ x, y, width: scaleX, height: scaleY }),
};

const labels: Collection<Label> = {
  lists: (level) => (level.labels ? [level.labels] : []),
  withLists: (level, [list]) => ({ ...level, labels: list }),
  shifted: shiftedCentre,
  hasIds: true,
  box: (label) => ({ x: label.x, y: label.y, ...labelSize(label) }),
};

/** They may reach far beyond the level, so fitting leaves no room for them. */
const backdrops: Collection<Backdrop> = {
  ...boxesAt('backdrops'),
  box: undefined,
  pictures: ({ picture }) => [picture],
};

/** A level has one at most. */
const reference: Collection<Reference> = {
  lists: (level) => (level.reference ? [[level.reference]] : []),
  withLists: (level, [list]) => ({ ...level, reference: list![0] }),
  shifted: shiftedCentre,
  hasIds: false,
  pictures: ({ picture }) => [picture],
};

/** Where two have the same id, the earlier keeps it. Markers come first, because fields refer to them. */
export const COLLECTION_AT = {
  markers: standing(markers),
  placements: boxesAt('placements'),
  layers: shapes,
  handTiles,
  props: standing(props),
  labels: standing(labels),
  backdrops,
  reference,
} satisfies Record<ListKey<Level> | 'reference', Collection>;

export const COLLECTIONS: readonly Collection[] = Object.values(COLLECTION_AT);

/** One of the project's own lists, which its levels share. */
interface Catalogue<Item> {
  /** Whether each has an `id`, which no other in the list has. */
  hasIds: boolean;
  pictures?(this: void, item: Item): string[];
}

function optionalPicture({ picture }: { picture?: string }): string[] {
  return picture === undefined ? [] : [picture];
}

const CATALOGUES: { [Key in ListKey<Project>]: Catalogue<ItemAt<Project, Key>> } = {
  // These two are opened alike, so their ids are one group, which `idGroups` makes.
  levels: { hasIds: false, pictures: picturesOfLevel },
  prefabs: { hasIds: false, pictures: picturesOfLevel },
  sheets: { hasIds: true, pictures: ({ picture }) => [picture] },
  tilesets: { hasIds: true, pictures: optionalPicture },
  pictures: { hasIds: true },
  cities: { hasIds: true },
  towers: { hasIds: true },
  sprites: { hasIds: false, pictures: optionalPicture },
  scatters: { hasIds: false },
  markerTypes: { hasIds: false },
  levelFields: { hasIds: false },
  materials: { hasIds: false, pictures: optionalPicture },
};

function cataloguesOf(project: Project): (Catalogue<object> & { items: object[] })[] {
  return Object.entries(CATALOGUES).map(([key, catalogue]) => ({
    ...(catalogue as Catalogue<object>),
    items: (project[key] ?? []) as object[],
  }));
}

export function itemsOf<Item extends object>(collection: Collection<Item>, level: Level): Item[] {
  return collection.lists(level).flat();
}

/** The level with each list of each collection changed. `place` tells the lists of one collection apart. */
export function withContents(
  level: Level,
  change: (items: object[], collection: Collection, place: number) => object[],
): Level {
  return COLLECTIONS.reduce((changed, collection) => {
    const before = collection.lists(changed);
    const after = before.map((items, place) => change(items, collection, place));
    return after.every((items, place) => items === before[place]) ? changed : collection.withLists(changed, after);
  }, level);
}

export function isBlank(level: Level): boolean {
  return COLLECTIONS.every((collection) => collection.lists(level).every((items) => items.length === 0));
}

/** The level with its references pointed at the copies of their targets. `newIds` maps old ids to new. */
export function relinkLevel(level: Level, newIds: ReadonlyMap<string, string>, project: Project): Level {
  return withContents(level, (items, { relinked }) =>
    relinked ? items.map((item) => relinked(item, newIds, project)) : items,
  );
}

/** The groups within which no two ids are the same. */
export function idGroups(project: Project): Identified[][] {
  const levels = levelsAndPrefabs(project);
  const objects = COLLECTIONS.filter(({ hasIds }) => hasIds).flatMap((collection) =>
    levels.flatMap((level) => collection.lists(level)),
  );
  const own = cataloguesOf(project).flatMap(({ hasIds, items }) => (hasIds ? [items] : []));
  return [levels, ...own, levels.flatMap(({ layers }) => layers), objects.flat()] as Identified[][];
}

function picturesOfLevel(level: Level): string[] {
  return COLLECTIONS.flatMap((collection) =>
    collection.pictures ? itemsOf(collection, level).flatMap(collection.pictures) : [],
  );
}

/** The ids of the embedded pictures that something shows. */
export function usedPictures(project: Project): Set<string> {
  return new Set(cataloguesOf(project).flatMap(({ items, pictures }) => (pictures ? items.flatMap(pictures) : [])));
}
