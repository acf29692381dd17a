import { ImagePlus } from 'lucide-react';
import type { StudioFeature } from '../../state/feature.ts';
import { hasSelection } from '../../state/selection.ts';
import { currentLevel, type StudioState } from '../../state/store.ts';
import { addBackdrop } from './actions.ts';
import { BackdropsSection } from './BackdropsSection.tsx';

/** A top view's floor hides what is behind it, so there the section waits until it is used. */
function shows(state: StudioState): boolean {
  const { view, backdrops, background } = currentLevel(state);
  return !hasSelection(state) && (view === 'side' || backdrops !== undefined || background !== undefined);
}

export const backdropsFeature: StudioFeature = {
  commands: [
    { id: 'backdrop.add', label: 'Add backdrop…', icon: ImagePlus, menu: 'Level', group: 'parts', run: addBackdrop },
  ],
  inspector: [{ id: 'backdrops', shows, Component: BackdropsSection }],
};
