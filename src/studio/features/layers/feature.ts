import type { StudioFeature } from '../../state/feature.ts';
import { layerCommands } from './commands.ts';
import { FLAG_COMMANDS } from './flags.ts';
import { LayerSection, mayChangeLayer } from './LayerSection.tsx';
import { LayerActions, LayersPanel } from './LayersPanel.tsx';

export const layersFeature: StudioFeature = {
  commands: [...layerCommands, ...FLAG_COMMANDS],
  docked: [{ id: 'layers', title: 'Layers', Component: LayersPanel, Actions: LayerActions }],
  inspector: [{ id: 'layer', shows: mayChangeLayer, Component: LayerSection }],
};
