import { join } from 'node:path';

/** Other people's files, which are kept beside the project. Tests that read them are skipped where they are missing. */
export const SAMPLES = join(import.meta.dirname, '../../../shared/samples');
