import { get, set, setMany, update } from 'idb-keyval';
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

export function rememberExport(file: ProjectFile, directory: FileSystemDirectoryHandle, format: string): Promise<void> {
  return setMany([
    [`export:${file.id}`, directory],
    [`export-format:${file.id}`, format],
  ]);
}

/** Gives none for another format, as when the project was not saved after that export. */
export async function lastExportFolder(
  file: ProjectFile,
  format?: string,
): Promise<FileSystemDirectoryHandle | undefined> {
  const exportedAs = (await get<string>(`export-format:${file.id}`)) ?? format;
  return exportedAs === format ? get(`export:${file.id}`) : undefined;
}
