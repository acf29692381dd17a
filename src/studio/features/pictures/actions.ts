import type { PictureFile } from '../../../core/editing/pictures/embed.ts';
import { REFERENCE_ID, setReference, withoutReference } from '../../../core/editing/pictures/reference.ts';
import type { Reference } from '../../../core/project/schema/picture.ts';
import { chooseTool } from '../../commands/pointer.ts';
import { betweenGestures } from '../../state/between-gestures.ts';
import { titleOf } from '../../state/file-title.ts';
import { edit, editLevel } from '../../state/history.ts';
import { host } from '../../state/host.ts';
import { select } from '../../state/selection.ts';
import { committedLevel, studio } from '../../state/store.ts';
import { runOnce } from '../../workers/job-worker.ts';
import { referencePicture } from './shown-reference.ts';
import { startPictureWorker } from './start-picture-worker.ts';

const PICTURES = { description: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp'] };

export async function withPickedPicture(take: (file: PictureFile) => Promise<void>): Promise<void> {
  const file = await host.importFile(PICTURES);
  if (file) await take(file);
}

export async function addReference(file: PictureFile): Promise<void> {
  const { levelId } = studio();
  await betweenGestures(
    runOnce(startPictureWorker(), (jobs) => jobs.embed(file)),
    ({ picture, size }) => edit('Set reference picture', (project) => setReference(project, levelId, picture, size)),
  );
}

export function changeReference(label: string, changes: Partial<Reference>): void {
  editLevel(label, (level) => ({ ...level, reference: { ...level.reference!, ...changes } }));
}

/** Selected, it has handles, a position and a size like any shape. */
export function placeReference(): void {
  chooseTool('select');
  select([REFERENCE_ID]);
}

export function removeReference(): void {
  editLevel('Remove reference picture', withoutReference);
}

export async function importAsPainting(file: PictureFile): Promise<void> {
  const { openImportDialog } = await import('./ImportDialog.tsx');
  openImportDialog({ name: titleOf(file.name), open: (jobs) => jobs.openForTracing(file) });
}

export async function traceReference(): Promise<void> {
  const [picture, { reference }] = [referencePicture(studio()), committedLevel(studio())];
  const { openImportDialog } = await import('./ImportDialog.tsx');
  openImportDialog({ name: 'Traced picture', box: reference, open: (jobs) => jobs.openReferenceForTracing(picture) });
}
