import { shapeKind } from '../core/editing/shape-kind.ts';
import { ARRANGE_COMMANDS } from './commands/arrange-commands.ts';
import { EDIT_COMMANDS } from './commands/edit-commands.ts';
import { HELP_COMMANDS } from './commands/help-commands.tsx';
import { SELECT_COMMANDS } from './commands/select-commands.ts';
import { TOOL_COMMANDS } from './commands/tool-commands.ts';
import { VIEW_COMMANDS } from './commands/view-commands.ts';
import type { StudioFeature } from './feature.ts';
import { Inspector } from './panels/Inspector.tsx';
import { ShapeSection } from './panels/ShapeSection.tsx';
import { selectedOf } from './state/selection.ts';
import { paintTools } from './tools/paint/paint-tools.tsx';
import { panTool } from './tools/pan-tool.ts';
import { selectTool } from './tools/select/select-tool.ts';

export const editorFeature: StudioFeature = {
  commands: [
    ...EDIT_COMMANDS,
    ...SELECT_COMMANDS,
    ...ARRANGE_COMMANDS,
    ...TOOL_COMMANDS,
    ...VIEW_COMMANDS,
    ...HELP_COMMANDS,
  ],
  tools: [...paintTools, selectTool, panTool],
  tabs: [{ id: 'inspector', title: 'Inspector', Component: Inspector }],
  inspector: [{ id: 'shape', shows: (state) => selectedOf(shapeKind, state).length > 0, Component: ShapeSection }],
  kinds: [shapeKind],
};
