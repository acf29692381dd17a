import { clipboard } from 'electron';
import { basename } from 'node:path';
import type { Calls } from '../src/host/desktop/bridge.ts';
import { MAP_TYPE, PROJECT_TYPE } from '../src/host/file-types.ts';
import type { HostFolder, ProjectFile } from '../src/host/host.ts';
import { folderAt } from '../src/host/node/folder.ts';
import { gameFinder } from '../src/host/node/godot-game.ts';
import { readInputFile } from '../src/host/node/input-file.ts';
import { locateProject } from '../src/host/node/locate.ts';
import { writeAtomically } from '../src/host/node/write-atomically.ts';
import { discardCopy } from '../src/host/saving.ts';
import { askForFile, askWhereToSave } from './dialogs.ts';
import { pickExportFolder, savedExportFolder } from './export-folders.ts';
import * as followedFiles from './followed-files.ts';
import { chooseGodot, hasGodot, pickGodotScene, runInGodot } from './godot.ts';
import { checkGranted, grantedFile, grantFile } from './grants.ts';
import { showMenus } from './menu.ts';
import { readNamedFile } from './named-files.ts';
import * as projects from './projects.ts';
import { endUpload, receive, sendChunk } from './uploads.ts';
import { answerClose, connectPage, setWindowState } from './window.ts';

type Handlers = {
  [Name in keyof Calls]: (
    ...args: Parameters<Calls[Name]>
  ) => ReturnType<Calls[Name]> | Promise<ReturnType<Calls[Name]>>;
};

function grantedFolder(path: string): HostFolder {
  checkGranted('folder', path);
  return folderAt(path);
}

export const grantIfAny = (path?: string): ProjectFile | undefined => (path ? grantFile(path) : undefined);
const grantedIfAny = (path?: string): ProjectFile | undefined => (path ? grantedFile(path) : undefined);

export const HANDLERS: Handlers = {
  connect() {
    projects.startRecovery();
    return connectPage();
  },
  async setWindowState({ title, edited, path }) {
    setWindowState({ title, edited, file: grantedIfAny(path) });
    if (path) await projects.addRecentProject(path);
  },
  answerClose,
  showMenus,
  readClipboard: () => clipboard.readText(),
  writeClipboard: (text) => clipboard.writeText(text),

  sendChunk,
  endUpload,

  async importFile(type) {
    const path = await askForFile(type);
    return path ? { name: basename(path), bytes: await readInputFile(path) } : undefined;
  },
  pickMap: async () => grantIfAny(await askForFile(MAP_TYPE)),
  readNamedFile,
  exportFile: (upload, suggestedName, type) =>
    receive(upload, async (chunks) => {
      const path = await askWhereToSave(suggestedName, type);
      if (path) await writeAtomically(path, chunks);
      return path;
    }),
  pickExportFolder,
  savedExportFolder,
  readInFolder: (folder, name) => grantedFolder(folder).read(name),
  writeInFolder: (upload, folder, name) => receive(upload, (chunks) => grantedFolder(folder).write(name, chunks)),
  swapInFolder: (folder, name, expected, bytes) => grantedFolder(folder).swap(name, expected ?? undefined, bytes),
  locateProject: (folder, path, recorded) => locateProject(grantedFolder(folder).label, grantedFile(path).id, recorded),
  findGame: (folder, scenes) => gameFinder(grantedFolder(folder).label)(scenes),

  hasGodot,
  chooseGodot,
  pickGodotScene,
  runInGodot: (folder, level) => runInGodot(grantedFolder(folder).label, level),

  ...followedFiles,

  pickProject: async () => grantIfAny(await askForFile(PROJECT_TYPE)),
  pickSaveTarget: async (suggestedName) => grantIfAny(await askWhereToSave(suggestedName, PROJECT_TYPE)),
  readProject: projects.readProject,
  currentStamp: async (path) => (await projects.readProject(path)).stamp,
  saveProject: (upload, path, stamp) =>
    receive(upload, (chunks) => projects.saveProject(path, chunks, stamp ?? undefined)),
  recentProjects: projects.recentProjects,
  clearRecentProjects: projects.clearRecentProjects,

  copies: projects.listCopies,
  readCopy: (id) => projects.copyStore().read(id),
  discardCopy: (id) => discardCopy(projects.copyStore(), id),
  removeCopy: (id) => projects.copyStore().remove(id),
  keepRecovery: (upload, { path, ...about }) =>
    receive(upload, (chunks) => projects.keepRecovery({ ...about, file: grantedIfAny(path) }, chunks)),
  clearRecovery: projects.clearRecovery,
};
