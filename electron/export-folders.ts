import { basename, dirname, resolve } from 'node:path';
import type { GrantedFolder } from '../src/host/desktop/bridge.ts';
import { destinationOf, isRelativeWay, wayTo } from '../src/host/node/locate.ts';
import { askForFolder, confirm } from './dialogs.ts';
import { grantFolder } from './grants.ts';
import { remember, remembered } from './remembered.ts';
import { openProjectPath } from './window.ts';

function agree(project: string, folder: string): Promise<void> {
  return remember({ exportFolders: [...remembered().exportFolders, { project, folder }] });
}

function isAgreed(project: string, folder: string): boolean {
  return remembered().exportFolders.some((pair) => pair.project === project && pair.folder === folder);
}

export async function pickExportFolder(): Promise<GrantedFolder | undefined> {
  const picked = await askForFolder();
  if (!picked) return undefined;
  const path = await destinationOf(picked);
  grantFolder(path);
  const openPath = openProjectPath();
  if (!openPath) return { path };
  const project = await destinationOf(openPath);
  if (!isAgreed(project, path)) await agree(project, path);
  return { path, relativePath: wayTo(dirname(project), path) };
}

/** `relativePath` comes from the project file, which anyone may have written. So main itself asks the user. */
export async function savedExportFolder(relativePath: string, ask: boolean): Promise<GrantedFolder | undefined> {
  const openPath = openProjectPath();
  if (!openPath || !isRelativeWay(relativePath)) return undefined;
  const project = await destinationOf(openPath);
  const path = await destinationOf(resolve(dirname(project), relativePath));
  if (!isAgreed(project, path)) {
    const question = `Let ${basename(project)} export to this folder?`;
    const detail = `${path}\n\nThe project file names this folder. You are asked once on this computer.`;
    if (!ask || !(await confirm(question, detail, 'Export Here'))) return undefined;
    await agree(project, path);
  }
  grantFolder(path);
  return { path, relativePath };
}
