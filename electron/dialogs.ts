import { app, dialog, type FileFilter } from 'electron';
import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import type { FileType } from '../src/host/host.ts';
import { remember, remembered } from './remembered.ts';
import { openProjectPath, studioWindow } from './window.ts';

/** Electron's dialogs would otherwise open in Downloads every time. */
function startFolder(): string {
  const project = openProjectPath();
  const folders = [project && dirname(project), remembered().dialogFolder];
  return folders.find((folder) => folder && existsSync(folder)) ?? app.getPath('documents');
}

function filtersFor({ description, extensions }: FileType): FileFilter[] {
  return [{ name: description, extensions }];
}

export async function askForFile(type: FileType): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(studioWindow(), {
    defaultPath: startFolder(),
    filters: [...filtersFor(type), { name: 'All files', extensions: ['*'] }],
    properties: ['openFile'],
  });
  if (filePaths[0]) await remember({ dialogFolder: dirname(filePaths[0]) });
  return filePaths[0];
}

export async function askForProgram(title: string): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(studioWindow(), {
    title,
    message: title,
    defaultPath: startFolder(),
    properties: ['openFile'],
  });
  return filePaths[0];
}

export async function askForFolder(): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(studioWindow(), {
    title: 'Choose the export folder',
    defaultPath: startFolder(),
    properties: ['openDirectory', 'createDirectory'],
  });
  return filePaths[0];
}

export async function askWhereToSave(suggestedName: string, type: FileType): Promise<string | undefined> {
  let defaultPath = join(startFolder(), suggestedName.replaceAll(/[/\\:*?"<>|\p{Cc}]/gu, '_'));
  for (;;) {
    const { filePath } = await dialog.showSaveDialog(studioWindow(), {
      defaultPath,
      filters: filtersFor(type),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (!filePath) return undefined;
    await remember({ dialogFolder: dirname(filePath) });
    if (type.extensions.includes(extname(filePath).slice(1).toLowerCase())) return filePath;
    // Linux dialogs add no extension, so they have not asked about the name that will really be written.
    defaultPath = `${filePath}.${type.extensions[0]}`;
    if (!existsSync(defaultPath)) return defaultPath;
    const question = `${basename(defaultPath)} already exists. Replace it?`;
    if (await confirm(question, `It is in ${dirname(defaultPath)}.`, 'Replace')) return defaultPath;
  }
}

export async function confirm(message: string, detail: string, action: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(studioWindow(), {
    type: 'question',
    message,
    detail,
    buttons: [action, 'Cancel'],
    defaultId: 1,
    cancelId: 1,
    noLink: true,
  });
  return response === 0;
}
