import { checksFeature, reachFeature } from './checks/feature.ts';
import { editorFeature } from './editor.ts';
import type { StudioFeature } from './feature.ts';
import { exportingFeature } from './exporting/feature.ts';
import { filesFeature } from './files/feature.ts';
import { generatorsFeature } from './generators/feature.tsx';
import { heightsFeature } from './heights/feature.ts';
import { layersFeature } from './layers/feature.ts';
import { levelsFeature } from './levels/feature.ts';
import { markersFeature } from './markers/feature.ts';
import { picturesFeature } from './pictures/feature.ts';
import { placingFeature } from './placing/feature.ts';
import { playFeature } from './play/feature.tsx';
import { tilesetsFeature } from './tilesets/feature.ts';
import { view3dFeature } from './view3d/feature.tsx';

/** Menus, tools, tabs and panels appear in this order. */
export const FEATURES: StudioFeature[] = [
  filesFeature,
  editorFeature,
  heightsFeature,
  view3dFeature,
  levelsFeature,
  layersFeature,
  tilesetsFeature,
  picturesFeature,
  placingFeature,
  reachFeature,
  markersFeature,
  generatorsFeature,
  playFeature,
  checksFeature,
  exportingFeature,
];
