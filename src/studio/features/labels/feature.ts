import { TextCursor } from 'lucide-react';
import type { StudioFeature } from '../../state/feature.ts';
import { selectedOf } from '../../state/selection.ts';
import { labelKind } from './draw-labels.ts';
import { labelTool } from './label-tool.ts';
import { LabelEditor } from './LabelEditor.tsx';
import { LabelOverlay } from './LabelOverlay.tsx';
import { LabelSection } from './LabelSection.tsx';
import { editSelectedLabel, onlySelectedLabel } from './writing.ts';

export const labelsFeature: StudioFeature = {
  commands: [
    {
      id: 'label.edit',
      label: 'Edit label',
      icon: TextCursor,
      menu: 'Edit',
      group: 'labels',
      contextual: true,
      enabled: (state) => onlySelectedLabel(state) !== undefined && state.stage?.placement !== 'instead',
      run: editSelectedLabel,
    },
  ],
  tools: [labelTool],
  kinds: [labelKind],
  overlays: [LabelOverlay],
  inspector: [{ id: 'labels', shows: (state) => selectedOf(labelKind, state).length > 0, Component: LabelSection }],
  roots: [LabelEditor],
  openers: [editSelectedLabel],
};
