// Prints each budget beside its baseline, as Markdown. `npm run bench -- bake edit` runs only those parts.
import { availableParallelism, cpus } from 'node:os';
import { benchBake } from './bake.ts';
import { benchChecks } from './checks.ts';
import { benchCommands } from './commands.ts';
import { benchDressing } from './dressing.ts';
import { benchEdit } from './edit.ts';
import { benchScaling } from './scaling.ts';
import { benchFrames } from './studio-frames.ts';
import { benchWaits } from './studio-waits.ts';
import { benchTiles } from './tiles.ts';

const PARTS = {
  bake: benchBake,
  edit: benchEdit,
  tiles: benchTiles,
  dressing: benchDressing,
  commands: benchCommands,
  checks: benchChecks,
  scaling: benchScaling,
  frames: benchFrames,
  waits: benchWaits,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0].model} (${process.arch})`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
