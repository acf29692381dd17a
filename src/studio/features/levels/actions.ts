import type { Bounds } from '../../../core/base/bounds.ts';
import { deleteLevel, renameLevel } from '../../../core/editing/structure/levels.ts';
import { insertAfter, moveBy, neighbourOf } from '../../../core/editing/structure/order.ts';
import { resizeLevel } from '../../../core/editing/structure/resize.ts';
import { checkedName } from '../../../core/project/names.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { fitLevel } from '../../state/camera.ts';
import { edit, editLevel, type Focus } from '../../state/history.ts';
import { studio } from '../../state/store.ts';

export function entering(levelId: string | undefined): Focus {
  return { levelId, layerId: undefined, selection: [] };
}

/** Adds it next after the open level, and opens it. */
export function addLevel(label: string, level: Level): boolean {
  const { levelId } = studio();
  return edit(
    label,
    (project) => ({ ...project, levels: insertAfter(project.levels, levelId, level) }),
    entering(level.id),
  );
}

export function deleteOpenLevel(): void {
  const { project, levelId } = studio();
  edit('Delete level', (before) => deleteLevel(before, levelId), entering(neighbourOf(project.levels, levelId)?.id));
}

export function nameLevel(id: string, name: string): boolean {
  return edit('Rename level', (project) => renameLevel(project, id, name));
}

/** An export that puts every level in one file is named after the project. */
export function nameProject(typed: string): boolean {
  return edit('Rename project', (project) => ({ ...project, name: checkedName(typed, 'project') }));
}

export function moveLevel(id: string, places: number): void {
  edit('Reorder levels', (project) => ({ ...project, levels: moveBy(project.levels, id, places) }));
}

export function resizeOpenLevel(edges: Bounds): boolean {
  const resized = editLevel('Resize level', (level) => resizeLevel(level, edges));
  if (resized) fitLevel();
  return resized;
}
