import { updateById } from '../../../core/editing/objects/lists.ts';
import {
  moveToLayer,
  renameLayer,
  copyLayer,
  withoutLayer,
  withStandingCopied,
} from '../../../core/editing/structure/layers.ts';
import { insertAfter, moveBy, neighbourOf } from '../../../core/editing/structure/order.ts';
import { freeName } from '../../../core/project/names.ts';
import type { Layer, Level } from '../../../core/project/schema/project.ts';
import { editLevel, type Focus } from '../../state/history.ts';
import { currentLayer, currentLevel, studio } from '../../state/store.ts';

function editLayers(label: string, change: (layers: Layer[]) => Layer[], focus?: Focus): boolean {
  return editLevel(label, (level) => ({ ...level, layers: change(level.layers) }), focus);
}

/** Adds it above the current layer, under a name of its own, and makes it the current one. */
export function addLayer(label: string, layer: Layer, fill = (level: Level): Level => level): boolean {
  const below = currentLayer(studio())?.id;
  const added = (level: Level): Level =>
    fill({
      ...level,
      layers: insertAfter(level.layers, below, { ...layer, name: freeName(layer.name, level.layers) }),
    });
  return editLevel(label, added, { layerId: layer.id });
}

export function duplicateLayer(layer: Layer): void {
  const copy = copyLayer(layer);
  addLayer('Duplicate layer', copy, (level) => withStandingCopied(studio().project, level, layer.id, copy.id));
}

export function deleteLayer(id: string): void {
  const layerId = neighbourOf(currentLevel(studio()).layers, id)?.id;
  editLevel('Delete layer', (level) => withoutLayer(level, id), { layerId });
}

export function nameLayer(id: string, typed: string): boolean {
  return editLevel('Rename layer', (level) => renameLayer(level, id, typed));
}

export function raiseLayer(id: string, places: number): void {
  // With no layer chosen the top one is current, and that must not pass to another.
  editLayers('Reorder layers', (layers) => moveBy(layers, id, places), { layerId: id });
}

export function toggleLabel(layer: Layer, flag: 'hidden' | 'locked'): string {
  if (flag === 'hidden') return layer.hidden ? 'Show' : 'Hide';
  return layer.locked ? 'Unlock' : 'Lock';
}

export function toggleLayer(layer: Layer, flag: 'hidden' | 'locked'): void {
  editLayers(`${toggleLabel(layer, flag)} layer`, (layers) =>
    updateById(layers, layer.id, (each) => ({ ...each, [flag]: !each[flag] })),
  );
}

export function moveSelectionToLayer(layerId: string): void {
  editLevel('Move to layer', (level) => moveToLayer(level, studio().selection, layerId), { layerId });
}
