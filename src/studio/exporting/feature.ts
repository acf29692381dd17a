import type { StudioFeature } from '../feature.ts';

export const exportingFeature: StudioFeature = {};
