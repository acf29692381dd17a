import { Building2, Shapes } from 'lucide-react';
import { MODEL_GENERATORS } from '../../core/generators/list.ts';
import { grouped } from '../commands/command.ts';
import type { StudioFeature } from '../feature.ts';
import { selectedOf } from '../state/selection.ts';
import type { StudioState } from '../state/store.ts';
import { DRAG_TYPE, placeShown, turnSelectionIntoShapes } from './actions.ts';
import { placedKind } from './kind.ts';
import { PlacedOverlay } from './PlacedOverlay.tsx';
import { PlacementSection } from './PlacementSection.tsx';

function hasPlacedSelected(state: StudioState): boolean {
  return selectedOf(placedKind, state).length > 0;
}

export const placingFeature: StudioFeature = {
  commands: grouped({ menu: 'Level', group: 'parts', submenu: 'Cities and towers' }, [
    ...MODEL_GENERATORS.map((generator) => ({
      id: `placed.add.${generator.id}`,
      label: `Place ${generator.id}`,
      icon: Building2,
      run: () => placeShown(generator),
    })),
    {
      id: 'placed.toShapes',
      label: 'Turn into shapes',
      icon: Shapes,
      contextual: true,
      enabled: hasPlacedSelected,
      run: turnSelectionIntoShapes,
    },
  ]),
  kinds: [placedKind],
  overlays: [PlacedOverlay],
  inspector: [{ id: 'placed', shows: hasPlacedSelected, Component: PlacementSection }],
  drops: [
    {
      type: DRAG_TYPE,
      drop(generatorId, point) {
        const generator = MODEL_GENERATORS.find(({ id }) => id === generatorId);
        if (generator) placeShown(generator, point);
      },
    },
  ],
};
