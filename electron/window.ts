import { app, BrowserWindow, dialog, Menu, type ContextMenuParams } from 'electron';
import { unwatchFile, watchFile } from 'node:fs';
import { join } from 'node:path';
import { CHANNELS, type MainEvent } from '../src/host/desktop/bridge.ts';
import type { ProjectFile, WindowState } from '../src/host/host.ts';
import { grantFile } from './grants.ts';
import { PAGE_URL } from './page.ts';
import { abortUploads } from './uploads.ts';

const WATCH_INTERVAL_MS = 500;
const CRASH_LOOP_MS = 30_000;
const MOST_RESTARTS = 3;

let window: BrowserWindow | undefined;
let state: WindowState = { title: 'Karst', edited: false };
let isConnected = false;
let isClosing = false;
let waitingToOpen: ProjectFile | undefined;
let crashTimes: number[] = [];

export function studioWindow(): BrowserWindow {
  if (!window) throw new Error('There is no window yet.');
  return window;
}

export function openProjectPath(): string | undefined {
  return state.file?.id;
}

export function send(event: MainEvent): void {
  if (window && !window.isDestroyed()) window.webContents.send(CHANNELS.event, event);
}

export function createWindow(): void {
  window = new BrowserWindow({
    title: state.title,
    width: 1440,
    height: 900,
    minWidth: 900,
    minHeight: 560,
    backgroundColor: '#15171c',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // A hidden window must still write its recovery copy on time.
      backgroundThrottling: false,
    },
  });
  const { webContents } = window;
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => event.preventDefault());
  webContents.on('preload-error', (_event, _path, error) => {
    dialog.showErrorBox('Karst could not start', `Its installation seems damaged: ${error.message}`);
    app.exit(1);
  });
  webContents.on('context-menu', (_event, clicked) => showTextMenu(clicked));
  webContents.on('render-process-gone', restartPage);
  window.on('unresponsive', () => void offerRestart());
  window.on('close', (event) => {
    if (isClosing || !state.edited) return;
    event.preventDefault();
    // The question is asked inside the window.
    bringForward();
    send({ type: 'close-requested' });
  });
  void window.loadURL(PAGE_URL.href);
}

/** Electron has no menu of its own for a right click. It tells of one only where the page shows none either. */
function showTextMenu({ isEditable, editFlags: { canCut, canCopy, canPaste } }: ContextMenuParams): void {
  if (!isEditable && !canCopy) return;
  Menu.buildFromTemplate([
    { role: 'cut', enabled: canCut },
    { role: 'copy', enabled: canCopy },
    { role: 'paste', enabled: canPaste },
  ]).popup({ window });
}

/** The app ends with its one window, so closing it also finishes a quit that the question held up. */
export function answerClose(mayClose: boolean): void {
  isClosing = mayClose;
  if (mayClose) studioWindow().close();
}

function bringForward(): void {
  if (!window || window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
}

/** Brings the window forward. A project waits until the page is there to take it. */
export function requestOpen(path: string | undefined): void {
  bringForward();
  if (!path) return;
  if (isConnected) send({ type: 'open', file: grantFile(path) });
  else waitingToOpen = grantFile(path);
}

export function connectPage(): ProjectFile | undefined {
  const file = waitingToOpen;
  waitingToOpen = undefined;
  isConnected = true;
  return file;
}

export function setWindowState(next: WindowState): void {
  const [before, after] = [state.file?.id, next.file?.id];
  state = next;
  studioWindow().setTitle(next.title);
  studioWindow().setDocumentEdited(next.edited);
  studioWindow().setRepresentedFilename(after ?? '');
  if (before === after) return;
  if (before) unwatchFile(before);
  if (after) followFile(after);
}

function followFile(path: string): void {
  const tellPage = (): void => send({ type: 'file-touched' });
  // Polling sees a file that git or a sync client swaps for another, and works on network drives.
  watchFile(path, { interval: WATCH_INTERVAL_MS }, tellPage);
  // It may have changed between the page reading it and the first poll.
  setTimeout(tellPage, WATCH_INTERVAL_MS);
}

/** The new page opens the same project and offers the recovery copy. */
function restartPage(): void {
  if (isClosing || studioWindow().isDestroyed()) return;
  crashTimes = [...crashTimes.filter((time) => Date.now() - time < CRASH_LOOP_MS), Date.now()];
  if (crashTimes.length > MOST_RESTARTS) {
    dialog.showErrorBox('Karst keeps crashing', 'Any unsaved work is kept, and will be offered at the next start.');
    return app.exit(1);
  }
  // A project that has just crashed the page twice would do so for ever.
  waitingToOpen = crashTimes.length === 1 ? state.file : undefined;
  isConnected = false;
  abortUploads();
  setWindowState({ title: 'Karst', edited: false });
  void studioWindow().loadURL(PAGE_URL.href);
}

async function offerRestart(): Promise<void> {
  const answered = new AbortController();
  studioWindow().once('responsive', () => answered.abort());
  const { response } = await dialog.showMessageBox(studioWindow(), {
    type: 'warning',
    message: 'Karst is not responding.',
    detail: 'If you restart it, your unsaved work will be offered back.',
    buttons: ['Wait', 'Restart'],
    cancelId: 0,
    signal: answered.signal,
  });
  if (response === 1) studioWindow().webContents.forcefullyCrashRenderer();
}
