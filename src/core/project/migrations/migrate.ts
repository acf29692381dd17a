import type { Fields } from '../schema/walk.ts';
import { fromFormat1 } from './from-format-1.ts';

/**
 * By the format that it reads. Each makes the next format of it, in place, and gives what to tell the user. The file
 * has not been validated yet, so a migration passes over whatever has the wrong form.
 */
export const MIGRATIONS: ReadonlyMap<unknown, (file: Fields) => string[]> = new Map([[1, fromFormat1]]);

/** Brings a file's JSON to today's format, in place. Gives what to tell the user. */
export function migrate(file: Fields): string[] {
  const notes: string[] = [];
  for (let step; (step = MIGRATIONS.get(file.version)); file.version = Number(file.version) + 1) {
    notes.push(...step(file));
  }
  return notes;
}
