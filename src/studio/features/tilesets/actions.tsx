import { lazy } from 'react';
import type { PictureFile } from '../../../core/editing/pictures/embed.ts';
import { replaceSheetPicture } from '../../../core/editing/tiles/sheets.ts';
import { SHEET_TYPE } from '../../../host/file-types.ts';
import { betweenGestures } from '../../state/between-gestures.ts';
import { titleOf } from '../../state/file-title.ts';
import { editLevel } from '../../state/history.ts';
import { host } from '../../state/host.ts';
import { notify } from '../../state/notify.ts';
import { committedLevel, studio, useStudio } from '../../state/store.ts';
import { openDialog } from '../../widgets/Dialog.tsx';
import { editOrAsk } from '../../widgets/edit-or-ask.ts';
import { useTilesetEditor } from './parts/editor-state.ts';
import { runTilesetJob } from './parts/tileset-job.ts';

const AddSheetDialog = lazy(() => import('./AddSheetDialog.tsx'));

const PNG = { description: 'PNG pictures', extensions: ['png'] };

/** Only this view shows a designer's own tiles. */
export function showTiles(): void {
  useStudio.setState({ view: 'tiles' });
}

export function chooseTileset(tileset: string): void {
  editLevel('Change tileset', (level) => ({ ...level, tileset }));
  if (studio().project.tilesets.some(({ id }) => id === tileset)) showTiles();
}

/** Shows the sheet with its grid, to be confirmed. Outside the editor it starts a tileset too. */
export async function addSheetFrom(file: PictureFile): Promise<void> {
  await betweenGestures(
    runTilesetJob((jobs) => jobs.read(file)),
    (read) => {
      const startsTileset = !useTilesetEditor.getState().isOpen;
      const onAdded = (sheetId: string, hasWalls: boolean): void => {
        useTilesetEditor.setState({ sheetId });
        if (startsTileset) showTiles();
        if (startsTileset && !hasWalls) useTilesetEditor.setState({ isOpen: true, pane: 'terrains' });
      };
      openDialog((close) => (
        <AddSheetDialog {...read} name={titleOf(file.name)} {...{ startsTileset, onAdded }} onClose={close} />
      ));
    },
  );
}

export async function pickSheet(): Promise<void> {
  const file = await host.importFile(SHEET_TYPE);
  if (file) await addSheetFrom(file);
}

export async function replacePictureFrom(sheetId: string, file: PictureFile): Promise<void> {
  await betweenGestures(
    runTilesetJob((jobs) => jobs.read(file)),
    ({ picture }) => editOrAsk('Replace picture', (project) => replaceSheetPicture(project, sheetId, picture)),
  );
}

export async function pickNewPicture(sheetId: string): Promise<void> {
  const file = await host.importFile(SHEET_TYPE);
  if (file) await replacePictureFrom(sheetId, file);
}

export async function saveTemplate(): Promise<void> {
  const { tileSize } = committedLevel(studio());
  // The picker opens first, as a browser shows one only right after a click.
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield await runTilesetJob((jobs) => jobs.template(tileSize));
  }
  const saved = await host.exportFile(`tileset-${tileSize}.png`, PNG, chunks());
  if (saved) notify(`Saved ${saved}.`, { description: 'Paint over its tiles, then add it as a tileset.' });
}
