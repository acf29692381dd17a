import { expose } from 'comlink';
import { decodeProject } from '../../../core/project/file/decode.ts';
import type { ReadProject } from '../../../core/project/file/parse.ts';
import { shapeBatches, withoutShapes, type ShapeBatch } from '../../workers/shape-batches.ts';

let batches: Iterator<ShapeBatch, undefined>;

const jobs = {
  decodeWithoutShapes(fileName: string, bytes: Uint8Array): ReadProject {
    const { project, ...sentences } = decodeProject(fileName, bytes);
    batches = shapeBatches(project);
    return { project: withoutShapes(project), ...sentences };
  },
  nextShapes: (): ShapeBatch | undefined => batches.next().value,
};

export type DecodeJobs = typeof jobs;

expose(jobs);
