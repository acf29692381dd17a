import { ArrowDown, ArrowUp, CopyPlus, Pencil, Plus, Scaling, Shrink, Trash2 } from 'lucide-react';
import { copyLevel, levelLike } from '../../../core/editing/structure/levels.ts';
import { fittedEdges } from '../../../core/editing/structure/resize.ts';
import { withCopiesExpanded } from '../../../core/generators/placing/copies.ts';
import { grouped, type Command } from '../../state/command.ts';
import { openLevel } from '../../state/selection.ts';
import { committedLevel, committedProject, openedPrefab, studio, type StudioState } from '../../state/store.ts';
import { askForName } from '../../widgets/RenameDialog.tsx';
import { addLevel, deleteOpenLevel, moveLevel, nameLevel, nameProject, resizeOpenLevel } from './actions.ts';
import { openResizeDialog } from './ResizeDialog.tsx';

function idOfLevelAway({ project, levelId }: StudioState, places: number): string | undefined {
  return project.levels[project.levels.findIndex(({ id }) => id === levelId) + places]?.id;
}

function hasLevelAway(places: number): Command['enabled'] {
  return (state) => idOfLevelAway(state, places) !== undefined;
}

const commands: Omit<Command, 'menu' | 'group'>[] = [
  {
    id: 'level.add',
    label: 'Add level',
    icon: Plus,
    run: () => addLevel('Add level', levelLike(studio().project, committedLevel(studio()))),
  },
  {
    id: 'level.duplicate',
    label: 'Duplicate level',
    icon: CopyPlus,
    run: () => addLevel('Duplicate level', copyLevel(committedProject(studio()), committedLevel(studio()))),
  },
  {
    id: 'level.rename',
    label: 'Rename level…',
    icon: Pencil,
    run() {
      const { id, name } = committedLevel(studio());
      askForName({ title: 'Rename level', name, rename: (typed) => nameLevel(id, typed) });
    },
  },
  { id: 'level.resize', label: 'Resize level…', icon: Scaling, run: openResizeDialog },
  {
    id: 'level.fit',
    label: 'Fit level to drawing',
    icon: Shrink,
    enabled(state) {
      const { layers, markers, placements = [] } = committedLevel(state);
      return markers.length + placements.length > 0 || layers.some(({ shapes }) => shapes.length > 0);
    },
    run() {
      const edges = fittedEdges(withCopiesExpanded(studio().project, committedLevel(studio())));
      if (edges) resizeOpenLevel(edges);
    },
  },
  {
    id: 'level.up',
    label: 'Move level up',
    icon: ArrowUp,
    enabled: hasLevelAway(-1),
    run: () => moveLevel(studio().levelId, -1),
  },
  {
    id: 'level.down',
    label: 'Move level down',
    icon: ArrowDown,
    enabled: hasLevelAway(1),
    run: () => moveLevel(studio().levelId, 1),
  },
  {
    id: 'level.delete',
    label: 'Delete level',
    icon: Trash2,
    enabled: (state) => state.project.levels.length > 1 && !openedPrefab(state),
    run: deleteOpenLevel,
  },
];

function goToLevel(id: string, label: string, key: string, places: number): Command {
  const run = (): void => openLevel(idOfLevelAway(studio(), places)!);
  return { id, label, menu: 'Level', group: 'go', keys: [key], enabled: hasLevelAway(places), run };
}

export const LEVEL_MENU = grouped({ menu: 'Level', group: 'level' }, commands);

export const levelCommands: Command[] = [
  {
    id: 'project.rename',
    label: 'Rename project…',
    menu: 'File',
    group: 'project',
    run: () => askForName({ title: 'Rename project', name: studio().project.name, rename: nameProject }),
  },
  ...LEVEL_MENU,
  goToLevel('level.previous', 'Previous level', 'PageUp', -1),
  goToLevel('level.next', 'Next level', 'PageDown', 1),
];
