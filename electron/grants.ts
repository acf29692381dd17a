import { basename } from 'node:path';
import { InputError } from '../src/core/base/errors.ts';
import type { ProjectFile } from '../src/host/host.ts';

/** The paths that the user chose, dropped or opened before. The page can name no others. */
const granted = { file: new Set<string>(), folder: new Set<string>() };

export function grantFile(path: string): ProjectFile {
  granted.file.add(path);
  return grantedFile(path);
}

export function grantFolder(path: string): void {
  granted.folder.add(path);
}

export function grantedFile(path: string): ProjectFile {
  checkGranted('file', path);
  return { id: path, name: basename(path), label: path, writable: true };
}

export function checkGranted(kind: keyof typeof granted, path: string): void {
  if (!granted[kind].has(path)) throw new InputError(`Karst has not been given the ${kind} ${path}.`);
}
