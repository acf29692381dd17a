import type { StudioFeature } from '../feature.ts';

export const markersFeature: StudioFeature = {};
