import { expose } from 'comlink';
import { decodeProject } from '../../../core/project/file/decode.ts';
import type { ReadProject } from '../../../core/project/file/parse.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { Sender, type Parcel } from '../../workers/mirror.ts';

let parcels: Iterator<Parcel, undefined>;

const jobs = {
  /** The project itself follows in parcels. */
  decode(fileName: string, bytes: Uint8Array): Omit<ReadProject, 'project'> {
    const { project, ...sentences } = decodeProject(fileName, bytes);
    parcels = new Sender<Project>().parcelsTo(project);
    return sentences;
  },
  nextParcel: (): Parcel | undefined => parcels.next().value,
};

export type DecodeJobs = typeof jobs;

expose(jobs);
