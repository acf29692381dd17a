import { useMemo } from 'react';
import { materialsOf } from '../../../../core/project/materials.ts';
import { BEHAVIOURS, type Material } from '../../../../core/project/schema/material.ts';
import type { CustomTileset } from '../../../../core/project/schema/tileset.ts';
import { valuesOf } from '../../../../core/scene/rules/terms.ts';
import { useStudio } from '../../../state/store.ts';
import type { Option } from '../../../widgets/inputs.tsx';

/** What patterns can be painted with. */
export interface Terms extends Pick<CustomTileset, 'sets'> {
  materials: Material[];
}

const MOST_STRIPES = 4;

export function useTerms({ sets }: CustomTileset): Terms {
  const materials = useStudio(({ project }) => project.materials);
  return useMemo(() => ({ materials: materialsOf({ materials }), sets }), [materials, sets]);
}

export function termLabel(term: string): string {
  return term.startsWith('#') ? `any ${term.slice(1)}` : term;
}

export function termOptions({ materials, sets = [] }: Terms): Option<string>[] {
  const groups = [...sets.map(({ name }) => name), ...BEHAVIOURS].map((name) => `#${name}`);
  return [...materials.map(({ name }) => name), ...groups].map((value) => ({ value, label: termLabel(value) }));
}

/** A CSS background, with a stripe for each material that the terms stand for. */
export function paintOf(named: readonly string[], terms: Terms): string {
  const colors = valuesOf(named, terms)
    .slice(0, MOST_STRIPES)
    .map((value) => terms.materials[value]!.color);
  const share = 100 / colors.length;
  const stripes = colors.map((color, at) => `${color} ${at * share}% ${(at + 1) * share}%`);
  return colors.length > 0 ? `linear-gradient(${stripes.join()})` : 'magenta';
}
