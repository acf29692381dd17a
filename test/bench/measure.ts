import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeProject } from '../../src/core/project/file/write.ts';
import { scatteredProject } from './levels.ts';

export const FRAME_MS = 1000 / 60;

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values) => percentile(values, 0.5);

/** Milliseconds for each of some runs. */
export async function timesOf(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return times;
}

/** Runs a job of jobs.ts in a process of its own, so that its peak memory is its own too. */
export function inOwnProcess(job, options) {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'karst-bench-'));
  const path = join(folder.path, 'level.karst');
  writeFileSync(path, writeProject(scatteredProject(options)));
  const args = ['--expose-gc', new URL('job.ts', import.meta.url).pathname, job, JSON.stringify({ ...options, path })];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 1 << 26 }));
}

export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const megabytes = (value) => `${value.toFixed(0)} MB`;

export function heading(title) {
  console.log(
    `\n## ${title}\n\n| Work | Karst | Beside | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |`,
  );
}

/** `ratio` is Karst's figure against the other, and `target` is `{ least }` or `{ most }`. */
export function row(work, ours, theirs, ratio, { least, most } = {}) {
  const target = least ? `at least ${least}x` : most ? `at most ${most}x` : '';
  const met = target && (ratio < least || ratio > most || Number.isNaN(ratio) ? 'NO' : 'yes');
  console.log(
    `| ${[work, ours, theirs, ratio === undefined ? '' : `${ratio.toFixed(2)}x`, target, met].join(' | ')} |`,
  );
}
