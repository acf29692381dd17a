import { backdropsFeature } from '../features/backdrops/feature.ts';
import { checksFeature, reachFeature } from '../features/checks/feature.ts';
import { exportingFeature } from '../features/exporting/feature.ts';
import { filesFeature } from '../features/files/feature.ts';
import { generatorsFeature } from '../features/generators/feature.tsx';
import { heightsFeature } from '../features/heights/feature.ts';
import { importingFeature } from '../features/importing/feature.ts';
import { labelsFeature } from '../features/labels/feature.ts';
import { layersFeature } from '../features/layers/feature.ts';
import { levelsFeature } from '../features/levels/feature.ts';
import { lightingFeature } from '../features/lighting/feature.ts';
import { markersFeature } from '../features/markers/feature.ts';
import { materialsFeature } from '../features/materials/feature.ts';
import { picturesFeature } from '../features/pictures/feature.ts';
import { placingFeature } from '../features/placing/feature.ts';
import { playFeature } from '../features/play/feature.tsx';
import { prefabSectionsFeature, prefabsFeature } from '../features/prefabs/feature.ts';
import { propLibraryFeature, propsFeature } from '../features/props/feature.ts';
import { tilePaletteFeature, tilesFeature } from '../features/tiles/feature.ts';
import { tilesetsFeature } from '../features/tilesets/feature.ts';
import { view3dFeature } from '../features/view3d/feature.tsx';
import { exitsFeature } from '../features/world/exits-feature.ts';
import { worldFeature } from '../features/world/feature.tsx';
import type { StudioFeature } from '../state/feature.ts';
import { editorFeature } from './editor.ts';

/** Menus, tools, tabs and panels appear in this order. */
export const FEATURES: StudioFeature[] = [
  filesFeature,
  importingFeature,
  tilePaletteFeature,
  propLibraryFeature,
  prefabSectionsFeature,
  editorFeature,
  heightsFeature,
  view3dFeature,
  levelsFeature,
  worldFeature,
  layersFeature,
  materialsFeature,
  tilesetsFeature,
  tilesFeature,
  propsFeature,
  lightingFeature,
  backdropsFeature,
  picturesFeature,
  placingFeature,
  reachFeature,
  markersFeature,
  labelsFeature,
  exitsFeature,
  prefabsFeature,
  generatorsFeature,
  playFeature,
  checksFeature,
  exportingFeature,
];
