import { Link2 } from 'lucide-react';
import { shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import { opensRock } from '../../../core/project/schema/shape.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { selectedOf } from '../../state/selection.ts';
import type { StudioState } from '../../state/store.ts';
import { joinSelected } from './edits.ts';
import { HeightsSection } from './HeightsSection.tsx';

function hasOpenings(state: StudioState): boolean {
  return selectedOf(shapeKind, state).some(opensRock);
}

export const heightsFeature: StudioFeature = {
  inspector: [{ id: 'heights', shows: hasOpenings, Component: HeightsSection }],
  commands: [
    {
      id: 'heights.join',
      label: 'Take floor from what it joins',
      menu: 'Edit',
      group: 'heights',
      icon: Link2,
      enabled: hasOpenings,
      run: joinSelected,
    },
  ],
};
