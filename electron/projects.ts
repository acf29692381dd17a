import { app } from 'electron';
import { join } from 'node:path';
import type { Chunks, Copy, ProjectFile, UnsavedWork } from '../src/host/host.ts';
import { copyStoreAt } from '../src/host/node/copy-store.ts';
import { readInputFile } from '../src/host/node/input-file.ts';
import { saveProjectAt } from '../src/host/node/save-project.ts';
import { withLatest } from '../src/host/recent.ts';
import { keptCopies, stampOf, type CopyStore } from '../src/host/saving.ts';
import { grantedFile, grantFile } from './grants.ts';
import { remember, remembered } from './remembered.ts';

let recoveryId = crypto.randomUUID();

export function copyStore(): CopyStore {
  return copyStoreAt(join(app.getPath('userData'), 'copies'));
}

export async function readProject(path: string): Promise<{ bytes: Uint8Array; stamp: string }> {
  const bytes = await readInputFile(grantedFile(path).id);
  return { bytes, stamp: await stampOf(bytes) };
}

export function saveProject(path: string, chunks: Chunks, expectedStamp?: string): Promise<string | undefined> {
  return saveProjectAt({ file: grantedFile(path), copies: copyStore() }, chunks, expectedStamp);
}

export function recentProjects(): ProjectFile[] {
  return remembered().recentProjects.map(grantFile);
}

export async function addRecentProject(path: string): Promise<void> {
  const known = remembered().recentProjects;
  if (known[0] === path) return;
  app.addRecentDocument(path);
  await remember({ recentProjects: withLatest(known, path, String) });
}

export function clearRecentProjects(): Promise<void> {
  app.clearRecentDocuments();
  return remember({ recentProjects: [] });
}

/** Each page gets a recovery copy of its own, so that it never writes over what a crashed one left. */
export function startRecovery(): void {
  recoveryId = crypto.randomUUID();
}

export function keepRecovery(about: UnsavedWork, chunks: Chunks): Promise<void> {
  return copyStore().write({ ...about, id: recoveryId, kind: 'recovery', time: Date.now() }, chunks);
}

export function clearRecovery(): Promise<void> {
  return copyStore().remove(recoveryId);
}

export async function listCopies(): Promise<Copy[]> {
  const copies = (await keptCopies(copyStore())).filter(({ id }) => id !== recoveryId);
  for (const { kind, file } of copies) if (kind === 'recovery' && file) grantFile(file.id);
  return copies;
}
