import { transfer } from 'comlink';
import { decodeProject } from '../../../core/project/file/decode.ts';
import type { ReadProject } from '../../../core/project/file/parse.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { jobWorker, runOnce } from '../../workers/job-worker.ts';
import { Mirror } from '../../workers/mirror.ts';
import type { DecodeJobs } from './decode.worker.ts';

/** A smaller file is read within a frame, which is less than a worker takes to start. */
const WORTH_A_WORKER = 200_000;

/** `decodeProject`, without holding up the window. It may take `bytes` away from the caller. */
export async function decode(fileName: string, bytes: Uint8Array): Promise<ReadProject> {
  if (bytes.length < WORTH_A_WORKER) return decodeProject(fileName, bytes);
  const worker = new Worker(new URL('./decode.worker.ts', import.meta.url), { type: 'module' });
  return runOnce(jobWorker<DecodeJobs>(worker), async (jobs) => {
    const sentences = await jobs.decode(fileName, transfer(bytes, [bytes.buffer as ArrayBuffer]));
    const mirror = new Mirror<Project>();
    for (let parcel; (parcel = await jobs.nextParcel());) mirror.take(parcel);
    return { ...sentences, project: mirror.value };
  });
}
