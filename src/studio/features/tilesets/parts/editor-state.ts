import { create } from 'zustand';
import type { Sheet } from '../../../../core/project/schema/sheet.ts';
import type { CustomTileset, TilesetLayer } from '../../../../core/project/schema/tileset.ts';
import { useStudio } from '../../../state/store.ts';

export interface EditorState {
  isOpen: boolean;
  pane: 'sheets' | 'terrains' | 'rules' | 'tiles';
  sheetId?: string;
  /** The group of rules that is being worked on. */
  groupId?: string;
}

/** Where the user is in the tileset editor. It is kept while the editor is closed. */
export const useTilesetEditor = create<EditorState>(() => ({ isOpen: false, pane: 'terrains' }));

/** A pane that is about the level's tileset is shown only once that has layers. */
export interface PaneProps {
  tileset: CustomTileset & { layers: TilesetLayer[] };
}

/** The sheet that was last chosen, or else the first. */
export function useChosenSheet(): Sheet | undefined {
  const sheets = useStudio(({ project }) => project.sheets);
  const sheetId = useTilesetEditor((state) => state.sheetId);
  return sheets?.find(({ id }) => id === sheetId) ?? sheets?.[0];
}
