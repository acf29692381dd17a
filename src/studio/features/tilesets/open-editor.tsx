import { lazy } from 'react';
import { openDialog } from '../../widgets/Dialog.tsx';
import { useTilesetEditor } from './parts/editor-state.ts';

const TilesetEditor = lazy(() => import('./TilesetEditor.tsx'));

let isOpen = false;

/** Opens the editor on the open level's tileset, or goes to another place in it. */
export function openTilesetEditor(place: Partial<ReturnType<typeof useTilesetEditor.getState>> = {}): void {
  useTilesetEditor.setState(place);
  if (isOpen) return;
  isOpen = true;
  openDialog((close) => (
    <TilesetEditor
      onClose={() => {
        isOpen = false;
        close();
      }}
    />
  ));
}
