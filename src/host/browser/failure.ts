import { InputError } from '../../core/base/errors.ts';

const CAUSES: Record<string, string> = {
  NotFoundError: 'the file, its folder or its drive is not there',
  NotAllowedError: 'the browser was not given permission',
  SecurityError: 'the browser needs your permission again, so please try once more',
  NoModificationAllowedError: 'it is read-only, or another program has it locked',
  QuotaExceededError: "the disk, or the browser's share of it, is full",
  TypeMismatchError: 'it is a folder',
};

/** Runs `work`, turning the browser's errors into words that name the file. Other errors pass through. */
export async function explained<T>(verb: string, name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const cause = error instanceof DOMException && CAUSES[error.name];
    throw cause ? new InputError(`Could not ${verb} ${name}: ${cause}.`, { cause: error }) : error;
  }
}

async function unless<T>(errorName: string, work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof DOMException && error.name === errorName) return undefined;
    throw error;
  }
}

export const unlessCancelled = <T>(picker: Promise<T>): Promise<T | undefined> => unless('AbortError', picker);
export const unlessMissing = <T>(work: Promise<T>): Promise<T | undefined> => unless('NotFoundError', work);
