import { InputError } from '../../base/errors.ts';
import { createId } from '../../project/create.ts';
import { checkedName } from '../../project/names.ts';
import type { Layer, Level } from '../../project/schema/project.ts';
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

/** The shapes go on top of the layer's own, in the order that they were painted in. */
export function moveShapesToLayer(level: Level, shapeIds: ReadonlySet<string>, layerId: string): Level {
  const target = level.layers.find(({ id }) => id === layerId);
  if (!target) return level;
  if (target.locked) throw new InputError(`The layer “${target.name}” is locked.`);
  const arriving = level.layers.flatMap((layer) =>
    layer === target ? [] : layer.shapes.filter(({ id }) => shapeIds.has(id)),
  );
  const layers = level.layers.map((layer) => {
    const shapes =
      layer === target ? layer.shapes.concat(arriving) : layer.shapes.filter(({ id }) => !shapeIds.has(id));
    return shapes.length === layer.shapes.length ? layer : { ...layer, shapes };
  });
  return { ...level, layers };
}
