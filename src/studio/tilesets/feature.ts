import type { StudioFeature } from '../feature.ts';

export const tilesetsFeature: StudioFeature = {};
