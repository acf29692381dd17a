import type { Chunks, ExportFolder, FindGame } from '../core/formats/folder/folder.ts';
import type { Whereabouts } from '../core/formats/folder/owner.ts';
import type { Menu } from './menu.ts';

export type { Chunks };

/** A project file that the user chose, dropped or opened before. */
export interface ProjectFile {
  /** The same for the same file, on this computer. */
  id: string;
  name: string;
  /** Its path, where the host knows one. */
  label: string;
  /** False where the host has only the contents, so that saving has to ask for a place. */
  writable: boolean;
}

/** A copy of a project that Karst keeps in its own storage: unsaved work, discarded or not, or what a save replaced. */
export interface Copy {
  id: string;
  kind: 'recovery' | 'discarded' | 'backup';
  name: string;
  /** Milliseconds since 1970. */
  time: number;
  /** When a discarded copy may go, in the same measure. */
  keptUntil?: number;
  file?: ProjectFile;
  /** The version of `file` that a backup holds, or that unsaved work grew from. */
  stamp?: string;
  /** The level that unsaved work was last done on. */
  levelId?: string;
}

export type UnsavedWork = Omit<Copy, 'id' | 'kind' | 'time' | 'keptUntil'>;

export interface FileType {
  description: string;
  /** Without dots. */
  extensions: string[];
}

export type HostFolder = Required<ExportFolder>;

export interface PickedFolder extends HostFolder {
  /** The way there from the project's file, to save in the project. Absent where the host cannot tell. */
  relativePath?: string;
  /** Finds a project's file from here. Absent where the host has no paths. */
  locate?(file: ProjectFile, recorded: string[]): Promise<Whereabouts | undefined>;
  /** Absent where the host cannot look above a folder. */
  findGame?: FindGame;
  /** Has the host keep this as the folder that `savedExportFolder` gives, where a project cannot name it. */
  remember?(file: ProjectFile, format: string): Promise<void>;
  /** For a stand-in that collects files: gives one export its own, to be handed over together. */
  collect?(): Collection;
}

export interface Collection extends HostFolder {
  /** Gives the name of what the user gets. `title` is for several files as one. */
  handOver(title: string): Promise<string>;
}

export interface FollowedFile {
  /** The id of the sheet that follows it. */
  sheet: string;
  path: string;
  /** Changes when the file does. It is empty while the file is missing. */
  stamp: string;
}

/** The files that the open project's sheets follow. The studio names only sheets, and the user chooses each file. */
export interface FollowedFiles {
  pick(sheet: string): Promise<void>;
  forget(sheet: string): Promise<void>;
  list(): Promise<FollowedFile[]>;
  read(sheet: string): Promise<{ name: string; bytes: Uint8Array }>;
}

/** The user's own Godot. The studio never learns or names the program. */
export interface Godot {
  isChosen(): Promise<boolean>;
  /** Asks the user for the program. Gives false if they cancel. */
  choose(): Promise<boolean>;
  /** Asks for a scene, and gives its path within its game. */
  pickScene(): Promise<string | undefined>;
  /** Starts the starter that is in a folder, at the level whose scene has this name. */
  run(folder: PickedFolder, level: string): Promise<void>;
}

/** LDtk projects or Tiled maps that the user gave, of which one is to be imported. */
export interface GivenMaps {
  maps: string[];
  /** A map, or a file that it names. Undefined if there is none. The host asks before leaving the map's folder. */
  read(map: string, path: string): Promise<Uint8Array | undefined>;
}

export interface WindowState {
  title: string;
  /** Closing now could lose something, so the studio must be asked first. */
  edited: boolean;
  file?: ProjectFile;
}

/**
 * The studio's only way to files and to the system. A picker gives undefined when the user cancels.
 * A failure rejects with an InputError that names the file and the cause.
 * Small settings of this computer go in `localStorage`, which both hosts keep.
 */
export interface Host {
  /** Absent in a browser, where the studio draws a menu bar of its own. */
  showMenus?(menus: Menu[]): Promise<void>;

  readClipboard(): Promise<string>;
  writeClipboard(text: string): Promise<void>;

  importFile(type: FileType): Promise<{ name: string; bytes: Uint8Array } | undefined>;
  /** Several files, or all of the type in a folder and the folders within it. None when the user cancels. */
  importFiles(type: FileType, from: 'files' | 'folder'): Promise<File[]>;
  pickMaps(): Promise<GivenMaps | undefined>;
  /** Call it during the drop event. */
  droppedMaps(items: DataTransferItem[]): Promise<GivenMaps>;
  /** Asks where, then writes. Gives what to call the file in a message. */
  exportFile(suggestedName: string, type: FileType, chunks: Chunks): Promise<string | undefined>;

  pickExportFolder(): Promise<PickedFolder | undefined>;
  /**
   * The open project's export folder: `folder` from its file or, where the host has no paths, the one last exported
   * to, if that was in `format`. The user must have agreed to it on this computer; `ask` lets the host ask them now.
   */
  savedExportFolder(
    settings: { folder?: string; format?: string },
    options: { ask: boolean },
  ): Promise<PickedFolder | undefined>;

  /** Absent in a browser. */
  followedFiles?: FollowedFiles;
  /** Absent in a browser. */
  godot?: Godot;

  pickProject(): Promise<ProjectFile | undefined>;
  /** A host with no dialog for it gives the suggested name, as a file that is not `writable`. */
  pickSaveTarget(suggestedName: string): Promise<ProjectFile | undefined>;
  /** Call it during the drop event. */
  droppedProject(item: DataTransferItem): Promise<ProjectFile>;
  /** The stamp stands for these contents. */
  readProject(file: ProjectFile): Promise<{ bytes: Uint8Array; stamp: string }>;
  currentStamp(file: ProjectFile): Promise<string>;
  /** Gives the new stamp, or undefined, with nothing written, if the file no longer has `expectedStamp`. */
  saveProject(file: ProjectFile, chunks: Chunks, expectedStamp?: string): Promise<string | undefined>;
  recentProjects(): Promise<ProjectFile[]>;
  clearRecentProjects(): Promise<void>;

  /** Newest first, without the recovery copies of studios that are still running. */
  copies(): Promise<Copy[]>;
  readCopy(id: string): Promise<Uint8Array>;
  /** It is no longer offered, but is kept for a while. */
  discardCopy(id: string): Promise<void>;
  removeCopy(id: string): Promise<void>;
  keepRecovery(about: UnsavedWork, chunks: Chunks): Promise<void>;
  clearRecovery(): Promise<void>;

  /** Also makes `file` the one that is watched, the newest recent project, and the base of export folders. */
  setWindowState(state: WindowState): Promise<void>;
  /** Starts the host's calls to the studio. Gives the project that it was launched with. */
  connect(listeners: HostListeners): Promise<ProjectFile | undefined>;
}

export interface HostListeners {
  /** A click in a native menu. */
  command(id: string): void;
  /** A second launch, or a double-click on a file. */
  open(file: ProjectFile): void;
  /** The open project's file may have changed. */
  fileTouched(): void;
  /** The user wants to close an edited project. Gives whether they may. */
  mayClose(): Promise<boolean>;
}
