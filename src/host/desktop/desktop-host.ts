import { InputError } from '../../core/base/errors.ts';
import { isOfType, MAP_TYPE } from '../file-types.ts';
import { mapsInDrop } from '../given-maps.ts';
import { bytesOf, heldFile, holdFile } from '../held-files.ts';
import type { GivenMaps, Host, PickedFolder, ProjectFile } from '../host.ts';
import { pickFiles } from '../pick-files.ts';
import { stampOf } from '../saving.ts';
import type { Bridge, GrantedFolder } from './bridge.ts';
import { callerOf, upload, valueOf } from './calls.ts';

/** The page's side of the Electron app: main does the work. */
export function desktopHost(bridge: Bridge): Host {
  const call = callerOf(bridge);

  function mapsAt(files: ProjectFile[]): GivenMaps {
    return { maps: files.map(({ id }) => id), read: (map, path) => call('readNamedFile', map, path) };
  }

  function folderFor(granted: GrantedFolder | undefined): PickedFolder | undefined {
    if (!granted) return undefined;
    const { path, relativePath } = granted;
    return {
      label: path,
      relativePath,
      read: (name) => call('readInFolder', path, name),
      write: (name, chunks) => upload(call, chunks, (id) => call('writeInFolder', id, path, name)),
      swap: (name, expected, bytes) => call('swapInFolder', path, name, expected ?? null, bytes),
      locate: (file, recorded) => call('locateProject', path, file.id, recorded),
      findGame: (scenes) => call('findGame', path, scenes),
    };
  }

  return {
    showMenus: (menus) => call('showMenus', menus),
    readClipboard: () => call('readClipboard'),
    writeClipboard: (text) => call('writeClipboard', text),

    importFile: (type) => call('importFile', type),
    importFiles: pickFiles,
    async pickMaps() {
      const file = await call('pickMap');
      return file && mapsAt([file]);
    },
    async droppedMaps(items) {
      const maps = items.map((item) => item.getAsFile()!).filter(({ name }) => isOfType(name, MAP_TYPE));
      if (maps.length === 0) return mapsInDrop(items);
      const granted = await Promise.all(maps.map(async (file) => valueOf(await bridge.dropped(file))));
      if (granted.includes(undefined)) throw new InputError('Karst imports a map only from a file on this computer.');
      return mapsAt(granted as ProjectFile[]);
    },
    exportFile: (name, type, chunks) => upload(call, chunks, (id) => call('exportFile', id, name, type)),
    pickExportFolder: async () => folderFor(await call('pickExportFolder')),
    savedExportFolder: async ({ folder }, { ask }) =>
      folder === undefined ? undefined : folderFor(await call('savedExportFolder', folder, ask)),

    godot: {
      isChosen: () => call('hasGodot'),
      choose: () => call('chooseGodot'),
      pickScene: () => call('pickGodotScene'),
      run: (folder, level) => call('runInGodot', folder.label, level),
    },

    followedFiles: {
      pick: (sheet) => call('pickFollowedFile', sheet),
      forget: (sheet) => call('forgetFollowedFile', sheet),
      list: () => call('listFollowedFiles'),
      read: (sheet) => call('readFollowedFile', sheet),
    },

    pickProject: () => call('pickProject'),
    pickSaveTarget: (name) => call('pickSaveTarget', name),
    async droppedProject(item) {
      const file = item.getAsFile()!;
      return valueOf(await bridge.dropped(file)) ?? holdFile(file);
    },
    async readProject(file) {
      const held = heldFile(file);
      if (!held) return call('readProject', file.id);
      const bytes = await bytesOf(held);
      return { bytes, stamp: await stampOf(bytes) };
    },
    currentStamp: (file) => call('currentStamp', file.id),
    saveProject: (file, chunks, stamp) => upload(call, chunks, (id) => call('saveProject', id, file.id, stamp ?? null)),
    recentProjects: () => call('recentProjects'),
    clearRecentProjects: () => call('clearRecentProjects'),

    copies: () => call('copies'),
    readCopy: (id) => call('readCopy', id),
    removeCopy: (id) => call('removeCopy', id),
    discardCopy: (id) => call('discardCopy', id),
    keepRecovery: ({ file, ...about }, chunks) =>
      upload(call, chunks, (id) => call('keepRecovery', id, { ...about, path: file?.id })),
    clearRecovery: () => call('clearRecovery'),

    setWindowState({ title, edited, file }) {
      document.title = title;
      return call('setWindowState', { title, edited, path: file?.id });
    },
    connect(listeners) {
      bridge.subscribe((event) => {
        if (event.type === 'command') listeners.command(event.id);
        if (event.type === 'open') listeners.open(event.file);
        if (event.type === 'file-touched') listeners.fileTouched();
        if (event.type === 'close-requested') void listeners.mayClose().then((answer) => call('answerClose', answer));
      });
      return call('connect');
    },
  };
}
