import { Component, CopyPlus, Pencil, SquarePen, Trash2, Unlink, type LucideIcon } from 'lucide-react';
import type { Level } from '../../../core/project/schema/project.ts';
import { chooseTool } from '../../commands/pointer.ts';
import { grouped, type Command } from '../../state/command.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { closePrefab, hasSelection, openPrefab, select, selectedOf } from '../../state/selection.ts';
import { openedPrefab, useStudio, type StudioState } from '../../state/store.ts';
import {
  askToDelete,
  askToKeep,
  askToRename,
  duplicate,
  PREFAB_TOOL,
  prefabAtHand,
  unlinkSelection,
} from './actions.ts';
import { copyKind } from './kind.ts';
import { prefabTool } from './prefab-tool.tsx';
import { CopySection, EditingBanner, PrefabLibrary } from './sections.tsx';

function hasCopySelected(state: StudioState): boolean {
  return selectedOf(copyKind, state).length > 0;
}

function onPrefab(
  id: string,
  label: string,
  icon: LucideIcon,
  run: (prefab: Level) => unknown,
): Omit<Command, 'menu' | 'group'> {
  return {
    id: `prefab.${id}`,
    label,
    icon,
    enabled: (state) => prefabAtHand(state) !== undefined,
    run: () => run(prefabAtHand()!),
  };
}

function startEditing({ id }: Level): void {
  chooseTool('select');
  openPrefab(id);
}

/** Apart from the rest, so that they can stand first in the inspector. */
export const prefabSectionsFeature: StudioFeature = {
  inspector: [
    { id: 'prefab-library', shows: ({ toolId }) => toolId === PREFAB_TOOL, Component: PrefabLibrary },
    { id: 'prefab-copy', shows: hasCopySelected, Component: CopySection },
  ],
};

export const prefabsFeature: StudioFeature = {
  tools: [prefabTool],
  kinds: [copyKind],
  commands: [
    ...grouped({ menu: 'Arrange', group: 'group', contextual: true }, [
      {
        id: 'prefab.keep',
        label: 'Keep as prefab…',
        keys: ['Mod+Shift+K'],
        icon: Component,
        enabled: hasSelection,
        run: askToKeep,
      },
    ]),
    ...grouped({ menu: 'Level', group: 'parts', submenu: 'Prefabs' }, [
      { ...onPrefab('edit', 'Edit prefab', SquarePen, startEditing), contextual: true },
      {
        id: 'prefab.unlink',
        label: 'Unlink from prefab',
        icon: Unlink,
        contextual: true,
        enabled: hasCopySelected,
        run: unlinkSelection,
      },
      {
        id: 'prefab.close',
        label: 'Close prefab',
        contextual: true,
        enabled: (state) => openedPrefab(state) !== undefined,
        run: closePrefab,
      },
      onPrefab('rename', 'Rename prefab…', Pencil, askToRename),
      onPrefab('duplicate', 'Duplicate prefab', CopyPlus, duplicate),
      onPrefab('delete', 'Delete prefab', Trash2, askToDelete),
    ]),
  ],
  banners: [EditingBanner],
  start() {
    useStudio.subscribe(({ toolId }, before) => {
      if (toolId !== PREFAB_TOOL || before.toolId === PREFAB_TOOL) return;
      // The keys that turn and flip then act on what is about to be placed.
      select([]);
      useStudio.setState({ tabId: 'inspector' });
    });
  },
};
