import { heading, inOwnProcess, megabytes, ms, row } from './measure.ts';

const LEVEL = { side: 512, count: 2400 };
const cost = ({ time, peak }) => `${ms(time)}, ${megabytes(peak)}`;

function expectSameCave(ours, theirs) {
  const [ourTiles, theirTiles] = [ours, theirs].map(({ tiles }) => Uint8Array.fromBase64(tiles));
  const alike = ourTiles.filter((tile, at) => tile === theirTiles[at]).length / ourTiles.length;
  const areaGap = Math.abs(ours.area / theirs.area - 1);
  if (alike < 0.99 || areaGap > 0.005)
    throw new Error(`The caves differ: ${alike} of tiles alike, area off by ${areaGap}.`);
  return `${(100 * alike).toFixed(2)}% of tiles are alike, and the open areas are within ${(100 * areaGap).toFixed(2)}%.`;
}

export function benchBake() {
  heading('A full bake, beside a canvas and d3-contour');
  const baseline = inOwnProcess('baseline', { ...LEVEL, runs: 9 });
  const smooth = inOwnProcess('bake', { ...LEVEL, runs: 25 });
  const rough = inOwnProcess('bake', { ...LEVEL, runs: 25, roughness: 0.5 });
  const brush = inOwnProcess('bake', { ...LEVEL, runs: 25, roughness: 0.7, smoothing: 1 });
  const painted = inOwnProcess('bake', { ...LEVEL, runs: 25, painted: true });
  row('512x512, 2,400 shapes', cost(smooth), cost(baseline), baseline.time / smooth.time, { least: 10 });
  row('The same at roughness 0.5', cost(rough), cost(baseline), baseline.time / rough.time, { least: 5 });
  row('The same with the default brush', cost(brush), cost(baseline), baseline.time / brush.time, { least: 5 });
  row('A third of the plain shapes in six materials', cost(painted), cost(smooth), painted.time / smooth.time, {
    most: 1.6,
  });
  row('The first bake in a process', ms(smooth.first), ms(baseline.first), baseline.first / smooth.first);
  for (const only of ['ellipses', 'strokes', 'lassos']) {
    const ours = inOwnProcess('bake', { ...LEVEL, only, runs: 25 });
    const theirs = inOwnProcess('baseline', { ...LEVEL, only });
    expectSameCave(ours.result, theirs.result);
    row(`2,400 ${only} and nothing else`, cost(ours), cost(theirs), theirs.time / ours.time);
  }

  const tenfold = inOwnProcess('bake', { side: 1619, count: 24_000, runs: 7 });
  row('Ten times the area and shapes: time', ms(tenfold.time), ms(smooth.time), tenfold.time / smooth.time, {
    most: 13,
  });
  row('The same: memory', megabytes(tenfold.memory), megabytes(smooth.memory), tenfold.memory / smooth.memory, {
    most: 13,
  });
  const largest = inOwnProcess('bake', { side: 4096, count: 200_000, roughness: 0.5, runs: 0 });
  row('4096x4096, 200,000 rough shapes', cost(largest), '1024 MB', largest.peak / 1024, { most: 1 });
  row('4096x4096, 10 shapes', cost(inOwnProcess('bake', { side: 4096, count: 10, roughness: 0.5 })));
  console.log(`\nBoth sides gave the same cave: ${expectSameCave(smooth.result, baseline.result)}`);
}
