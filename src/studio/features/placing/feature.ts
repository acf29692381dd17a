import { Building2, Shapes } from 'lucide-react';
import { loadGenerator, MODEL_GENERATORS } from '../../../core/generators/catalogue.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { grouped } from '../../state/command.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { notifyError } from '../../state/notify.ts';
import { selectedOf } from '../../state/selection.ts';
import type { StudioState } from '../../state/store.ts';
import { DRAG_TYPE, placeShown, turnSelectionIntoShapes } from '../generators/place.ts';
import { placedKind } from './kind.ts';
import { PlacedOverlay } from './PlacedOverlay.tsx';
import { PlacementSection } from './PlacementSection.tsx';

function hasPlacedSelected(state: StudioState): boolean {
  return selectedOf(placedKind, state).length > 0;
}

function place(generatorId: string, point?: Point): void {
  loadGenerator(MODEL_GENERATORS, generatorId)
    .then((generator) => generator && placeShown(generator, point))
    .catch(notifyError);
}

export const placingFeature: StudioFeature = {
  commands: grouped({ menu: 'Level', group: 'parts', submenu: 'Cities and towers' }, [
    ...MODEL_GENERATORS.map(({ id }) => ({
      id: `placed.add.${id}`,
      label: `Place ${id}`,
      icon: Building2,
      run: () => place(id),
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
  drops: [{ type: DRAG_TYPE, drop: place }],
};
