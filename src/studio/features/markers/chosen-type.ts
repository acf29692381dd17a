import { create } from 'zustand';
import type { MarkerType } from '../../../core/project/schema/marker.ts';

/** The type that the marker tool places, and that the types dialog shows. */
export const useChosenType = create(() => ({ name: 'start' }));

export function chooseType(name: string): void {
  useChosenType.setState({ name });
}

/** Undoing, or opening another project, can take the chosen type away. The first one then stands in. */
export function chosenAmong(types: MarkerType[], { name } = useChosenType.getState()): MarkerType {
  return types.find((type) => type.name === name) ?? types[0]!;
}
