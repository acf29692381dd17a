import type { PictureFile } from '../../core/pictures/embed.ts';
import { REFERENCE_ID, setReference, withoutReference } from '../../core/pictures/reference.ts';
import type { Reference } from '../../core/project/picture-schema.ts';
import { host } from '../../host/current.ts';
import { edit, editLevel } from '../state/history.ts';
import { select } from '../state/selection.ts';
import { chooseTool } from '../tools/pointer.ts';
import { committedLevel, studio } from '../state/store.ts';
import { betweenGestures } from './between-gestures.ts';
import { runOnce } from '../workers/job-worker.ts';
import { startPictureWorker } from './start-picture-worker.ts';
import { referencePicture } from './shown-reference.ts';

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

export function stemOf(fileName: string): string {
  return fileName.replace(/\.\w+$/, '').trim() || 'Picture';
}

export async function importAsPainting(file: PictureFile): Promise<void> {
  const { openImportDialog } = await import('./ImportDialog.tsx');
  openImportDialog({ name: stemOf(file.name), open: (jobs) => jobs.openForTracing(file) });
}

export async function traceReference(): Promise<void> {
  const [picture, { reference }] = [referencePicture(studio()), committedLevel(studio())];
  const { openImportDialog } = await import('./ImportDialog.tsx');
  openImportDialog({ name: 'Traced picture', box: reference, open: (jobs) => jobs.openReferenceForTracing(picture) });
}
