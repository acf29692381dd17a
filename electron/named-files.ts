// The files that an LDtk project or a Tiled map names. Main decides what may be read, whatever the page asks for.
import { realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { InputError } from '../src/core/base/errors.ts';
import { isOfType, MAP_PARTS_TYPE, MAP_TYPE } from '../src/host/file-types.ts';
import { explained, unlessMissing } from '../src/host/node/failure.ts';
import { readInputFile } from '../src/host/node/input-file.ts';
import { confirm } from './dialogs.ts';
import { checkGranted } from './grants.ts';

/** By map, the folders outside its own that the user has let it read from. */
const allowed = new Map<string, string[]>();

function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

async function askToLeave(map: string, path: string): Promise<void> {
  const [folders, folder] = [allowed.get(map) ?? [], dirname(path)];
  if (folders.includes(folder)) return;
  const question = `${basename(map)} names a file outside its folder. Read it?`;
  if (!(await confirm(question, `It is ${path}. Karst will also read what else it names in ${folder}.`, 'Read')))
    throw new InputError(`${map}: It needs ${path}, which is outside its folder and was not read.`);
  allowed.set(map, [...folders, folder]);
}

export async function readNamedFile(map: string, named: string): Promise<Uint8Array | undefined> {
  checkGranted('file', map);
  const path = resolve(dirname(map), named);
  const refusal = new InputError(`${map}: Karst does not read ${path} for an import.`);
  // Windows would connect to a share just to look for the file.
  const isOtherShare = path.startsWith('\\\\') && !isWithin(path, dirname(map));
  if (!isOfType(map, MAP_TYPE) || !isOfType(path, MAP_PARTS_TYPE) || isOtherShare) throw refusal;
  if (path === map) return readInputFile(map);
  const real = await explained('read', path, () => unlessMissing(realpath(path)));
  if (real === undefined) return undefined;
  if (!isOfType(real, MAP_PARTS_TYPE)) throw refusal;
  if (!isWithin(real, await realpath(dirname(map)))) await askToLeave(map, real);
  return readInputFile(real);
}
