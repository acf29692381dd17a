import { create } from 'zustand';
import { typesInUse } from '../../../core/editing/structure/type-edits.ts';
import type { MarkerType } from '../../../core/project/schema/marker.ts';
import { useStudio } from '../../state/store.ts';

/** The type that the marker tool places, and that the types dialog shows. */
export const useChosenType = create(() => ({ name: 'start' }));

export function chooseType(name: string): void {
  useChosenType.setState({ name });
}

/** Undoing, or opening another project, can take the chosen type away. The first one then stands in. */
export function chosenAmong(types: MarkerType[], { name } = useChosenType.getState()): MarkerType {
  return types.find((type) => type.name === name) ?? types[0]!;
}

/** Until stopped, a chosen type that is renamed or taken away, as by undo, passes to the one in its place in the list. */
export function followChosenType(): () => void {
  return useStudio.subscribe(({ project }, previous) => {
    if (project === previous.project) return;
    const [was, now] = [typesInUse(previous.project), typesInUse(project)];
    const chosen = chosenAmong(was);
    if (!now.some(({ name }) => name === chosen.name)) chooseType((now[was.indexOf(chosen)] ?? now.at(-1)!).name);
  });
}
