import type { StudioFeature } from '../feature.ts';

export const generatorsFeature: StudioFeature = {};
