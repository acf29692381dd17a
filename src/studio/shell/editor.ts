import { shapeKind } from '../../core/editing/objects/shape-kind.ts';
import { panTool } from '../canvas/pan-tool.ts';
import { paintTools } from '../features/drawing/paint-tools.tsx';
import { ShapeSection } from '../features/drawing/ShapeSection.tsx';
import { putDownEyedropperWithTool, TOOL_COMMANDS } from '../features/drawing/tool-commands.ts';
import { ARRANGE_COMMANDS } from '../features/selecting/arrange-commands.ts';
import { EDIT_COMMANDS } from '../features/selecting/edit-commands.ts';
import { GROUP_COMMANDS } from '../features/selecting/group-commands.ts';
import { SELECT_COMMANDS } from '../features/selecting/select-commands.ts';
import { selectForMenu, selectTool } from '../features/selecting/select-tool.ts';
import type { StudioFeature } from '../state/feature.ts';
import { selectedOf } from '../state/selection.ts';
import { HELP_COMMANDS } from './help-commands.tsx';
import { Inspector } from './Inspector.tsx';
import { VIEW_COMMANDS } from './view-commands.ts';

export const editorFeature: StudioFeature = {
  commands: [
    ...EDIT_COMMANDS,
    ...SELECT_COMMANDS,
    ...ARRANGE_COMMANDS,
    ...GROUP_COMMANDS,
    ...TOOL_COMMANDS,
    ...VIEW_COMMANDS,
    ...HELP_COMMANDS,
  ],
  tools: [...paintTools, selectTool, panTool],
  tabs: [{ id: 'inspector', title: 'Inspector', Component: Inspector }],
  inspector: [{ id: 'shape', shows: (state) => selectedOf(shapeKind, state).length > 0, Component: ShapeSection }],
  kinds: [shapeKind],
  start: putDownEyedropperWithTool,
  beforeMenu: [selectForMenu],
};
