import { Search, Settings2, Unlink } from 'lucide-react';
import { markerKind } from '../../../core/editing/objects/marker-kind.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { selectedOf } from '../../state/selection.ts';
import { brokenNow } from './broken.ts';
import { announceBreakage, openBrokenReferences } from './BrokenReferences.tsx';
import { fitDoorsCommand } from './fit-doors.ts';
import { LevelFieldsSection, openLevelFields, showsLevelFields } from './LevelFields.tsx';
import { chooseNextType, markerTool } from './marker-tool.ts';
import { chooseMarker } from './MarkerFinder.tsx';
import { MarkerOverlay } from './MarkerOverlay.tsx';
import { MarkerSection } from './MarkerSection.tsx';
import { showMarker } from './show-marker.ts';
import { IconLoader } from './sprites.tsx';
import { openTypesDialog } from './TypesDialog.tsx';

const PLACE = { menu: 'Level', group: 'parts', submenu: 'Markers' } as const;

export const markersFeature: StudioFeature = {
  commands: [
    { id: 'marker.types', label: 'Marker types…', icon: Settings2, ...PLACE, run: () => openTypesDialog() },
    { id: 'marker.next', label: 'Next marker type', keys: ['Shift+M'], ...PLACE, run: chooseNextType },
    {
      id: 'marker.find',
      label: 'Go to marker…',
      icon: Search,
      keys: ['Mod+F'],
      ...PLACE,
      run: () => chooseMarker({ title: 'Go to marker', onChoose: showMarker }),
    },
    {
      id: 'marker.broken',
      label: 'Broken references…',
      icon: Unlink,
      ...PLACE,
      enabled: (state) => brokenNow(state).references.length > 0,
      run: openBrokenReferences,
    },
    fitDoorsCommand,
    { id: 'level.fields', label: 'Level fields…', ...PLACE, run: openLevelFields },
  ],
  tools: [markerTool],
  kinds: [markerKind],
  overlays: [MarkerOverlay],
  inspector: [
    { id: 'markers', shows: (state) => selectedOf(markerKind, state).length > 0, Component: MarkerSection },
    { id: 'level-fields', shows: showsLevelFields, Component: LevelFieldsSection },
  ],
  roots: [IconLoader],
  start: announceBreakage,
};
