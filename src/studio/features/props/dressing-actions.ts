import { randomSeed, shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import { editLevel } from '../../state/history.ts';
import { notify } from '../../state/notify.ts';
import { editSelected, selectedOf } from '../../state/selection.ts';
import { currentLevel, studio, type StudioState } from '../../state/store.ts';

export function hasDressedSelected(state: StudioState): boolean {
  return selectedOf(shapeKind, state).some(({ dressing }) => dressing !== undefined);
}

export function dressSelection(dressing: string | undefined): void {
  editSelected('Change dressing', shapeKind, (shape) => ({ ...shape, dressing }));
}

export function rerollDressing(): void {
  editSelected('Reroll dressing', shapeKind, (shape) =>
    shape.dressing ? { ...shape, dressingSeed: randomSeed() } : shape,
  );
}

/** The props stay as the canvas shows them. */
export async function turnDressingIntoProps(): Promise<void> {
  const { settleDressing } = await import('../../../core/editing/dressing/settle.ts');
  const { project, selection, view } = studio();
  const [level, props] = settleDressing(project, currentLevel(studio()), selection, view === 'tiles' ? view : 'smooth');
  if (props.length === 0) return notify('Nothing is scattered there, so there is nothing to turn into props.');
  editLevel('Turn dressing into props', () => level, { selection: props.map(({ id }) => id) });
}
