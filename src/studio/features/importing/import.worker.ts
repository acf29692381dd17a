import { expose } from 'comlink';
import { InputError } from '../../../core/base/errors.ts';
import { importProject, type ImportResult } from '../../../core/formats/import-project.ts';
import type { Corrections } from '../../../core/formats/import/importer.ts';
import type { ReadFile } from '../../../core/formats/import/sources.ts';

const jobs = {
  /** The host guards what `read` gives, and asks before it leaves the map's folder. */
  run(map: string, read: ReadFile, corrections: Corrections): Promise<ImportResult> {
    // An error loses its class on the way from the page.
    const readOrRefuse: ReadFile = (path) =>
      Promise.resolve(read(path)).catch((error: Error) => Promise.reject(new InputError(error.message)));
    return importProject(map, readOrRefuse, { ...corrections, allowOutside: true });
  },
};

export type ImportJobs = typeof jobs;

expose(jobs);
