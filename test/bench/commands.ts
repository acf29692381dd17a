import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeProject } from '../../src/core/project/file/write.ts';
import { findProgram } from '../support/programs.ts';
import { scatteredProject } from './levels.ts';
import { heading, median, ms, row, timesOf } from './measure.ts';

const ROOT = join(import.meta.dirname, '../..');
const KARST = join(ROOT, 'out/cli/karst.js');

export async function benchCommands() {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'karst-bench-'));
  const options = { cwd: folder.path, stdio: 'pipe', env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' } };
  const time = async (runs, program, ...args) =>
    median(await timesOf(runs, () => execFileSync(program, args, options)));
  const karst = (runs, ...args) => time(runs, process.execPath, KARST, ...args);
  const exported = (runs, project, format, ...more) =>
    karst(runs, 'export', project, '--format', format, '--out', format, '--force', ...more);

  heading('The command line, whole process');
  const node = await time(21, process.execPath, '-e', '0');
  const version = await karst(21, '--version');
  row('karst --version', ms(version), `node -e 0: ${ms(node)}`, version / node, { most: 2 });
  for (const format of ['tmj', 'json']) {
    const small = await exported(21, join(ROOT, 'test/fixtures/minimal.karst'), format);
    row(`A small export to ${format}`, ms(small), `node -e 0: ${ms(node)}`, small / node, { most: 3 });
  }
  if (!findProgram('tiled')) return console.log('\nTiled is not installed, so the comparison with it was skipped.');

  for (const roughness of [0, 0.5]) {
    writeFileSync(
      join(folder.path, 'large.karst'),
      writeProject(scatteredProject({ side: 1024, count: 10_000, roughness })),
    );
    await exported(1, 'large.karst', 'tmj');
    const level = `10,000 shapes at roughness ${roughness}`;
    const png = await exported(3, 'large.karst', 'png', '--scale', '4');
    const rasterizer = await time(3, 'tmxrasterizer', '--tilesize', '4', 'tmj/Bench.tmj', 'tiled.png');
    row(`${level} to png`, ms(png), `tmxrasterizer: ${ms(rasterizer)}`, rasterizer / png, { least: 2 });
    const tmx = await exported(7, 'large.karst', 'tmx');
    const tiled = await time(7, 'tiled', '--export-map', 'tmx', 'tmj/Bench.tmj', 'tiled.tmx');
    row(`${level} to tmx`, ms(tmx), `tiled --export-map: ${ms(tiled)}`, tiled / tmx, { least: 1 });
  }
}
