import { create } from 'zustand';
import type { RulePath } from '../../../../core/editing/tiles/rules.ts';
import type { Point } from '../../../../core/project/schema/shape.ts';
import { useTilesetEditor } from '../parts/editor-state.ts';

/** The layer, group or rule that is being worked on, and the cell of the level that led to it, if one did. */
export const useChosenPart = create<{ path?: RulePath; from?: Point }>(() => ({}));

export function choosePart(path: RulePath, from?: Point): void {
  useChosenPart.setState({ path, from });
  useTilesetEditor.setState({ groupId: path.group });
}
