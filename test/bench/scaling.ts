import { EXPORT_FORMATS } from 'karst-studio';
import { heading, inOwnProcess, megabytes, ms, row } from './measure.ts';

const SIZES = [
  { side: 1024, count: 10_000, runs: 1 },
  { side: 324, count: 1000, runs: 3 },
];

/** Less than this is lost in the heap's own steps. */
const LEAST_MEGABYTES = 8;

function compare(work, job, options = {}) {
  const [large, small] = SIZES.map((size) => inOwnProcess(job, { ...size, roughness: 0.5, seed: 3, ...options }));
  const growth = Math.max(large.time / small.time, large.memory / Math.max(LEAST_MEGABYTES, small.memory));
  const cost = ({ time, memory }) => `${ms(time)}, +${megabytes(memory)}`;
  row(work, cost(large), cost(small), growth, { most: 13 });
}

export function benchScaling() {
  heading('The library at 1024x1024 with 10,000 rough shapes, beside a tenth of that (the worse of time and memory)');
  compare('Open', 'open');
  compare('Save', 'save');
  compare('Bake and check', 'check');
  compare('Bake and mesh', 'mesh');
  for (const { id: format } of EXPORT_FORMATS)
    compare(`Export ${format}`, 'export', { settings: { format, scale: 4 } });
  compare('Export godot, smooth', 'export', { settings: { format: 'godot', style: 'smooth' }, runs: 0 });
  compare('Generate a cave', 'cave');
  compare('Generate a city, 10,000 pixels wide', 'city');
  compare('Generate a tower, 1,000 floors', 'tower');
}
