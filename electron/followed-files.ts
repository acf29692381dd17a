// A project file names no path for a sheet. Only main knows them, each from a dialog that it showed the user.
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { InputError } from '../src/core/base/errors.ts';
import { SHEET_TYPE } from '../src/host/file-types.ts';
import type { FollowedFile } from '../src/host/host.ts';
import { readInputFile } from '../src/host/node/input-file.ts';
import { destinationOf } from '../src/host/node/locate.ts';
import { askForFile } from './dialogs.ts';
import { remember, remembered } from './remembered.ts';
import { openProjectPath } from './window.ts';

async function openProject(): Promise<string | undefined> {
  const path = openProjectPath();
  return path && destinationOf(path);
}

function setFollowed(project: string, sheet: string, path?: string): Promise<void> {
  const others = remembered().followedFiles.filter((each) => each.project !== project || each.sheet !== sheet);
  return remember({ followedFiles: path ? [...others, { project, sheet, path }] : others });
}

export async function pickFollowedFile(sheet: string): Promise<void> {
  const project = await openProject();
  if (!project) throw new InputError('Save the project first: a file is followed for one project.');
  const path = await askForFile(SHEET_TYPE);
  if (path) await setFollowed(project, sheet, path);
}

export async function forgetFollowedFile(sheet: string): Promise<void> {
  const project = await openProject();
  if (project) await setFollowed(project, sheet);
}

export async function listFollowedFiles(): Promise<FollowedFile[]> {
  const project = await openProject();
  const followed = remembered().followedFiles.filter((each) => each.project === project);
  return Promise.all(
    followed.map(async ({ sheet, path }) => {
      const found = await stat(path).catch(() => undefined);
      return { sheet, path, stamp: found ? `${found.mtimeMs} ${found.size}` : '' };
    }),
  );
}

export async function readFollowedFile(sheet: string): Promise<{ name: string; bytes: Uint8Array }> {
  const file = (await listFollowedFiles()).find((each) => each.sheet === sheet);
  if (!file) throw new InputError('Karst has not been given a file for that sheet.');
  return { name: basename(file.path), bytes: await readInputFile(file.path) };
}
