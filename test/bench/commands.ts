import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { writeProject } from '../../src/core/project/file/write.ts';
import { pngRows } from '../support/png-rows.ts';
import { findProgram } from '../support/programs.ts';
import { scatteredProject } from './levels.ts';
import { heading, median, ms, row, timesOf } from './measure.ts';

const ROOT = join(import.meta.dirname, '../..');
const KARST = join(ROOT, 'out/cli/karst.js');

function sizeRow(name, path) {
  const png = readFileSync(path);
  const zlib = deflateSync(pngRows(png), { level: 6 });
  const size = ({ length }) => `${Math.round(length / 1000)} kB`;
  row(name, size(png), `zlib level 6: ${size(zlib)}`, png.length / zlib.length, { most: 1.2 });
}

export async function benchCommands() {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'karst-bench-'));
  const options = { cwd: folder.path, stdio: 'pipe', env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' } };
  const run = (program, ...args) => execFileSync(program, args, options);
  const time = async (runs, ...command) => median(await timesOf(runs, () => run(...command)));
  const exportTo = (out, project, format, ...more) =>
    run(process.execPath, KARST, 'export', project, '--format', format, '--out', out, ...more);
  // Into a new folder each time, since an export skips the files that it finds unchanged.
  let exports = 0;
  const exported = async (runs, ...what) => median(await timesOf(runs, () => exportTo(`out-${++exports}`, ...what)));

  heading('The command line, whole process');
  const node = await time(21, process.execPath, '-e', '0');
  const version = await time(21, process.execPath, KARST, '--version');
  row('karst --version', ms(version), `node -e 0: ${ms(node)}`, version / node, { most: 2 });
  for (const format of ['tmj', 'json']) {
    const small = await exported(21, join(ROOT, 'test/fixtures/minimal.karst'), format);
    row(`A small export to ${format}`, ms(small), `node -e 0: ${ms(node)}`, small / node, { most: 6 });
  }
  for (const look of ['stone', 'ink', 'tiles']) {
    exportTo(look, join(ROOT, 'resources/examples/grotto.karst'), 'png', '--look', look);
    sizeRow(`The grotto's PNG in ${look}`, join(folder.path, look, 'Grotto.png'));
  }
  if (!findProgram('tiled')) return console.log('\nTiled is not installed, so the comparison with it was skipped.');

  for (const roughness of [0, 0.5]) {
    writeFileSync(
      join(folder.path, 'large.karst'),
      writeProject(scatteredProject({ side: 1024, count: 10_000, roughness })),
    );
    const map = `tmj-${roughness}/Bench.tmj`;
    exportTo(dirname(map), 'large.karst', 'tmj');
    const level = `10,000 shapes at roughness ${roughness}`;
    const png = await exported(3, 'large.karst', 'png', '--scale', '4');
    const rasterizer = await time(3, 'tmxrasterizer', '--tilesize', '4', map, 'tiled.png');
    row(`${level} to png`, ms(png), `tmxrasterizer: ${ms(rasterizer)}`, rasterizer / png, { least: 2 });
    sizeRow('The size of that PNG', join(folder.path, `out-${exports}/Bench.png`));
    const tmx = await exported(7, 'large.karst', 'tmx');
    const tiled = await time(7, 'tiled', '--export-map', 'tmx', map, 'tiled.tmx');
    row(`${level} to tmx`, ms(tmx), `tiled --export-map: ${ms(tiled)}`, tiled / tmx, { least: 1 });
  }
}
