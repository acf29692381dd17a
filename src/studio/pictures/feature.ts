import type { StudioFeature } from '../feature.ts';

export const picturesFeature: StudioFeature = {};
