import { InputError } from '../../core/base/errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'the file, its folder or its drive is not there',
  ENOTDIR: 'part of its path is a file, not a folder',
  EEXIST: 'part of its path is a file, not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EPERM: 'it is read-only, or another program has it locked',
  EBUSY: 'another program has it locked',
  EROFS: 'the drive is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  EFBIG: 'the file is too large for this drive',
  EPIPE: 'the program that was reading it has stopped',
  EIO: 'the drive failed or was removed',
  ENODEV: 'the drive was removed',
  ESTALE: 'the network drive went away',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its symbolic links go round in a circle',
};

function isSystemError(error: unknown): error is Error & { code: string } {
  return error instanceof Error && 'syscall' in error && 'code' in error;
}

/** Runs `work`, turning the system's errors into words that name the file. Other errors pass through. */
export async function explained<T>(verb: string, path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new InputError(`Could not ${verb} ${path}: ${CAUSES[error.code] ?? error.message}.`, { cause: error });
  }
}

export async function unlessMissing<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (isSystemError(error) && error.code === 'ENOENT') return undefined;
    throw error;
  }
}
