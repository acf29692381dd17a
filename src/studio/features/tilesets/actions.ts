import type { PictureFile } from '../../../core/editing/pictures/embed.ts';
import { addTileset, replaceTilesetPicture, type TilesetPicture } from '../../../core/editing/structure/tilesets.ts';
import type { CustomTileset } from '../../../core/project/schema/tileset.ts';
import { betweenGestures } from '../../state/between-gestures.ts';
import { titleOf } from '../../state/file-title.ts';
import { edit, editLevel } from '../../state/history.ts';
import { host } from '../../state/host.ts';
import { notify } from '../../state/notify.ts';
import { committedLevel, studio, useStudio } from '../../state/store.ts';
import { runTilesetJob } from './tileset-job.ts';

const PNG = { description: 'PNG pictures', extensions: ['png'] };

/** Only this view shows a designer's own tiles. */
function showTiles(): void {
  useStudio.setState({ view: 'tiles' });
}

export function chooseTileset(tileset: string): void {
  editLevel('Change tileset', (level) => ({ ...level, tileset }));
  if (studio().project.tilesets.some(({ id }) => id === tileset)) showTiles();
}

async function readTileset(file: PictureFile): Promise<TilesetPicture> {
  return { ...(await runTilesetJob((jobs) => jobs.read(file))), name: titleOf(file.name) };
}

export async function addTilesetFrom(file: PictureFile): Promise<void> {
  const { id, tileSize } = committedLevel(studio());
  await betweenGestures(readTileset(file), (found) => {
    if (!edit('Add tileset', (project) => addTileset(project, id, found))) return;
    showTiles();
    if (found.tileSize !== tileSize)
      notify(`The level’s tile size is now ${found.tileSize} pixels, as in ${file.name}.`);
  });
}

export async function pickTileset(): Promise<void> {
  const file = await host.importFile(PNG);
  if (file) await addTilesetFrom(file);
}

export async function pickNewPicture(tileset: CustomTileset): Promise<void> {
  const file = await host.importFile(PNG);
  if (!file) return;
  await betweenGestures(readTileset(file), (found) => {
    edit('Replace tileset picture', (project) => replaceTilesetPicture(project, tileset, found));
    showTiles();
  });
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
