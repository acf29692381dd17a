import { InputError } from '../core/base/errors.ts';
import { checkFileSize } from '../core/project/schema/limits.ts';
import type { ProjectFile } from './host.ts';

const held = new Map<string, File>();

/** For a file that came with no place to save it to, such as one dragged out of an archive. */
export function holdFile(file: File): ProjectFile {
  const id = crypto.randomUUID();
  held.set(id, file);
  return { id, name: file.name, label: file.name, writable: false };
}

export function heldFile({ id }: ProjectFile): File | undefined {
  return held.get(id);
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.name, file.size);
  try {
    return await file.bytes();
  } catch (cause) {
    throw new InputError(`Could not read ${file.name}: it is a folder, or it has been moved or changed.`, { cause });
  }
}
