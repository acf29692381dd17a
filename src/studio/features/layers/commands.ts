import { ArrowDown, ArrowUp, CopyPlus, EyeOff, Layers, Lock, MousePointer2, Pencil, Plus, Trash2 } from 'lucide-react';
import { createLayer } from '../../../core/project/create.ts';
import type { Layer } from '../../../core/project/schema/project.ts';
import type { Command } from '../../state/command.ts';
import { select } from '../../state/selection.ts';
import { committedLevel, currentLayer, studio, type StudioState } from '../../state/store.ts';
import { askForName } from '../../widgets/RenameDialog.tsx';
import {
  addLayer,
  deleteLayer,
  moveSelectionToLayer,
  nameLayer,
  raiseLayer,
  toggleLayer,
  duplicateLayer,
} from './actions.ts';

interface LayerCommand extends Pick<Command, 'id' | 'label' | 'icon'> {
  enabled?(layer: Layer, state: StudioState): boolean;
  checked?: 'hidden' | 'locked';
  run(layer: Layer): void;
}

const PLACE = { menu: 'Level', group: 'parts', submenu: 'Layer' } as const;

function committedLayer(state: StudioState): Layer | undefined {
  return currentLayer(state.gestureStart ?? state);
}

function onCurrentLayer(command: LayerCommand): Command {
  const { checked } = command;
  return {
    ...command,
    ...PLACE,
    enabled(state) {
      const layer = committedLayer(state);
      return layer !== undefined && (command.enabled?.(layer, state) ?? true);
    },
    checked: checked && ((state) => committedLayer(state)?.[checked] ?? false),
    run: () => command.run(committedLayer(studio())!),
  };
}

const commands: LayerCommand[] = [
  {
    id: 'layer.duplicate',
    label: 'Duplicate layer',
    icon: CopyPlus,
    run: duplicateLayer,
  },
  {
    id: 'layer.rename',
    label: 'Rename layer…',
    icon: Pencil,
    run: ({ id, name }) => askForName({ title: 'Rename layer', name, rename: (typed) => nameLayer(id, typed) }),
  },
  {
    id: 'layer.hide',
    label: 'Hide layer',
    icon: EyeOff,
    checked: 'hidden',
    run: (layer) => toggleLayer(layer, 'hidden'),
  },
  {
    id: 'layer.lock',
    label: 'Lock layer',
    icon: Lock,
    checked: 'locked',
    run: (layer) => toggleLayer(layer, 'locked'),
  },
  {
    id: 'layer.select',
    label: 'Select the layer’s shapes',
    icon: MousePointer2,
    enabled: ({ hidden, locked, shapes }) => !hidden && !locked && shapes.length > 0,
    run: ({ shapes }) => select(shapes.map(({ id }) => id)),
  },
  {
    id: 'layer.receive',
    label: 'Move selection to this layer',
    icon: Layers,
    enabled: ({ locked }, { selection }) => !locked && selection.size > 0,
    run: ({ id }) => moveSelectionToLayer(id),
  },
  {
    id: 'layer.up',
    label: 'Move layer up',
    icon: ArrowUp,
    enabled: (layer, state) => layer !== committedLevel(state).layers.at(-1),
    run: ({ id }) => raiseLayer(id, 1),
  },
  {
    id: 'layer.down',
    label: 'Move layer down',
    icon: ArrowDown,
    enabled: (layer, state) => layer !== committedLevel(state).layers[0],
    run: ({ id }) => raiseLayer(id, -1),
  },
  {
    id: 'layer.delete',
    label: 'Delete layer',
    icon: Trash2,
    enabled: ({ locked }, state) => !locked && committedLevel(state).layers.length > 1,
    run: ({ id }) => deleteLayer(id),
  },
];

export const layerCommands: Command[] = [
  { id: 'layer.add', label: 'Add layer', icon: Plus, ...PLACE, run: () => addLayer('Add layer', createLayer('Layer')) },
  ...commands.map(onCurrentLayer),
];
