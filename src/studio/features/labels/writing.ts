import { create } from 'zustand';
import { addLabels } from '../../../core/editing/objects/label-kind.ts';
import type { Label } from '../../../core/project/schema/label.ts';
import type { PictureLook } from '../../../core/project/schema/project.ts';
import { editLevel } from '../../state/history.ts';
import { selectedOf } from '../../state/selection.ts';
import { studio, type StudioState } from '../../state/store.ts';
import { labelKind } from './draw-labels.ts';

/** The label that is being typed on the canvas. It is in the level only while it has some text. */
export const useWriting = create<{ label?: Label; step?: string }>(() => ({}));

export function lookOnCanvas({ view, project }: StudioState): PictureLook {
  return view === 'cave' ? project.look : 'tiles';
}

export function startWriting(label: Label): void {
  useWriting.setState({ label, step: label.text === '' ? 'Add label' : 'Change label' });
}

export function stopWriting(): void {
  useWriting.setState({}, true);
}

export function onlySelectedLabel(state: StudioState = studio()): Label | undefined {
  return state.selection.size === 1 ? selectedOf(labelKind, state)[0] : undefined;
}

export function editSelectedLabel(): void {
  const label = onlySelectedLabel();
  if (label) startWriting(label);
}

export function write(text: string): void {
  const { label: before, step } = useWriting.getState();
  const label = { ...before!, text };
  const isBlank = text.trim() === '';
  const isTaken = editLevel(
    step!,
    (level) => {
      if (level.labels?.some(({ id }) => id === label.id))
        return labelKind.replace(level, new Map([[label.id, isBlank ? null : label]]));
      return isBlank ? level : addLabels(level, [label], label.layer ?? studio().layerId);
    },
    { selection: isBlank ? [] : [label.id] },
  );
  if (isTaken) useWriting.setState({ label: onlySelectedLabel() ?? label });
}
