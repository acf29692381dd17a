import { basename } from 'node:path';
import { decodeProject } from '../../core/project/file/decode.ts';
import { readInputFile } from '../../host/node/input-file.ts';
import { printNote } from '../output/terminal.ts';
import { runDesktopApp } from './desktop.ts';
import { serveStudio } from './serve.ts';

/** A file that the studio would refuse is refused here, with an exit status. */
async function checkedFile(path: string | undefined): Promise<File | undefined> {
  if (path === undefined) return undefined;
  const bytes = await readInputFile(path);
  decodeProject(path, bytes);
  return new File([bytes as Uint8Array<ArrayBuffer>], basename(path));
}

export async function openStudio(project: string | undefined, options: { sandbox: boolean }): Promise<void> {
  const file = await checkedFile(project);
  const obstacle = await runDesktopApp(project, options);
  if (!obstacle) return;
  printNote(`Serving the browser studio instead of the app, because ${obstacle}.`);
  console.log(`Karst is at ${await serveStudio(file)}`);
}

export async function openInBrowser(project: string | undefined, { port }: { port?: number }): Promise<void> {
  console.log(`Karst is at ${await serveStudio(await checkedFile(project), port)}`);
}
