import { counted } from '../../project/names.ts';
import { levelsAndPrefabs } from '../../project/prefabs.ts';
import { scatterNamed, spriteNamed } from '../../project/props.ts';
import type { Project } from '../../project/schema/project.ts';

/** Such as "3 props and 1 dressing". Empty if nothing uses it. */
export function spriteUses(project: Project, name: string): string {
  const { scatters = [] } = project;
  const counts = {
    prop: levelsAndPrefabs(project).flatMap(({ props = [] }) => props.filter(({ sprite }) => sprite === name)).length,
    'marker type': project.markerTypes.filter(({ sprite }) => sprite === name).length,
    dressing: scatters.filter(({ parts }) => parts.some(({ sprites }) => sprites.includes(name))).length,
  };
  return Object.entries(counts)
    .flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []))
    .join(' and ');
}

export function countDressedWith(project: Project, name: string): number {
  const shapes = levelsAndPrefabs(project).flatMap(({ layers }) => layers.flatMap((layer) => layer.shapes));
  return shapes.filter(({ dressing }) => dressing === name).length;
}

export function* lostDressing(before: Project, after: Project): Generator<string> {
  for (const { name } of before.sprites ?? []) {
    const uses = !spriteNamed(after, name) && spriteUses(before, name);
    if (uses) yield `“${name}” is used by ${uses}, and will go from there too.`;
  }
  for (const { name } of before.scatters ?? []) {
    const count = scatterNamed(after, name) ? 0 : countDressedWith(before, name);
    if (count > 0) yield `“${name}” dresses ${counted(count, 'shape')}, which will be left bare.`;
  }
}
