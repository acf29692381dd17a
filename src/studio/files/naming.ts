import { UNTITLED_NAME, type Project } from '../../core/project/schema.ts';
import { useStudio, type Snapshot, type Step } from '../state/store.ts';

export function stemOf(fileName: string): string {
  return fileName.replace(/\.karst$/i, '');
}

/** The name that a project takes when it is saved as another file. One that the user chose stays. */
export function nameAfter({ name }: Project, oldFileName: string, newFileName: string): string {
  const followsFile = name === UNTITLED_NAME || name === stemOf(oldFileName);
  return (followsFile && stemOf(newFileName).trim()) || name;
}

/**
 * Gives every state in the history the new name too, so that it is no undo step and no undo takes it away. States
 * that shared a project still do, since that is how unsaved work is told.
 */
export function renameThroughout(from: Project, to: Project): void {
  const renamed = new Map([[from, to]]);
  const inSnapshot = <T extends Pick<Snapshot, 'project'>>(state: T): T => {
    if (state.project.name !== from.name) return state;
    return { ...state, project: renamed.getOrInsertComputed(state.project, (old) => ({ ...old, name: to.name })) };
  };
  const inStep = (step: Step): Step => ({ ...step, before: inSnapshot(step.before), after: inSnapshot(step.after) });
  useStudio.setState(({ project, past, future, gestureStart }) => ({
    ...inSnapshot({ project }),
    past: past.map(inStep),
    future: future.map(inStep),
    gestureStart: gestureStart && inSnapshot(gestureStart),
  }));
}
