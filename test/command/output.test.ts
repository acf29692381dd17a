import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { karst } from '../generators/support.ts';
import { fixturePath } from '../project/fixtures.ts';
import { ROOT } from '../support/driver.ts';
import { scratchFolder } from '../support/scratch.ts';

const KARST = join(ROOT, 'out/cli/karst.js');
const PROJECT = fixturePath('minimal.karst');
const isLinux = process.platform === 'linux';

const inShell = (line) =>
  spawnSync('sh', ['-c', `karst() { "$NODE" "$KARST" "$@"; }; ${line}`], {
    cwd: scratchFolder(),
    env: { NODE: process.execPath, KARST, PROJECT, NODE_DISABLE_COMPILE_CACHE: '1' },
    encoding: 'utf8',
    timeout: 60_000,
  });

test.skipIf(!isLinux).for([
  ['karst check "$PROJECT" --json > /dev/full', 'the disk is full'],
  ['karst --help > /dev/full', 'the disk is full'],
  ['karst web --port 0 > /dev/full', 'the disk is full'],
  ['ulimit -f 1; karst cave --seed a --width 40 --height 40 > cave.karst', 'the file is too large for this drive'],
])('%s gives one line and exits with 2', ([line, cause]) => {
  expect(inShell(line)).toMatchObject({ status: 2, stderr: `error: Could not write to standard output: ${cause}.\n` });
});

test.skipIf(!isLinux)('so does a closed pipe, and an error that cannot be printed keeps its status', async () => {
  const child = spawn(process.execPath, [KARST, 'check', PROJECT, '--json']);
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual([
    'error: Could not write to standard output: the program that was reading it has stopped.\n',
    [2, null],
  ]);
  expect(inShell('karst check gone.karst 2> /dev/full').status).toBe(2);
});

test.for(['cave', 'city', 'tower'])('karst help %s lists every setting', (name) => {
  const { stdout, status } = karst('help', name);
  expect([status, stdout]).toEqual([0, karst(name, '--help').stdout]);
  expect(stdout).toMatch(/--width <n>[^-]*\(\d+ to \d+\)/);
});

test('the range of rooms that the help gives is the one that is enforced', () => {
  const help = karst('help', 'cave').stdout.replaceAll(/\s+/g, ' ');
  const rule = /At least (\S+) × the long side ÷ \(the short side − (\d+)\), and at most one for (\d+) cells/;
  const [factor, rim, cells] = rule.exec(help).slice(1).map(Number);
  for (const [short, long] of [
    [64, 96],
    [20, 900],
  ]) {
    const { stderr } = karst(...`cave --seed a --rooms 2 --width ${short} --height ${long}`.split(' '));
    expect(stderr).toContain(
      `from ${Math.ceil((factor * long) / (short - rim))} to ${Math.floor((short * long) / cells)} `,
    );
  }
});
