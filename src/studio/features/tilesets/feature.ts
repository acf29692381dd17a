import { Download, Pencil, Plus } from 'lucide-react';
import type { StudioFeature } from '../../state/feature.ts';
import { pickSheet, saveTemplate } from './actions.tsx';
import { keepSheetsFollowing } from './followed-files.ts';
import { OpenTilesetEditor, openTilesetEditor } from './open-editor.tsx';
import { TilesetSection } from './TilesetSection.tsx';

const PLACE = { menu: 'Level', group: 'parts', submenu: 'Tileset' } as const;

export const tilesetsFeature: StudioFeature = {
  commands: [
    { id: 'tileset.add', label: 'Add tileset from a picture…', icon: Plus, ...PLACE, run: pickSheet },
    { id: 'tileset.edit', label: 'Tileset editor…', icon: Pencil, ...PLACE, run: () => openTilesetEditor() },
    { id: 'tileset.template', label: 'Save tileset template…', icon: Download, ...PLACE, run: saveTemplate },
  ],
  inspector: [{ id: 'tileset', shows: ({ selection }) => selection.size === 0, Component: TilesetSection }],
  roots: [OpenTilesetEditor],
  start: keepSheetsFollowing,
};
