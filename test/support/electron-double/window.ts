import type { BrowserWindowConstructorOptions, WebContents } from 'electron';
import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import type { MainEvent } from '../../../src/host/desktop/bridge.ts';
import { app, assertReady, cancellable, openWindows } from './app.ts';
import type { Ask } from './channel.ts';

/** Asks the test's process, which shows the window as a page in Chromium. */
export let browser: Ask;

export function connectBrowser(ask: Ask): void {
  browser = ask;
}

export class BrowserWindow
  extends EventEmitter
  implements Partial<Omit<Electron.BrowserWindow, keyof EventEmitter | 'webContents'>>
{
  static getAllWindows = () => [...openWindows] as BrowserWindow[];

  url = '';
  title = '';
  openHandler: Parameters<WebContents['setWindowOpenHandler']>[0] | undefined;
  #isMinimized = false;
  readonly #preload: string | undefined;
  readonly #contents = Object.assign(new EventEmitter(), {
    send: (channel, ...args) => {
      const asks = (args[0] as MainEvent).type === 'close-requested';
      assert(!asks || !this.#isMinimized, 'Nobody can answer a question in a minimised window');
      void browser('send', channel, structuredClone(args));
    },
    setWindowOpenHandler: (handler) => void (this.openHandler = handler),
    forcefullyCrashRenderer: () => void browser('crash'),
  } satisfies Partial<WebContents>);

  constructor({ webPreferences = {} }: BrowserWindowConstructorOptions) {
    super();
    assertReady('BrowserWindow');
    const { sandbox = true, contextIsolation = true, nodeIntegration, webSecurity = true, preload } = webPreferences;
    assert(sandbox && contextIsolation && webSecurity && !nodeIntegration, 'The double has only sandboxed windows');
    assert(openWindows.size === 0, 'The double has only one window');
    this.#preload = preload;
    openWindows.add(this);
  }

  get webContents() {
    this.#assertAlive();
    return this.#contents;
  }

  #assertAlive(): void {
    assert(!this.isDestroyed(), 'Object has been destroyed');
  }

  loadURL(url: string): Promise<void> {
    this.url = url;
    return browser('load', this.#preload);
  }

  close(): void {
    const event = cancellable();
    this.emit('close', event);
    if (event.defaultPrevented) return;
    openWindows.delete(this);
    this.emit('closed');
    if (!app.emit('window-all-closed')) app.quit();
  }

  isDestroyed = () => !openWindows.has(this);
  isMinimized = () => this.#isMinimized;
  minimize = () => void (this.#isMinimized = true);
  getTitle = () => this.title;
  setTitle = (title: string) => void (this.#assertAlive(), (this.title = title));
  restore = () => void (this.#assertAlive(), (this.#isMinimized = false));
  show = () => this.#assertAlive();
  setDocumentEdited = () => this.#assertAlive();
  setRepresentedFilename = () => this.#assertAlive();
}
