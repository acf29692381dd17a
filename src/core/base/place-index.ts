import Flatbush from 'flatbush';
import { boundsOverlap, type Bounds } from './bounds.ts';
import { changedItems } from './list-diff.ts';

/** Items that may differ from the tree before it is built again. Each search looks at them all. */
const MOST_AMENDMENTS = 64;

interface Tree<T> {
  items: readonly T[];
  boxes: Flatbush;
}

/**
 * Finds a list's items by place. The tree is built at the first search. A packed tree cannot be changed, so the index
 * of an edited list shares it and keeps a few amendments beside it.
 */
export class PlaceIndex<T> {
  readonly items: readonly T[];
  private readonly boundsOf: (item: T) => Bounds;
  private tree: Tree<T> | undefined;
  /**
   * The items that have come, gone or moved since the tree was built. An item's rank in the tree is its place in the
   * tree's list; one that is still here gets a fraction more than the rank of the unamended item under it.
   */
  private readonly amendments = new Map<T, number | undefined>();

  /** `boundsOf` is asked again and again about the same items, so it should remember what is slow to work out. */
  constructor(items: readonly T[], boundsOf: (item: T) => Bounds) {
    this.items = items;
    this.boundsOf = boundsOf;
  }

  /** The index of the list after an edit; this one stays as it is. Give the `changedItems` if they are at hand. */
  after(items: readonly T[], changed?: readonly T[]): PlaceIndex<T> {
    if (items === this.items) return this;
    const next = new PlaceIndex(items, this.boundsOf);
    const { tree } = this;
    if (!tree) return next;
    changed ??= changedItems(this.items, items);
    if (this.amendments.size + changed.length > MOST_AMENDMENTS) return next;
    next.tree = tree;
    const amended = new Set([...this.amendments.keys(), ...changed]);
    for (const item of amended) {
      const place = items.indexOf(item);
      let under = place;
      while (under >= 0 && amended.has(items[under]!)) under--;
      const fraction = (place - under) / (MOST_AMENDMENTS + 1);
      if (place >= 0) next.amendments.set(item, tree.items.indexOf(items[under]!) + fraction);
      else if (tree.items.includes(item)) next.amendments.set(item, undefined);
    }
    return next;
  }

  /** The items whose bounds overlap or touch an area, in the list's order. */
  search(area: Bounds): T[] {
    if (this.items.length === 0) return [];
    const { items, boxes } = (this.tree ??= this.buildTree());
    const found: { item: T; rank: number }[] = boxes
      .search(area.minX, area.minY, area.maxX, area.maxY)
      .map((rank) => ({ item: items[rank]!, rank }))
      .filter(({ item }) => !this.amendments.has(item));
    for (const [item, rank] of this.amendments) {
      if (rank !== undefined && boundsOverlap(this.boundsOf(item), area)) found.push({ item, rank });
    }
    return found.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
  }

  private buildTree(): Tree<T> {
    const boxes = new Flatbush(this.items.length);
    for (const item of this.items) {
      const { minX, minY, maxX, maxY } = this.boundsOf(item);
      boxes.add(minX, minY, maxX, maxY);
    }
    boxes.finish();
    return { items: this.items, boxes };
  }
}
