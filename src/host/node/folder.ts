import { lstat, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../core/base/errors.ts';
import type { HostFolder } from '../host.ts';
import { explained, unlessMissing } from './failure.ts';
import { swapIfUnchanged } from './swap.ts';
import { writeAtomically } from './write-atomically.ts';

/** The folder is created by the first write. Nothing outside it is read or written, by a name or through a link. */
export function folderAt(path: string): HostFolder {
  async function inside(name: string): Promise<string> {
    if (/^\.{0,2}$|[/\\:\0]/.test(name)) throw new InputError(`“${name}” is not a plain file name.`);
    const file = join(path, name);
    const found = await explained('open', file, () => unlessMissing(lstat(file)));
    if (found && !found.isFile()) {
      throw new InputError(`${file} is a link, a folder or a device, so Karst leaves it alone. Move it and try again.`);
    }
    return file;
  }

  async function toWrite(name: string): Promise<string> {
    const file = await inside(name);
    await explained('create', path, () => mkdir(path, { recursive: true }));
    return file;
  }

  return {
    label: path,
    async read(name) {
      const file = await inside(name);
      return explained('read', file, () => unlessMissing(readFile(file)));
    },
    write: async (name, chunks) => writeAtomically(await toWrite(name), chunks),
    swap: async (name, expected, bytes) => swapIfUnchanged(await toWrite(name), expected, bytes),
  };
}
