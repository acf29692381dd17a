import { ClipboardPaste, Copy, CopyPlus, Redo2, Scissors, Trash2, Undo2 } from 'lucide-react';
import { copiesOf, copyable, insertBeside } from '../../../core/editing/objects/copying.ts';
import { changeObjects, idsOf, moving, transformed } from '../../../core/editing/objects/transform.ts';
import { chooseTool, concludeWith } from '../../commands/pointer.ts';
import { grouped, type Command } from '../../state/command.ts';
import { editLevel, redo, undo } from '../../state/history.ts';
import { host } from '../../state/host.ts';
import { entered, hasSelection, select, selectedBatches } from '../../state/selection.ts';
import { studio, type StudioState } from '../../state/store.ts';
import { canCopy, copySelection, pasteText, pointedCell, removeCopied } from './clipboard.ts';
import { chosenPoints, deleteChosenPoints, editedShape } from './point-editing.ts';

function duplicate(): void {
  const originals = copyable(selectedBatches());
  const copies = transformed(copiesOf(originals, studio().project, entered()), moving([2, 2]));
  if (editLevel('Duplicate', (level) => insertBeside(level, originals, copies), { selection: idsOf(copies) }))
    chooseTool('select');
}

function stepBack(): void {
  concludeWith((interaction) => interaction.stepBack!());
  // What was selected before the first point must not be the next to go.
  if (!studio().interaction) select([]);
}

/** Only the smallest thing at hand can go: while points are drawn or edited, never a whole shape. */
function canRemove(state: StudioState): boolean {
  if (state.interaction) return state.interaction.stepBack !== undefined;
  return editedShape(state) ? chosenPoints(state).size > 0 : hasSelection(state);
}

function remove(): void {
  if (studio().interaction) stepBack();
  else if (editedShape()) deleteChosenPoints();
  else editLevel('Delete', (level) => changeObjects(level, selectedBatches(), () => null));
}

/** While points are being clicked out, the last one is what there is to undo. */
function takeBack(): void {
  if (studio().interaction?.stepBack) stepBack();
  else undo();
}

export const EDIT_COMMANDS: Command[] = [
  ...grouped({ menu: 'Edit', group: 'history' }, [
    {
      id: 'edit.undo',
      label: 'Undo',
      keys: ['Mod+Z'],
      icon: Undo2,
      textAction: 'undo',
      worksInGesture: true,
      enabled: ({ past, interaction }) => past.length > 0 || interaction !== undefined,
      run: takeBack,
    },
    {
      id: 'edit.redo',
      label: 'Redo',
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      icon: Redo2,
      textAction: 'redo',
      enabled: ({ future }) => future.length > 0,
      run: redo,
    },
  ]),
  ...grouped({ menu: 'Edit', group: 'clipboard', contextual: true }, [
    {
      id: 'edit.cut',
      label: 'Cut',
      keys: ['Mod+X'],
      icon: Scissors,
      textAction: 'cut',
      enabled: (state) => canCopy(state) && !state.interaction && !editedShape(state),
      async run() {
        const { selection } = studio();
        await host.writeClipboard(copySelection());
        if (studio().selection === selection) removeCopied();
      },
    },
    {
      id: 'edit.copy',
      label: 'Copy',
      keys: ['Mod+C'],
      icon: Copy,
      textAction: 'copy',
      enabled: canCopy,
      run: () => host.writeClipboard(copySelection()),
    },
    {
      id: 'edit.paste',
      label: 'Paste',
      keys: ['Mod+V'],
      icon: ClipboardPaste,
      textAction: 'paste',
      async run() {
        const pointed = pointedCell();
        pasteText(await host.readClipboard(), pointed);
      },
    },
    { id: 'edit.duplicate', label: 'Duplicate', keys: ['Mod+D'], icon: CopyPlus, enabled: canCopy, run: duplicate },
    {
      id: 'edit.delete',
      label: 'Delete',
      keys: ['Delete', 'Backspace'],
      icon: Trash2,
      worksInGesture: true,
      enabled: canRemove,
      run: remove,
    },
  ]),
];
