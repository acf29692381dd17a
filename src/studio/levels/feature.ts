import type { StudioFeature } from '../feature.ts';

export const levelsFeature: StudioFeature = {};
