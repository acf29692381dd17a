import { lazy, type ComponentType } from 'react';
import { LEVEL_GENERATORS, MODEL_GENERATORS, type Listed } from '../../../core/generators/catalogue.ts';
import type { StudioFeature } from '../../state/feature.ts';

function tabsOf<Loaded>(
  list: readonly Listed<Loaded>[],
  loadTab: () => Promise<ComponentType<{ generator: Loaded }>>,
): NonNullable<StudioFeature['tabs']> {
  return list.map(({ id, title, load }) => ({
    id,
    title,
    Component: lazy(async () => {
      const [Tab, generator] = await Promise.all([loadTab(), load()]);
      return { default: () => <Tab generator={generator} /> };
    }),
  }));
}

export const generatorsFeature: StudioFeature = {
  tabs: [
    ...tabsOf(MODEL_GENERATORS, async () => (await import('./ModelTab.tsx')).ModelTab),
    ...tabsOf(LEVEL_GENERATORS, async () => (await import('./CaveTab.tsx')).CaveTab),
  ],
};
