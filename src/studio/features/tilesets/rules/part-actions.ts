import { neighbourOf } from '../../../../core/editing/structure/order.ts';
import {
  duplicatePart,
  movePart,
  partsAt,
  removePart,
  unfoldTerrain,
  type Addition,
  type RulePath,
} from '../../../../core/editing/tiles/rules.ts';
import type { Project } from '../../../../core/project/schema/project.ts';
import { edit } from '../../../state/history.ts';
import { studio } from '../../../state/store.ts';
import { editOrAsk } from '../../../widgets/edit-or-ask.ts';
import { choosePart } from './chosen-part.ts';

export function nounOf({ group, rule }: RulePath): 'layer' | 'group' | 'rule' {
  return rule !== undefined ? 'rule' : group !== undefined ? 'group' : 'layer';
}

/** Whether it is a rule that a terrain writes, which can only be looked at. */
export function isWritten(project: Project, path: RulePath): boolean {
  const { group, rule } = partsAt(project, path);
  return rule !== undefined && !group!.rules?.includes(rule);
}

/** One undo step, after which what it added is chosen. */
export function addAndChoose(label: string, add: (project: Project) => Addition): void {
  const [project, added] = add(studio().project);
  if (edit(label, () => project)) choosePart(added);
}

export function duplicate(path: RulePath): void {
  addAndChoose(`Duplicate ${nounOf(path)}`, (project) => duplicatePart(project, path));
}

export function move(path: RulePath, rowsDown: number): void {
  edit(`Move ${nounOf(path)}`, (project) => movePart(project, path, rowsDown));
}

export function remove(path: RulePath): void {
  const { group, rule } = partsAt(studio().project, path);
  editOrAsk(`Delete ${nounOf(path)}`, (project) => removePart(project, path));
  if (rule) choosePart({ ...path, rule: neighbourOf(group!.rules!, rule.id)?.id });
}

export function unfold(path: RulePath): void {
  edit('Turn terrain into rules', (project) => unfoldTerrain(project, path));
}
