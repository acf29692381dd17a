import type { Clipboard, IpcMain, IpcMainInvokeEvent } from 'electron';
// Stands in for the `electron` module. It has only what Karst uses, and it keeps Electron's rules.
import assert from 'node:assert/strict';
import { browser, BrowserWindow } from './window.ts';

export { app } from './app.ts';
export { Menu } from './menu.ts';
export { guards, protocol, session } from './session.ts';
export { BrowserWindow };

const ipcHandlers = new Map<string, Parameters<IpcMain['handle']>[1]>();

export const ipcMain = {
  handle(channel, handler) {
    assert(!ipcHandlers.has(channel), `Attempted to register a second handler for '${channel}'`);
    ipcHandlers.set(channel, handler);
  },
} satisfies Partial<IpcMain>;

export async function invokeFromPage(channel: string, args: unknown[], senderFrame?: object | null): Promise<unknown> {
  const [window] = BrowserWindow.getAllWindows();
  const frame = senderFrame === undefined ? { url: window?.url, parent: null } : senderFrame;
  const event = { sender: window?.webContents, senderFrame: frame } as unknown as IpcMainInvokeEvent;
  try {
    return structuredClone(await ipcHandlers.get(channel)!(event, ...args));
  } catch (error) {
    throw new Error(`Error invoking remote method '${channel}': ${String(error)}`);
  }
}

export const clipboard = {
  readText: () => browser<string>('readClipboard'),
  writeText: (text) => browser('writeClipboard', text),
} satisfies Partial<Clipboard>;

/** The harness fills this in, as it replaces the real one: see ../in-main.ts. */
export const dialog = {};
