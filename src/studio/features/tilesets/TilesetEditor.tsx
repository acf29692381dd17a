import { Tabs } from 'radix-ui';
import type { ComponentType, ReactNode } from 'react';
import { committedLevel, useStudio } from '../../state/store.ts';
import { Dialog } from '../../widgets/Dialog.tsx';
import { useTilesetEditor, type PaneProps } from './parts/editor-state.ts';
import './tileset-editor.css';

type PaneId = ReturnType<typeof useTilesetEditor.getState>['pane'];

const PANES: { id: PaneId; title: string; Component: ComponentType<PaneProps> }[] = [];

export default function TilesetEditor({ onClose }: { onClose: () => void }): ReactNode {
  const pane = useTilesetEditor((state) => state.pane);
  const tileset = useStudio((state) => state.project.tilesets.find(({ id }) => id === committedLevel(state).tileset));
  return (
    <Dialog title="Tileset editor" width={1320} className="tileset-editor" onClose={onClose}>
      <Tabs.Root value={pane} onValueChange={(id) => useTilesetEditor.setState({ pane: id as PaneId })}>
        <Tabs.List aria-label="Tileset editor">
          {PANES.map(({ id, title }) => (
            <Tabs.Trigger key={id} value={id}>
              {title}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {PANES.map(({ id, Component }) => (
          <Tabs.Content key={id} value={id} className="editor-pane" tabIndex={-1}>
            {tileset?.layers && <Component tileset={tileset as PaneProps['tileset']} />}
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Dialog>
  );
}
