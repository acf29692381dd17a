// Times one job and prints what it cost. Memory is the peak above what the process held before the first run.
import { JOBS } from './jobs.ts';
import { median, timesOf } from './measure.ts';

const { runs = 3, ...options } = JSON.parse(process.argv[3]);
const { work, describe } = await JOBS[process.argv[2]](options);

globalThis.gc();
const before = process.memoryUsage.rss();
let result;
const [first] = await timesOf(1, async () => (result = await work()));
const peak = process.resourceUsage().maxRSS * 1024;
const times = await timesOf(runs, work);
const costs = {
  first,
  time: runs > 0 ? median(times) : first,
  peak: peak / 2 ** 20,
  memory: (peak - before) / 2 ** 20,
};
console.log(JSON.stringify({ ...costs, result: describe?.(result) }));
