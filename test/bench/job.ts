// Times one job and prints what it cost. `memory` is what its first run added to the process at the peak.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { JOBS } from './jobs.ts';

const { runs = 3, ...options } = JSON.parse(process.argv[3]);
const { work, describe } = await JOBS[process.argv[2]](options);

function peakMegabytes() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS / 1024;
  // On Linux, maxRSS starts at the parent's.
  return /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1] / 1024;
}

async function timed() {
  const start = performance.now();
  const result = await work();
  return { time: performance.now() - start, result };
}

globalThis.gc();
// Freed pages go back to the system a little later. Linux can then forget the peak of getting ready.
await setTimeout(200);
const readyPeak = peakMegabytes();
if (process.platform === 'linux') writeFileSync('/proc/self/clear_refs', '5');
const before = peakMegabytes();
const first = await timed();
const peak = peakMegabytes();
const times = [];
for (let run = 0; run < runs; run++) times.push((await timed()).time);

console.log(
  JSON.stringify({
    first: first.time,
    time: times.toSorted((a, b) => a - b)[runs >> 1] ?? first.time,
    peak: Math.max(peak, readyPeak),
    memory: peak - before,
    result: describe?.(first.result),
  }),
);
