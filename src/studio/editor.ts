import type { StudioFeature } from './feature.ts';

export const editorFeature: StudioFeature = {};
