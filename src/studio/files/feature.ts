import type { StudioFeature } from '../feature.ts';

export const filesFeature: StudioFeature = {};
