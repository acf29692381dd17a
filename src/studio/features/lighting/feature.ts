import type { StudioFeature } from '../../state/feature.ts';
import { hasSelection } from '../../state/selection.ts';
import { LightSection } from './LightSection.tsx';

export const lightingFeature: StudioFeature = {
  inspector: [{ id: 'light', shows: (state) => !hasSelection(state), Component: LightSection }],
};
