import { sameValue } from '../../core/base/same-value.ts';
import { checkEdit } from '../../core/editing/objects/check-edit.ts';
import { dropReleasedPictures } from '../../core/editing/pictures/embed.ts';
import { anchorHandTiles } from '../../core/editing/tiles/hand-tile-anchors.ts';
import { carryAcross } from '../../core/editing/world/crossing.ts';
import { updateLevel } from '../../core/project/prefabs.ts';
import type { Level, Project, StoredLevel } from '../../core/project/schema/project.ts';
import { contributed } from './feature.ts';
import { notifyError } from './notify.ts';
import { currentLayer, currentLevel, NOTHING, studio, useStudio, type Snapshot, type Step } from './store.ts';

/** Where an edit leaves the user. What is left out stays as it was. */
export type Focus = Partial<Omit<Snapshot, 'project' | 'selection'>> & { selection?: Iterable<string> };

function snapshot({ project, levelId, layerId, selection }: Snapshot): Snapshot {
  return { project, levelId, layerId, selection };
}

function moved(from: Snapshot, project: Project, { selection, ...place }: Focus): Snapshot {
  // An edit to the layer in use, such as hiding it, does not move the user to another.
  const layerId = currentLayer(from)?.id;
  return { ...snapshot(from), layerId, ...place, project, selection: selection ? new Set(selection) : from.selection };
}

/** Lets go of a level or of objects that have been deleted, hidden or locked. */
function settled(state: Snapshot): Snapshot {
  const level = currentLevel(state);
  const kept = new Set<string>();
  for (const kind of state.selection.size > 0 ? contributed('kinds') : []) {
    for (const { id } of kind.objects(level)) if (state.selection.has(id)) kept.add(id);
  }
  return { ...state, levelId: level.id, selection: kept.size === state.selection.size ? state.selection : kept };
}

/** The oldest steps go once the history is this long or this large. */
const HISTORY = { steps: 10_000, bytes: 256 * 2 ** 20 };

function trimmed(steps: Step[]): Step[] {
  let bytes = 0;
  const tooOld = steps.findLastIndex((step) => (bytes += step.bytes) > HISTORY.bytes);
  return steps.slice(Math.min(tooOld + 1, steps.length - 1)).slice(-HISTORY.steps);
}

function record(label: string, before: Snapshot, draft: Snapshot): void {
  const project = anchorHandTiles(before.project, carryAcross(before.project, draft.project, draft.levelId));
  if (sameValue(before.project, project)) {
    useStudio.setState({ ...settled({ ...draft, project: before.project }), gestureStart: undefined });
    return;
  }
  const bytes = checkEdit(before.project, project);
  const { past, editGroup: group } = studio();
  const after = settled({ ...draft, project: dropReleasedPictures(before.project, project) });
  const joined = group && past.at(-1)?.group === group ? past.at(-1) : undefined;
  const earlier = joined ? past.slice(0, -1) : past;
  if (joined && sameValue(joined.before.project, after.project)) {
    useStudio.setState({ ...after, project: joined.before.project, past: earlier, gestureStart: undefined });
    return;
  }
  const step = { label, before: joined?.before ?? before, after, group, bytes: Math.max(bytes, joined?.bytes ?? 0) };
  useStudio.setState({ ...after, past: trimmed([...earlier, step]), future: [], gestureStart: undefined });
}

/** A refusal is soon put right, and its notice should not outlast it. */
const REFUSAL_MS = 5000;

function orRefuse(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    cancelGesture();
    notifyError(error, { duration: REFUSAL_MS });
    return false;
  }
}

/**
 * One undo step, named like "Delete layer". `change` must not mutate, and may throw an InputError to refuse.
 * Gives false if the edit was refused, in which case the user has been told why.
 */
export function edit(label: string, change: (project: Project) => Project, focus: Focus = {}): boolean {
  finishGesture();
  const before = snapshot(studio());
  return orRefuse(() => record(label, before, moved(before, change(before.project), focus)));
}

export function inOpenLevel(change: (level: Level) => StoredLevel): (project: Project) => Project {
  return (project) => updateLevel(project, studio().levelId, change);
}

export function editLevel(label: string, change: (level: Level) => StoredLevel, focus?: Focus): boolean {
  return edit(label, inOpenLevel(change), focus);
}

/** Until `endEditGroup`, edits join into one step. Sliders and live text fields do this for you. */
export function beginEditGroup(): void {
  useStudio.setState({ editGroup: Symbol() });
}

export function endEditGroup(): void {
  useStudio.setState({ editGroup: undefined });
}

/** Shows a draft, starting a gesture if need be. `change` always gets the level as it was at the gesture's start. */
export function previewGesture(change: (level: Level) => StoredLevel, focus: Focus = {}): void {
  const gestureStart = studio().gestureStart ?? snapshot(studio());
  orRefuse(() => {
    useStudio.setState({ ...moved(gestureStart, inOpenLevel(change)(gestureStart.project), focus), gestureStart });
  });
}

/** Makes the last draft one undo step. */
export function commitGesture(label: string): boolean {
  const { gestureStart } = studio();
  endEditGroup();
  return gestureStart !== undefined && orRefuse(() => record(label, gestureStart, snapshot(studio())));
}

/** Ends whatever the pointer is doing and leaves no trace of it. Gives false if it was doing nothing. */
export function cancelGesture(): boolean {
  const { gestureStart, interaction } = studio();
  if (!gestureStart && !interaction) return false;
  useStudio.setState({ ...gestureStart, gestureStart: undefined, interaction: undefined });
  return true;
}

/** Makes way for something else. Points that were being clicked out are kept, if they are enough for a shape. */
export function finishGesture(): void {
  studio().interaction?.finish?.();
  cancelGesture();
}

/** In mid-gesture, this takes back the gesture alone. */
export function undo(): void {
  if (cancelGesture()) return;
  const { past, future } = studio();
  const step = past.at(-1);
  if (step) useStudio.setState({ ...step.before, past: past.slice(0, -1), future: [...future, step] });
}

export function redo(): void {
  cancelGesture();
  const { past, future } = studio();
  const step = future.at(-1);
  if (step) useStudio.setState({ ...step.after, past: [...past, step], future: future.slice(0, -1) });
}

/** For New, Open and reloading. It clears the history. A level that has the same id keeps its place and camera. */
export function replaceProject(project: Project, { unsaved = false } = {}): void {
  cancelGesture();
  useStudio.setState(({ levelId, layerId, opened }) => ({
    ...settled({ project, levelId, layerId, selection: NOTHING }),
    past: [],
    future: [],
    savedProject: unsaved ? undefined : project,
    opened: opened + 1,
  }));
}

/** Pass the very project that was written, so that edits made during the save still count as unsaved. */
export function markSaved(project: Project | undefined): void {
  useStudio.setState({ savedProject: project });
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
