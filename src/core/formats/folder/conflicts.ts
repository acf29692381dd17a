import { InputError } from '../../base/errors.ts';

const CONFLICT_REASONS = {
  foreign: 'was not written by Karst',
  changed: 'was changed after Karst wrote it',
  taken: 'was exported from another project',
  shared: 'is also used by another project',
};

/** A file in the way. */
export interface Conflict {
  name: string;
  reason: keyof typeof CONFLICT_REASONS;
  /** The name of the other project. */
  owner?: string;
  /** The way to that project's file from the folder, where it is known. */
  path?: string;
}

export function describeConflict({ name, reason, owner, path }: Conflict): string {
  const other = `${owner === undefined ? '' : `, “${owner}”`}${path === undefined ? '' : ` (${path})`}`;
  return `${name} ${CONFLICT_REASONS[reason]}${other}`;
}

export class ConflictError extends InputError {
  readonly conflicts: Conflict[];

  constructor(folder: string, conflicts: Conflict[]) {
    super(
      `Nothing was exported, because in ${folder}:\n${conflicts.map((conflict) => `  ${describeConflict(conflict)}`).join('\n')}`,
    );
    this.conflicts = conflicts;
  }
}
