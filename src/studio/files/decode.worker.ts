import { expose } from 'comlink';
import { decodeProject } from '../../core/project/decode.ts';

const jobs = { decodeProject };

export type DecodeJobs = typeof jobs;

expose(jobs);
