// A layer of a level can be a painting: its materials are no part of the cave, and only rules read them.
import type { Bounds } from '../../base/bounds.ts';
import { changedItems } from '../../base/list-diff.ts';
import type { Material } from '../../project/schema/material.ts';
import { layerSchema, type Level } from '../../project/schema/project.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import { keptBounds } from '../../terrain/shapes/shape-index.ts';
import type { Ground } from '../rules/engine.ts';
import { createMemory } from './memory.ts';

const grounds = createMemory<Ground>(16);

function paintedLayers({ layers }: Level): Level['layers'] {
  return layers.filter(({ painting, hidden }) => painting !== undefined && !hidden);
}

/** Floor wherever nothing is painted. Its values are places in `materials`. */
export function paintingGround(level: Level, name: string, materials: readonly Material[]): Ground {
  const { width, height } = level;
  const lists = paintedLayers(level).flatMap(({ painting, shapes }) => (painting === name ? [shapes] : []));
  return grounds([width, height, ...lists, ...materials], () => {
    const room = { id: 'room', role: 'room', kind: 'rect', x: width / 2, y: height / 2, width, height };
    const open = layerSchema.parse({ id: 'open', shapes: [room] });
    const fills = lists.flat().map((shape): Shape => ({ ...shape, role: 'fill' }));
    const cave = new Cave(
      { width, height, layers: [open, { ...open, shapes: fills }] },
      { materials: materials.map((material) => ({ ...material, behaviour: 'ground' })) },
    );
    return { width, height, valuesIn: (area) => cave.materials.cellsIn(area) };
  });
}

/** The areas in which the paintings of two states of a level differ. */
export function changedPaintings(before: Level, after: Level): Bounds[] {
  const shapesOf = (level: Level): Shape[] => paintedLayers(level).flatMap(({ shapes }) => shapes);
  return changedItems(shapesOf(before), shapesOf(after)).map(keptBounds);
}
