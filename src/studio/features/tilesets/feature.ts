import { Download, Pencil, Plus } from 'lucide-react';
import type { StudioFeature } from '../../state/feature.ts';
import { pickTileset, saveTemplate } from './actions.ts';
import { openTilesetEditor } from './open-editor.tsx';
import { TilesetSection } from './TilesetSection.tsx';

const PLACE = { menu: 'Level', group: 'parts', submenu: 'Tileset' } as const;

export const tilesetsFeature: StudioFeature = {
  commands: [
    { id: 'tileset.add', label: 'Add tileset from a PNG…', icon: Plus, ...PLACE, run: pickTileset },
    { id: 'tileset.edit', label: 'Tileset editor…', icon: Pencil, ...PLACE, run: () => openTilesetEditor() },
    { id: 'tileset.template', label: 'Save tileset template…', icon: Download, ...PLACE, run: saveTemplate },
  ],
  inspector: [{ id: 'tileset', shows: ({ selection }) => selection.size === 0, Component: TilesetSection }],
};
