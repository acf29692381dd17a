import { get, set, update } from 'idb-keyval';
import { InputError } from '../../core/base/errors.ts';
import type { ProjectFile } from '../host.ts';
import { withLatest } from '../recent.ts';

interface KnownFile {
  id: string;
  handle: FileSystemFileHandle;
}

async function knownFiles(): Promise<KnownFile[]> {
  return (await get<KnownFile[]>('files')) ?? [];
}

/** Gives a file the same id each time that it is chosen, so that its backups and settings stay with it. */
export async function projectFileOf(handle: FileSystemFileHandle): Promise<ProjectFile> {
  const described = { name: handle.name, label: handle.name, writable: true };
  for (const known of await knownFiles()) {
    if (await known.handle.isSameEntry(handle)) return { id: known.id, ...described };
  }
  const id = crypto.randomUUID();
  await update<KnownFile[]>('files', (files = []) => [...files, { id, handle }]);
  return { id, ...described };
}

export async function handleOf(file: ProjectFile): Promise<FileSystemFileHandle> {
  const known = (await knownFiles()).find(({ id }) => id === file.id);
  if (!known) throw new InputError(`The browser has forgotten where ${file.name} is.`);
  return known.handle;
}

export async function recentProjects(): Promise<ProjectFile[]> {
  return (await get<ProjectFile[]>('recent')) ?? [];
}

export function addRecentProject(file: ProjectFile): Promise<void> {
  return update<ProjectFile[]>('recent', (files = []) => withLatest(files, file, ({ id }) => id));
}

export function clearRecentProjects(): Promise<void> {
  return set('recent', []);
}

export function rememberExportFolder(file: ProjectFile, directory: FileSystemDirectoryHandle): Promise<void> {
  return set(`export:${file.id}`, directory);
}

export function exportFolderOf(file: ProjectFile): Promise<FileSystemDirectoryHandle | undefined> {
  return get(`export:${file.id}`);
}
