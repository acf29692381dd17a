import { spawn, spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  globSync,
  readdirSync,
  readFileSync,
  renameSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { EXPORT_FORMATS, exportProject, writeProject } from '../../src/core/index.ts';
import { scratchFolder } from '../support/scratch.ts';
import { codeBlocks } from '../support/snippets.ts';
import { AWKWARD, projectOf } from './caves.ts';

const KARST = resolve('out/cli/karst.js');
const words = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));

function workshop(project = AWKWARD) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'p.karst'), writeProject(project));
  return {
    cwd,
    karst: (line, node = [], env = {}) =>
      spawnSync(process.execPath, [...node, KARST, ...words(line)], {
        cwd,
        env: { ...process.env, ...env },
        encoding: 'utf8',
      }),
    start: (line) => {
      const child = spawn(process.execPath, [KARST, ...words(line)], { cwd });
      onTestFinished(() => void child.kill('SIGKILL'));
      return child;
    },
  };
}

test("an export is quiet in a pipe, shows progress on a terminal, and has the library's bytes", async () => {
  const { cwd, karst } = workshop();
  expect(karst('export p.karst --format godot --style smooth --level ring --out a/b')).toMatchObject({
    status: 0,
    stdout: '',
    stderr: '',
  });
  const { files } = await exportProject(AWKWARD, { format: 'godot', style: 'smooth', level: 'Ring' });
  expect(readdirSync(join(cwd, 'a/b')).sort()).toEqual(['.karst-export', 'Ring.picture.png', 'Ring.tscn']);
  for (const { name, bytes } of files) expect(readFileSync(join(cwd, 'a/b', name)).equals(bytes)).toBe(true);

  const terminal = ['--import', 'data:text/javascript,Object.assign(process.stderr,{isTTY:true,columns:80})'];
  expect(karst('export p.karst -f json -o a', terminal).stderr).toMatch(/50% Corner\.json.*wrote +Ring\.json/s);
  expect(karst('--version').stdout).toBe(`${manifest.version}\n`);
  const { stdout } = karst('export --help');
  for (const { id, summary } of EXPORT_FORMATS) expect(stdout).toMatch(new RegExp(`^  ${id} .*${summary}`, 'm'));
});

test('bad input and bad usage exit with 2, name the cause and write nothing', () => {
  const { cwd, karst } = workshop();
  writeFileSync(join(cwd, 'cut.karst'), '{"format": "karst", "lev');
  writeFileSync(join(cwd, 'Ring.json'), 'mine');
  const cases = {
    'export p.karst -f bmp -o out': /'bmp' is invalid.*tmj/,
    'export p.karst -f tmj': /--out/,
    'export p.karst -f png -o out --scale 0': /--scale.*above 0/,
    'export p.karst -f tmj -o out --level Nowhere': /p\.karst.*“Nowhere”.*“Ring”/,
    'export p.karst -f ldtk -o out --style smooth': /no polygons/,
    'export none.karst -f tmj -o out --watch': /none\.karst.*not there/,
    'export cut.karst -f tmj -o out': /cut\.karst/,
    'export p.karst -f tmj -o cut.karst': /cut\.karst.*not a folder/,
    'export p.karst -f json -o .': /Ring\.json was not written by Karst\nAdd --force/,
  };
  for (const [line, stderr] of Object.entries(cases))
    expect(karst(line), line).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(stderr) });
  expect(readdirSync(cwd).sort()).toEqual(['Ring.json', 'cut.karst', 'p.karst']);
  expect(karst('export p.karst -f json -o . --force --grid')).toMatchObject({
    status: 0,
    stderr: 'note: --grid has no effect on json.\n',
  });
});

test('compiled code is kept for the next run, and an export is the same with it, without it, or with it damaged', () => {
  const { cwd, karst } = workshop();
  const cache = scratchFolder();
  const kept = () => globSync(join(cache, '*/*'));
  function exported(out, env = { NODE_COMPILE_CACHE: cache }) {
    expect(karst(`export p.karst -f tmj -l Ring -o ${out}`, [], env)).toMatchObject({ status: 0, stderr: '' });
    return readFileSync(join(cwd, out, '.karst-export'), 'utf8');
  }
  const first = exported('first');
  expect(kept()).not.toEqual([]);
  expect(exported('second')).toBe(first);

  for (const file of kept()) truncateSync(file, 30);
  expect(exported('damaged')).toBe(first);
  expect(exported('off', { NODE_DISABLE_COMPILE_CACHE: '1' })).toBe(first);
  expect(exported('blocked', { NODE_COMPILE_CACHE: join(cwd, 'p.karst') })).toBe(first);
});

test('--watch follows saves, and outlives a broken one', async () => {
  const named = (name) => projectOf([{ name }]);
  const { cwd, start } = workshop(named('First'));
  let stderr = '';
  start('export p.karst -f csv -o out --watch').stderr.on('data', (text) => (stderr += text));
  await expect.poll(() => existsSync(join(cwd, 'out/First.csv'))).toBe(true);
  writeFileSync(join(cwd, 'p.karst'), '{');
  await expect.poll(() => stderr).toContain('error: p.karst');
  writeFileSync(join(cwd, 'saved'), writeProject(named('Second')));
  renameSync(join(cwd, 'saved'), join(cwd, 'p.karst'));
  await expect.poll(() => stderr).toContain('First.csv is left over');
  expect(existsSync(join(cwd, 'out/Second.csv'))).toBe(true);
});

test.each(['exporting', 'command-line', 'godot', 'phaser', 'tiled', 'ldtk', 'generators', '3d'])(
  'the commands in docs/%s.md work',
  (page) => {
    const { cwd, karst } = workshop();
    copyFileSync('resources/examples/grotto.karst', join(cwd, 'grotto.karst'));
    const lines = codeBlocks(`${page}.md`).flatMap(({ language, code }) =>
      language === 'sh' ? code.trim().split('\n') : [],
    );
    expect(lines).not.toEqual([]);
    for (const line of lines) expect(karst(line.replace(/^karst /, '')), line).toMatchObject({ status: 0 });
  },
);
