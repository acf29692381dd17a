import { create } from 'zustand';
import { updateById } from '../../../core/editing/objects/lists.ts';
import { followSource } from '../../../core/editing/placements/edits.ts';
import type { Kept } from '../../../core/generators/kit/kept.ts';
import type { ModelGenerator } from '../../../core/generators/kit/model.ts';
import { createId } from '../../../core/project/create.ts';
import { checkedName, freeName } from '../../../core/project/names.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { edit } from '../../state/history.ts';
import { studio, useStudio } from '../../state/store.ts';
import { editOrAsk } from '../../widgets/edit-or-ask.ts';
import { FIRST_SEED } from './seeds.ts';

/** By generator, the id of the one that its tab shows. */
const useChosen = create<Partial<Record<string, string>>>(() => ({}));

export function choose(generator: Pick<ModelGenerator, 'id'>, id: string): void {
  useChosen.setState({ [generator.id]: id });
}

const samples = new WeakMap<Kept[], Kept>();

/** What a tab shows in place of a project's empty list. It joins the list when it is first changed or placed. */
function sampleOf({ title }: ModelGenerator, emptyList: Kept[]): Kept {
  return samples.getOrInsertComputed(emptyList, () => ({ id: createId(), name: `${title} 1`, seed: FIRST_SEED }));
}

function shownOf(generator: ModelGenerator, list: Kept[], chosenId = useChosen.getState()[generator.id]): Kept {
  return list.find(({ id }) => id === chosenId) ?? list.at(-1) ?? sampleOf(generator, list);
}

export function shownNow(generator: ModelGenerator): Kept {
  return shownOf(generator, studio().project[generator.keptIn]);
}

export function useKept(generator: ModelGenerator): { all: Kept[]; shown: Kept } {
  const all = useStudio(({ project }): Kept[] => project[generator.keptIn]);
  const chosenId = useChosen((chosen) => chosen[generator.id]);
  return { all, shown: shownOf(generator, all, chosenId) };
}

/** The one that the tab shows, and a project that is sure to keep it. */
export function keepShown(generator: ModelGenerator, project: Project): { project: Project; kept: Kept } {
  const list = project[generator.keptIn];
  const kept = shownOf(generator, list);
  return { project: list.length > 0 ? project : { ...project, [generator.keptIn]: [kept] }, kept };
}

export function editShown(generator: ModelGenerator, label: string, change: (kept: Kept) => Kept): boolean {
  return edit(label, (before) => {
    const { project, kept } = keepShown(generator, before);
    const list = updateById<Kept>(project[generator.keptIn], kept.id, change);
    return followSource(project, { ...project, [generator.keptIn]: list }, kept.id);
  });
}

export function renameShown(generator: ModelGenerator, typed: string): boolean {
  const others = (kept: Kept): Kept[] => studio().project[generator.keptIn].filter(({ id }) => id !== kept.id);
  return editShown(generator, `Rename ${generator.id}`, (kept) => ({
    ...kept,
    name: checkedName(typed, generator.id, others(kept)),
  }));
}

/** The one shown stays as it is, and the tab goes on with a copy. */
export function copyShown(generator: ModelGenerator): void {
  const id = createId();
  edit(`New ${generator.id}`, (before) => {
    const { project, kept } = keepShown(generator, before);
    const list = project[generator.keptIn];
    return { ...project, [generator.keptIn]: [...list, { ...kept, id, name: freeName(kept.name, list) }] };
  });
  choose(generator, id);
}

export function deleteKept(generator: ModelGenerator, { id }: Kept): void {
  editOrAsk(`Delete ${generator.id}`, (project) => {
    const list = project[generator.keptIn].filter((kept) => kept.id !== id);
    return followSource(project, { ...project, [generator.keptIn]: list }, id);
  });
}
