import { fileOpen, supported as hasFileSystemAccess, type FileWithHandle } from 'browser-fs-access';
import { InputError } from '../../core/base/errors.ts';
import { PROJECT_TYPE } from '../file-types.ts';
import { mapsInDrop, pickFolderOfMaps } from '../given-maps.ts';
import { bytesOf, heldFile, holdFile } from '../held-files.ts';
import type { FileType, Host, PickedFolder, ProjectFile, WindowState } from '../host.ts';
import { pickFiles } from '../pick-files.ts';
import { discardCopy, keptCopies, saveWithBackup, stampOf, type FileOnDisk } from '../saving.ts';
import { browserCopyStore } from './copy-store.ts';
import { download, DOWNLOADS } from './downloads.ts';
import { explained, unlessCancelled, unlessMissing } from './failure.ts';
import { folderOf, readHandle, writeHandle } from './handles.ts';
import * as known from './known-files.ts';
import { launchedFile } from './launch.ts';

const WATCH_INTERVAL_MS = 1000;
const READ_WRITE = { mode: 'readwrite' } as const;

const dotted = (type: FileType): `.${string}`[] => type.extensions.map((extension) => `.${extension}` as const);

function pickFile(type: FileType): Promise<FileWithHandle | undefined> {
  const options = { description: type.description, extensions: dotted(type), mimeTypes: ['application/x-karst'] };
  return unlessCancelled(fileOpen(options));
}

function pickNewFile(suggestedName: string, type: FileType): Promise<FileSystemFileHandle | undefined> {
  const types = [{ description: type.description, accept: { 'application/x-karst': dotted(type) } }];
  return unlessCancelled(showSaveFilePicker({ suggestedName, types }));
}

async function permittedHandle(file: ProjectFile, mode: FileSystemPermissionMode): Promise<FileSystemFileHandle> {
  const handle = await known.handleOf(file);
  await handle.requestPermission({ mode });
  return handle;
}

function exportFolderOf(directory: FileSystemDirectoryHandle): PickedFolder {
  return { ...folderOf(directory), remember: (file, format) => known.rememberExport(file, directory, format) };
}

function readProject(file: ProjectFile): ReturnType<Host['readProject']> {
  return explained('read', file.name, async () => {
    const held = heldFile(file);
    const bytes = await (held ? bytesOf(held) : readHandle(await permittedHandle(file, 'read')));
    return { bytes, stamp: await stampOf(bytes) };
  });
}

/** The studio as static files. Where the File System Access API is missing, files are uploaded and downloaded. */
export function browserHost(): Host {
  const copies = browserCopyStore();
  const recoveryId = crypto.randomUUID();
  let state: WindowState | undefined;

  async function modifiedTime(): Promise<number | undefined> {
    return state?.file && (await (await known.handleOf(state.file)).getFile()).lastModified;
  }

  return {
    readClipboard: () =>
      navigator.clipboard.readText().catch((cause: unknown) => {
        throw new InputError('The browser did not let Karst read the clipboard.', { cause });
      }),
    writeClipboard: (text) => explained('write to', 'the clipboard', () => navigator.clipboard.writeText(text)),

    async importFile(type) {
      const file = await pickFile(type);
      return file && { name: file.name, bytes: await bytesOf(file) };
    },
    importFiles: pickFiles,
    pickMaps: pickFolderOfMaps,
    droppedMaps: mapsInDrop,
    async exportFile(name, type, chunks) {
      if (!hasFileSystemAccess) return download(name, chunks).then(() => name);
      const handle = await pickNewFile(name, type);
      if (handle) await explained('write', handle.name, () => writeHandle(handle, chunks));
      return handle?.name;
    },
    async pickExportFolder() {
      if (!hasFileSystemAccess) return DOWNLOADS;
      const directory = await unlessCancelled(showDirectoryPicker({ id: 'export', ...READ_WRITE }));
      return directory && exportFolderOf(directory);
    },
    async savedExportFolder({ format }, { ask }) {
      const directory = state?.file && (await known.lastExportFolder(state.file, format));
      if (!directory) return undefined;
      const permission = await (ask ? directory.requestPermission(READ_WRITE) : directory.queryPermission(READ_WRITE));
      return permission === 'granted' ? exportFolderOf(directory) : undefined;
    },

    async pickProject() {
      const file = await pickFile(PROJECT_TYPE);
      return file && (file.handle ? known.projectFileOf(file.handle as FileSystemFileHandle) : holdFile(file));
    },
    async pickSaveTarget(name) {
      if (!hasFileSystemAccess) return { id: name, name, label: name, writable: false };
      const handle = await pickNewFile(name, PROJECT_TYPE);
      return handle && known.projectFileOf(handle);
    },
    async droppedProject(item) {
      const file = item.getAsFile()!;
      const handle = hasFileSystemAccess ? await item.getAsFileSystemHandle() : undefined;
      return handle instanceof FileSystemFileHandle ? known.projectFileOf(handle) : holdFile(file);
    },
    readProject,
    currentStamp: async (file) => (await readProject(file)).stamp,
    saveProject: (file, chunks, expectedStamp) =>
      explained('write', file.name, async () => {
        const handle = file.writable ? await permittedHandle(file, 'readwrite') : undefined;
        const disk: FileOnDisk = {
          read: async () => handle && unlessMissing(readHandle(handle)),
          write: (bytes, beforeSwap) => (handle ? writeHandle(handle, bytes, beforeSwap) : download(file.name, bytes)),
        };
        return saveWithBackup({ file, disk, copies }, chunks, expectedStamp);
      }),
    recentProjects: known.recentProjects,
    clearRecentProjects: known.clearRecentProjects,

    async copies() {
      const { held = [] } = await navigator.locks.query();
      return (await keptCopies(copies)).filter(({ id }) => !held.some(({ name }) => name === id));
    },
    readCopy: (id) => copies.read(id),
    discardCopy: (id) => discardCopy(copies, id),
    removeCopy: (id) => copies.remove(id),
    keepRecovery: (about, chunks) =>
      copies.write({ ...about, id: recoveryId, kind: 'recovery', time: Date.now() }, chunks),
    clearRecovery: () => copies.remove(recoveryId),

    async setWindowState(next) {
      const isNewFile = next.file?.id !== state?.file?.id;
      state = next;
      document.title = next.title;
      if (next.file && isNewFile) await known.addRecentProject(next.file);
    },
    async connect(listeners) {
      // Held until the tab ends, which tells other tabs that this recovery copy has not been abandoned.
      void navigator.locks.request(recoveryId, () => new Promise(() => {}));
      addEventListener('beforeunload', (event) => {
        if (state?.edited) event.preventDefault();
      });
      let lastSeen: number | undefined;
      setInterval(async () => {
        const time = await modifiedTime().catch(() => undefined);
        if (time !== lastSeen) listeners.fileTouched();
        lastSeen = time;
      }, WATCH_INTERVAL_MS);
      const launched = await launchedFile();
      return launched && holdFile(launched);
    },
  };
}
