// Does the Electron binary's job: `node run.ts <app folder> [arguments]` runs the app's built main.
import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import { app, becomeReady, cancellable } from './app.ts';
import { openChannel, type Port } from './channel.ts';
import * as electron from './electron.ts';
import { handleRequest } from './session.ts';
import { BrowserWindow, connectBrowser } from './window.ts';

const LOAD_TIMEOUT_MS = 20_000;
const OPEN_FILE = '--open-file=';

const window = () => BrowserWindow.getAllWindows()[0];

connectBrowser(
  openChannel(process as unknown as Port, {
    evaluate: (source: string, argument: unknown) => runInThisContext(`(${source})`)(electron, argument),
    invoke: electron.invokeFromPage,
    request: (path: string) => handleRequest(new URL(path, window()!.url).href),
    emitOnContents: (name: string, ...args: unknown[]) => window()?.webContents.emit(name, {}, ...args),
    secondInstance: (data: unknown) => app.emit('second-instance', {}, [], process.cwd(), data),
  }),
);
process.on('disconnect', () => process.exit(1));

registerHooks({
  resolve: (specifier, context, next) =>
    next(specifier === 'electron' ? import.meta.url.replace('run.ts', 'electron.ts') : specifier, context),
});
process.argv.splice(1, 1);
Object.assign(process, { defaultApp: true });

const appFolder = process.argv[1]!;
const { main } = JSON.parse(readFileSync(join(appFolder, 'package.json'), 'utf8')) as { main: string };
const hung = setTimeout(() => {
  throw new Error('Main never finished loading. Electron gets ready only after it has, so it cannot await that.');
}, LOAD_TIMEOUT_MS);
await import(pathToFileURL(join(appFolder, main)).href);
clearTimeout(hung);
// As macOS does when a double-click on a file starts the app.
const opened = process.argv.find((word) => word.startsWith(OPEN_FILE));
if (opened) app.emit('open-file', cancellable(), opened.slice(OPEN_FILE.length));
becomeReady();
