import type { App } from 'electron';
import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const userData = process.argv.find((word) => word.startsWith('--user-data-dir='))!.split('=')[1]!;
const ready = Promise.withResolvers<void>();
let isReady = false;

export const openWindows = new Set<{ close(): void }>();

export function cancellable() {
  const event = { defaultPrevented: false, preventDefault: () => void (event.defaultPrevented = true) };
  return event;
}

export function assertReady(what: string): void {
  assert(isReady, `${what} cannot be used before the app is ready`);
}

export function becomeReady(): void {
  isReady = true;
  app.emit('ready');
  ready.resolve();
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export const app = Object.assign(new EventEmitter(), {
  isPackaged: false,
  isReady: () => isReady,
  whenReady: () => ready.promise,
  setName: () => assert(!isReady, 'The name decides the userData folder, so it must be set before the app is ready'),
  getPath: (name) => (name === 'userData' ? userData : join(userData, name)),
  addRecentDocument() {},
  clearRecentDocuments() {},
  requestSingleInstanceLock(additionalData) {
    const lock = join(userData, 'SingletonLock');
    if (existsSync(lock) && isRunning(Number(readFileSync(lock, 'utf8')))) {
      process.send!({ secondInstance: additionalData ?? null });
      return false;
    }
    writeFileSync(lock, String(process.pid));
    return true;
  },
  quit() {
    for (const window of openWindows) window.close();
    if (openWindows.size === 0) app.exit(0);
  },
  exit: (status) => void setImmediate(() => process.exit(status)),
} satisfies Partial<App>);
