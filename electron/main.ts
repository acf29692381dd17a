import { app, dialog, Menu } from 'electron';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod';
import { answerCalls } from './ipc.ts';
import { registerScheme, servePage } from './page.ts';
import { createWindow, requestOpen } from './window.ts';

const launchSchema = z.object({ project: z.string().optional() });

function projectArgument(): string | undefined {
  // Run as `electron <app>`, the app's own path comes before the user's arguments.
  const argument = process.argv.filter((word) => !word.startsWith('-'))[process.defaultApp ? 2 : 1];
  return argument && (argument.startsWith('file://') ? fileURLToPath(argument) : resolve(argument));
}

/** An AppImage's launcher turns the sandbox off, unasked, on a system that restricts it. */
async function mayRun(): Promise<boolean> {
  if (!app.isPackaged || !process.argv.includes('--no-sandbox')) return true;
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: 'Karst was started without its sandbox.',
    detail:
      'The sandbox keeps a harmful project or picture away from your other files. An AppImage cannot have it on some systems, such as Ubuntu 24.04: install the .deb there.',
    buttons: ['Quit', 'Run without the sandbox'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}

function start(project: string | undefined): void {
  registerScheme();
  // The default menu has Reload, which would drop unsaved work.
  Menu.setApplicationMenu(null);
  requestOpen(project);
  // macOS sends this even before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    requestOpen(path);
  });
  // The event's own argv is reordered and relative to another folder.
  app.on('second-instance', (_event, _argv, _folder, data) => requestOpen(launchSchema.safeParse(data).data?.project));
  app.on('window-all-closed', () => app.quit());
  // Awaiting this at the top level would hang: the app gets ready only once this module has finished.
  void app.whenReady().then(async () => {
    if (!(await mayRun())) return app.quit();
    servePage();
    answerCalls();
    createWindow();
  });
}

app.setName('Karst');
const project = projectArgument();
if (app.requestSingleInstanceLock(project ? { project } : {})) start(project);
else app.quit();
