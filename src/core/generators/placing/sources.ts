import type { Placement } from '../../project/schema/placement.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { cityGenerator } from '../city/city.ts';
import type { Generator } from '../kit/generator.ts';
import { keptModel, type Kept } from '../kit/kept.ts';
import { towerGenerator } from '../tower/tower.ts';
import { cityFromAbove, cityFromSide } from './city-layouts.ts';
import type { Layout, Placer, Size } from './layout.ts';
import { towerFromAbove, towerFromSide } from './tower-layouts.ts';

/** A kept city or tower, as one kind of view takes it. */
export interface Source {
  kept: Kept;
  generator: Generator;
  size: Size;
  leastScale: number;
  lay(scale: number, placement: Placement): Layout;
}

const PLACERS = {
  cities: { generator: cityGenerator, top: cityFromAbove, side: cityFromSide },
  towers: { generator: towerGenerator, top: towerFromAbove, side: towerFromSide },
};

const known = { top: new WeakMap<Kept, Source>(), side: new WeakMap<Kept, Source>() };

/** Undefined if the project has no city or tower with that id. The same object until that one changes. */
export function findSource(project: Project, id: string, view: Level['view']): Source | undefined {
  for (const list of ['cities', 'towers'] as const) {
    const kept = (project[list] as Kept[]).find((each) => each.id === id);
    if (!kept) continue;
    const found = known[view].get(kept);
    if (found) return found;
    const generator: Generator = PLACERS[list].generator;
    const placer: Placer<unknown> = PLACERS[list][view];
    const model = keptModel(generator, kept);
    const source: Source = {
      kept,
      generator,
      size: placer.size(model),
      leastScale: placer.leastScale(model),
      lay: (scale, placement) => placer.lay(model, scale, placement),
    };
    known[view].set(kept, source);
    return source;
  }
  return undefined;
}

/** The scale at which it fits its box, or else the least that it can have. */
export function scaleOf({ size, leastScale }: Source, box: Size): number {
  return Math.max(leastScale, Math.min(box.width / size.width, box.height / size.height));
}
