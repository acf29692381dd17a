import { lazy } from 'react';
import { LEVEL_GENERATORS, MODEL_GENERATORS } from '../../core/generators/list.ts';
import type { StudioFeature } from '../feature.ts';

const ModelTab = lazy(async () => ({ default: (await import('./ModelTab.tsx')).ModelTab }));
const CaveTab = lazy(async () => ({ default: (await import('./CaveTab.tsx')).CaveTab }));

export const generatorsFeature: StudioFeature = {
  tabs: [
    ...MODEL_GENERATORS.map((generator) => {
      return { id: generator.id, title: generator.title, Component: () => <ModelTab generator={generator} /> };
    }),
    ...LEVEL_GENERATORS.map((generator) => {
      return { id: generator.id, title: generator.title, Component: () => <CaveTab generator={generator} /> };
    }),
  ],
};
