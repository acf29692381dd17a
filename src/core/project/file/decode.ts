import { InputError } from '../../base/errors.ts';
import { checkFileSize } from '../schema/limits.ts';
import { readProject, type ReadProject } from './parse.ts';

/** Reads a project file's bytes. A refusal starts with the file's name. */
export function decodeProject(fileName: string, bytes: Uint8Array): ReadProject {
  checkFileSize(fileName, bytes.length);
  try {
    return readProject(decodeText(bytes));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${fileName}: ${error.message}`) : error;
  }
}

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(
      'It is not UTF-8 text: it is another kind of file, was cut short, or was saved in another encoding.',
    );
  }
}
