import { Eraser } from 'lucide-react';
import { handTileKind } from '../../../core/editing/tiles/hand-tile-kind.ts';
import { chooseTool } from '../../commands/pointer.ts';
import { grouped } from '../../state/command.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { selectedOf } from '../../state/selection.ts';
import { studio, useStudio } from '../../state/store.ts';
import { HandTileSection } from './HandTileSection.tsx';
import { openRuleCommand, PointedTile } from './pointed-tile.tsx';
import { TILE_TOOL, useTileBrush, WAYS } from './tile-brush.ts';
import { showTiles, tileTool } from './tile-tool.tsx';
import { TilePalette } from './TilePalette.tsx';
import { ruledLayers, TilingSection } from './TilingSection.tsx';

function nextWay(): void {
  chooseTool(TILE_TOOL);
  useTileBrush.setState(({ way }) => ({ way: WAYS[(WAYS.indexOf(way) + 1) % WAYS.length] }));
}

function switchEraser(): void {
  const isErasing = studio().toolId === TILE_TOOL && useTileBrush.getState().paint === 'erase';
  chooseTool(TILE_TOOL);
  useTileBrush.setState(({ way }) => ({ paint: isErasing ? 'tiles' : 'erase', way: way === 'pick' ? 'brush' : way }));
}

/** Apart from the rest, so that it can stand first in the inspector. */
export const tilePaletteFeature: StudioFeature = {
  inspector: [{ id: 'tile-palette', shows: ({ toolId }) => toolId === TILE_TOOL, Component: TilePalette }],
};

export const tilesFeature: StudioFeature = {
  tools: [tileTool],
  kinds: [handTileKind],
  commands: [
    ...grouped({ menu: 'Tools', group: 'tiles' }, [
      { id: 'tile.way', label: 'Next way of tiling', keys: ['Shift+B'], run: nextWay },
      { id: 'tile.erase', label: 'Tile eraser on or off', keys: ['Shift+E'], icon: Eraser, run: switchEraser },
    ]),
    openRuleCommand,
  ],
  inspector: [
    { id: 'hand-tiles', shows: (state) => selectedOf(handTileKind, state).length > 0, Component: HandTileSection },
    {
      id: 'tiling',
      shows: (state) => state.selection.size === 0 && ruledLayers(state) !== undefined,
      Component: TilingSection,
    },
  ],
  statusBar: [PointedTile],
  start() {
    useStudio.subscribe(({ toolId }, before) => {
      if (toolId !== TILE_TOOL || before.toolId === TILE_TOOL) return;
      showTiles();
      useStudio.setState({ tabId: 'inspector' });
    });
  },
};
