import { Tabs } from 'radix-ui';
import type { ComponentType, ReactNode } from 'react';
import { updateById } from '../../../core/editing/objects/lists.ts';
import { addTileset } from '../../../core/editing/structure/tilesets.ts';
import { createId } from '../../../core/project/create.ts';
import type { Sheet } from '../../../core/project/schema/sheet.ts';
import type { CustomTileset } from '../../../core/project/schema/tileset.ts';
import { betweenGestures } from '../../state/between-gestures.ts';
import { edit } from '../../state/history.ts';
import { notifyError } from '../../state/notify.ts';
import { committedLevel, studio, useStudio } from '../../state/store.ts';
import { Button, CommandButton } from '../../widgets/Button.tsx';
import { Dialog } from '../../widgets/Dialog.tsx';
import { showTiles } from './actions.tsx';
import { useChosenSheet, useTilesetEditor, type EditorState, type PaneProps } from './parts/editor-state.ts';
import { runTilesetJob } from './parts/tileset-job.ts';
import { RulesPane } from './rules/RulesPane.tsx';
import { AddSheetButton, SheetsPane } from './SheetsPane.tsx';
import { TerrainsPane } from './TerrainsPane.tsx';
import { TilesPane } from './TilesPane.tsx';
import './tileset-editor.css';

interface Pane {
  id: EditorState['pane'];
  title: string;
  Component: ComponentType<PaneProps & { sheet: Sheet }>;
  /** It is about the project's sheets, and does without the level's tileset. */
  isForSheets?: boolean;
}

const PANES: Pane[] = [
  { id: 'sheets', title: 'Sheets', Component: SheetsPane, isForSheets: true },
  { id: 'terrains', title: 'Terrains', Component: TerrainsPane },
  { id: 'rules', title: 'Rules', Component: RulesPane },
  { id: 'tiles', title: 'Collision and animation', Component: TilesPane, isForSheets: true },
];

async function convert(old: CustomTileset): Promise<void> {
  const png = Uint8Array.fromBase64(studio().project.pictures.find(({ id }) => id === old.picture)?.data ?? '');
  await betweenGestures(
    runTilesetJob((jobs) => jobs.expand(old, png, createId())),
    ({ tileset, sheet }) =>
      edit('Convert tileset', (project) =>
        project.tilesets.includes(old)
          ? {
              ...project,
              sheets: [...(project.sheets ?? []), sheet],
              tilesets: updateById(project.tilesets, old.id, () => tileset),
            }
          : project,
      ),
  );
}

function startTileset({ name }: Sheet): void {
  if (edit('Add tileset', (project) => addTileset(project, studio().levelId, { id: createId(), name }))) showTiles();
}

/** A pane, or the step that must come before it. */
function Ready({ pane: { Component, isForSheets } }: { pane: Pane }): ReactNode {
  const tileset = useStudio((state) => state.project.tilesets.find(({ id }) => id === committedLevel(state).tileset));
  const sheet = useChosenSheet();
  if (sheet && (isForSheets || tileset?.layers))
    return <Component sheet={sheet} tileset={tileset as PaneProps['tileset']} />;
  const step = (text: string, button: ReactNode): ReactNode => (
    <div className="first-step">
      <p>{text}</p>
      {button}
    </div>
  );
  if (tileset && !tileset.layers) {
    return step(
      `“${tileset.name}” is one picture in a fixed layout. Converted, it looks the same and can be edited, and exports have its art on a layer of its own.`,
      <Button variant="primary" onClick={() => convert(tileset).catch(notifyError)}>
        Convert tileset
      </Button>,
    );
  }
  if (!sheet)
    return step(
      'A sheet is a picture of tiles. Drop a PNG or an Aseprite file here, or add one.',
      <AddSheetButton variant="primary" />,
    );
  return step(
    'This level has the built-in tiles, whose rules are fixed.',
    <Button variant="primary" onClick={() => startTileset(sheet)}>
      Start a tileset
    </Button>,
  );
}

export default function TilesetEditor(): ReactNode {
  const pane = useTilesetEditor((state) => state.pane);
  return (
    <Dialog
      title="Tileset editor"
      width={1320}
      className="tileset-editor undoable"
      onClose={() => useTilesetEditor.setState({ isOpen: false })}
    >
      <Tabs.Root
        className="editor-tabs"
        value={pane}
        onValueChange={(id) => useTilesetEditor.setState({ pane: id as Pane['id'] })}
      >
        <div className="row editor-head">
          <Tabs.List className="grow" aria-label="Tileset editor">
            {PANES.map(({ id, title }) => (
              <Tabs.Trigger key={id} value={id}>
                {title}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <CommandButton command="edit.undo" />
          <CommandButton command="edit.redo" />
        </div>
        {PANES.map((each) => (
          <Tabs.Content key={each.id} value={each.id} className="editor-pane" tabIndex={-1}>
            <Ready pane={each} />
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Dialog>
  );
}
