import { lazy, Suspense, type ReactNode } from 'react';
import { finishGesture } from '../../state/history.ts';
import { useTilesetEditor, type EditorState } from './parts/editor-state.ts';

const TilesetEditor = lazy(() => import('./TilesetEditor.tsx'));

/** Opens the editor on the open level's tileset, or goes to another place in it. */
export function openTilesetEditor(place: Partial<EditorState> = {}): void {
  finishGesture();
  useTilesetEditor.setState({ ...place, isOpen: true });
}

export function OpenTilesetEditor(): ReactNode {
  const isOpen = useTilesetEditor((state) => state.isOpen);
  return <Suspense>{isOpen && <TilesetEditor />}</Suspense>;
}
