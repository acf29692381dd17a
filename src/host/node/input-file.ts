import { readFile, stat } from 'node:fs/promises';
import { InputError } from '../../core/base/errors.ts';
import { checkFileSize } from '../../core/project/schema/limits.ts';
import { explained } from './failure.ts';

/** Refuses a file past the size limit, or an endless device, before reading any of it. */
export function readInputFile(path: string): Promise<Uint8Array> {
  return explained('read', path, async () => {
    const found = await stat(path);
    if (!found.isFile()) {
      throw new InputError(`Could not read ${path}: it is ${found.isDirectory() ? 'a folder' : 'not a regular file'}.`);
    }
    checkFileSize(path, found.size);
    return readFile(path);
  });
}
