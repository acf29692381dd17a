import type { StudioFeature } from '../feature.ts';

export const layersFeature: StudioFeature = {};
