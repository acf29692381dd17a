import { realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep, win32 } from 'node:path';
import type { Whereabouts } from '../../core/formats/folder/owner.ts';
import { explained, unlessMissing } from './failure.ts';

/** Where a path really leads, even if its last parts are yet to be made. */
export async function destinationOf(path: string): Promise<string> {
  const real = await explained('open', path, () => unlessMissing(realpath(path)));
  if (real || dirname(path) === path) return real ?? path;
  return join(await destinationOf(dirname(path)), basename(path));
}

/** The way from a folder to a path, as any system reads it. There is none to another Windows drive. */
export function wayTo(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  return isAbsolute(way) ? undefined : way.replaceAll(sep, '/') || '.';
}

/** For a way that anyone may have written. Merely looking at \\server\share would reach the network. */
export function isRelativeWay(way: string): boolean {
  return !win32.parse(way).root && !way.includes('\0');
}

/** Where a project is from an export folder, and which of the paths in that folder's record are other files. */
export async function locateProject(
  folderPath: string,
  projectPath: string,
  recorded: string[],
): Promise<Whereabouts | undefined> {
  const folder = await destinationOf(resolve(folderPath));
  // A project that is piped in is nowhere.
  const project = await unlessMissing(realpath(projectPath));
  const path = project && wayTo(folder, project);
  if (!path) return undefined;
  // What cannot be looked at may well be there.
  const isOther = (way: string): Promise<boolean> =>
    unlessMissing(realpath(resolve(folder, way))).then(
      (real) => real !== undefined && real !== project,
      () => true,
    );
  const others: string[] = [];
  for (const way of recorded) if (!isRelativeWay(way) || (await isOther(way))) others.push(way);
  return { path, others };
}
