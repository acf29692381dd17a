export * from '../workers/job-worker.ts';
