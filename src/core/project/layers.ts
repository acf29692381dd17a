import type { Layer, Level } from './schema/project.ts';
import type { Shape } from './schema/shape.ts';
import type { Standing } from './schema/standing.ts';

/** A hidden layer is not, and nor is a painting that only rules read. */
export function isInCave({ hidden, painting }: Layer): boolean {
  return !hidden && painting === undefined;
}

export function visibleShapes(level: Pick<Level, 'layers'>): readonly Shape[] {
  const lists = level.layers.filter(isInCave).map((layer) => layer.shapes);
  return lists.length === 1 ? lists[0]! : ([] as Shape[]).concat(...lists);
}

/** Those that are neither hidden nor in a hidden layer. It is the same list if none is. */
export function shownAmong<Item extends Standing>(
  level: Pick<Level, 'layers'>,
  items: readonly Item[],
): readonly Item[] {
  const hiddenLayers = new Set(level.layers.flatMap(({ id, hidden }) => (hidden ? [id] : [])));
  const isShown = ({ hidden, layer }: Item): boolean => !hidden && (layer === undefined || !hiddenLayers.has(layer));
  return items.every(isShown) ? items : items.filter(isShown);
}

export function isLocked({ layers }: Pick<Level, 'layers'>, { locked, layer }: Standing): boolean {
  return locked === true || (layer !== undefined && layers.some(({ id, locked }) => locked && id === layer));
}

const NONE: readonly never[] = [];
const selectable = new WeakMap<object, { layers: Level['layers']; items: readonly Standing[] }>();

/** Those that are neither hidden nor locked. It is the same list until they or the layers change. */
export function selectableAmong<Item extends Standing>(
  level: Pick<Level, 'layers'>,
  all: readonly Item[] = NONE,
): readonly Item[] {
  const { layers } = level;
  if (selectable.get(all)?.layers !== layers) {
    const items = shownAmong(level, all).filter((item) => !isLocked(level, item));
    selectable.set(all, { layers, items: items.length === all.length ? all : items });
  }
  return selectable.get(all)!.items as Item[];
}
