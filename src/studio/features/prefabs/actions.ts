import { create } from 'zustand';
import { idsOf } from '../../../core/editing/objects/transform.ts';
import {
  deletePrefab,
  duplicatePrefab,
  isInterleaved,
  keepAsPrefab,
  unlinkCopies,
  usesOfPrefab,
} from '../../../core/editing/prefabs/edits.ts';
import { renameLevel } from '../../../core/editing/structure/levels.ts';
import { createId } from '../../../core/project/create.ts';
import { counted, freeName } from '../../../core/project/names.ts';
import { findPrefab, holderIds } from '../../../core/project/prefabs.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { chooseTool } from '../../commands/pointer.ts';
import { edit, editLevel } from '../../state/history.ts';
import { notify } from '../../state/notify.ts';
import { entered, select, selectable, selectedBatches, selectedOf } from '../../state/selection.ts';
import { currentLevel, openedPrefab, studio, type StudioState } from '../../state/store.ts';
import { ask } from '../../widgets/Dialog.tsx';
import { askForName } from '../../widgets/RenameDialog.tsx';
import { copyKind } from './kind.ts';

export const PREFAB_TOOL = 'prefab';

/** What the Prefab tool places, and which way round. */
export const usePrefabBrush = create(() => ({ prefabId: '', turn: { rotation: 0, mirrored: false, flipped: false } }));

export function brushPrefab(
  { project }: StudioState,
  prefabId = usePrefabBrush.getState().prefabId,
): Level | undefined {
  return findPrefab(project, prefabId) ?? project.prefabs?.at(-1);
}

export function choosePrefab(prefabId: string): void {
  usePrefabBrush.setState({ ...usePrefabBrush.getInitialState(), prefabId });
}

/** The one that commands are about: the selected copies', or else the one in the library, or the open one. */
export function prefabAtHand(state: StudioState = studio()): Level | undefined {
  const [id, other] = new Set(selectedOf(copyKind, state).map(({ prefab }) => prefab));
  if (id !== undefined) return other === undefined ? findPrefab(state.project, id) : undefined;
  return state.toolId === PREFAB_TOOL ? brushPrefab(state) : openedPrefab(state);
}

export function keepSelection(name: string): boolean {
  const { levelId, layerId, selection } = studio();
  const keeping = { levelId, layerId, name, selected: selectedBatches(), entered: entered(), copyId: createId() };
  const wasInterleaved = isInterleaved(currentLevel(studio()), selection);
  if (!edit('Keep as prefab', (project) => keepAsPrefab(project, keeping), { selection: [keeping.copyId] }))
    return false;
  choosePrefab(studio().project.prefabs!.at(-1)!.id);
  chooseTool('select');
  if (wasInterleaved) notify('A prefab is painted in one go, so shapes that lay between its own are now under it.');
  return true;
}

export function askToKeep(): void {
  const name = freeName('Prefab 1', studio().project.prefabs ?? []);
  askForName({ title: 'Keep as prefab', name, action: 'Keep', rename: keepSelection });
}

export function unlinkSelection(): void {
  const { project, selection } = studio();
  if (!editLevel('Unlink', (level) => unlinkCopies(project, level, ({ id }) => selection.has(id)))) return;
  select(idsOf(selectable()).filter((id) => [id, ...holderIds(id)].some((each) => selection.has(each))));
}

export function askToRename({ id, name }: Level): void {
  const rename = (typed: string): boolean => edit('Rename prefab', (project) => renameLevel(project, id, typed));
  askForName({ title: 'Rename prefab', name, rename });
}

export function duplicate(prefab: Level): void {
  const id = createId();
  if (!edit('Duplicate prefab', (project) => duplicatePrefab(project, prefab, id), { selection: [] })) return;
  choosePrefab(id);
  chooseTool(PREFAB_TOOL);
}

/** Such as "3 copies in “Crypt”". */
export function describeCopies({ project }: StudioState, id: string): string {
  const { holders, count } = usesOfPrefab(project, id);
  if (count === 0) return 'no copies';
  const copies = count === 1 ? '1 copy' : `${count.toLocaleString('en')} copies`;
  return `${copies} in ${holders.length === 1 ? `“${holders[0]!.name}”` : counted(holders.length, 'place')}`;
}

export async function askToDelete({ id, name }: Level): Promise<void> {
  const copies =
    usesOfPrefab(studio().project, id).count === 0
      ? 'delete'
      : await ask<'unlink' | 'delete' | undefined>({
          title: 'Delete prefab?',
          description: `“${name}” has ${describeCopies(studio(), id)}. Copies can stay as ordinary groups, or go with it.`,
          answers: [
            { value: undefined, label: 'Cancel' },
            { value: 'delete', label: 'Delete copies too', variant: 'danger' },
            { value: 'unlink', label: 'Keep copies' },
          ],
        });
  if (copies) edit('Delete prefab', (project) => deletePrefab(project, id, copies));
}
