import type { Whereabouts } from '../../core/formats/folder/owner.ts';
import type { Copy, FileType, FollowedFile, ProjectFile, UnsavedWork } from '../host.ts';
import type { Menu } from '../menu.ts';

export interface GrantedFolder {
  path: string;
  relativePath?: string;
}

/**
 * What the page may ask of main. Only JSON values and Uint8Array cross. Files go by their path, which main accepts
 * only if it handed that path out. An `upload` names the bytes that follow by `sendChunk`, until `endUpload`.
 */
export interface Calls {
  connect(): ProjectFile | undefined;
  setWindowState(state: { title: string; edited: boolean; path?: string }): void;
  answerClose(mayClose: boolean): void;
  showMenus(menus: Menu[]): void;
  readClipboard(): string;
  writeClipboard(text: string): void;

  sendChunk(upload: string, bytes: Uint8Array): void;
  endUpload(upload: string, complete: boolean): void;

  importFile(type: FileType): { name: string; bytes: Uint8Array } | undefined;
  pickMap(): ProjectFile | undefined;
  readNamedFile(map: string, path: string): Uint8Array | undefined;
  exportFile(upload: string, suggestedName: string, type: FileType): string | undefined;
  pickExportFolder(): GrantedFolder | undefined;
  savedExportFolder(relativePath: string, ask: boolean): GrantedFolder | undefined;
  readInFolder(folder: string, name: string): Uint8Array | undefined;
  writeInFolder(upload: string, folder: string, name: string): void;
  swapInFolder(folder: string, name: string, expected: Uint8Array | null, bytes: Uint8Array): boolean;
  locateProject(folder: string, path: string, recorded: string[]): Whereabouts | undefined;
  findGame(folder: string, scenes: string[]): { lacking: string[] } | undefined;

  hasGodot(): boolean;
  chooseGodot(): boolean;
  pickGodotScene(): string | undefined;
  runInGodot(folder: string, level: string): void;

  pickFollowedFile(sheet: string): void;
  forgetFollowedFile(sheet: string): void;
  listFollowedFiles(): FollowedFile[];
  readFollowedFile(sheet: string): { name: string; bytes: Uint8Array };

  pickProject(): ProjectFile | undefined;
  pickSaveTarget(suggestedName: string): ProjectFile | undefined;
  readProject(path: string): { bytes: Uint8Array; stamp: string };
  currentStamp(path: string): string;
  saveProject(upload: string, path: string, expectedStamp: string | null): string | undefined;
  recentProjects(): ProjectFile[];
  clearRecentProjects(): void;

  copies(): Copy[];
  readCopy(id: string): Uint8Array;
  discardCopy(id: string): void;
  removeCopy(id: string): void;
  keepRecovery(upload: string, about: Omit<UnsavedWork, 'file'> & { path?: string }): void;
  clearRecovery(): void;
}

export type MainEvent =
  | { type: 'command'; id: string }
  | { type: 'open'; file: ProjectFile }
  | { type: 'file-touched' }
  | { type: 'close-requested' };

/** A thrown error would reach the page wrapped in Electron's own words. */
export type Reply<T> = { ok: true; value: T } | { ok: false; message: string };

export interface Bridge {
  call<Name extends keyof Calls>(name: Name, args: Parameters<Calls[Name]>): Promise<Reply<ReturnType<Calls[Name]>>>;
  /** Apart from `call`, so that only a File that the user really dropped can grant its path. */
  dropped(file: File): Promise<Reply<ProjectFile | undefined>>;
  subscribe(listener: (event: MainEvent) => void): () => void;
}

export const CHANNELS = { call: 'karst:call', dropped: 'karst:dropped', event: 'karst:event' } as const;
