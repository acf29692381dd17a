import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { stoppableFolderAt } from '../../src/cli/output/stopping.ts';
import { MINIMAL } from '../project/fixtures.ts';
import { ROOT } from '../support/driver.ts';
import { scratchFolder } from '../support/scratch.ts';

const KARST = join(ROOT, 'out/cli/karst.js');
const STALL = `const stall = () => { process.getBuiltinModule('fs').writeSync(1, 'stalled'); for (;;); };`;

/** Presses Ctrl+C once the process has printed something, and gives the folder's files when it has ended. */
async function interrupt(cwd, args, signal = 'SIGINT') {
  const child = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(() => child.stdout.read()).not.toBeNull();
  child.kill(signal);
  await expect.poll(() => child.signalCode).toBe(signal);
  return readdirSync(cwd).filter((name) => !name.startsWith('.karst-export'));
}

const preloading = (code) => ['--import', `data:text/javascript,${encodeURIComponent(code)}`, KARST];

describe.skipIf(process.platform === 'win32')('Ctrl+C', () => {
  // The work is made endless at its first sum. For an export, that is the first one inside the making of a file.
  // The space keeps this script's own URL, which is in the stack too, from matching.
  test.for([
    ['export p.karst -f csv -o .', 'contentOf'],
    ['export p.karst -f glb -o . --watch', 'contentOf'],
    ['check p.karst', 'checkProject'],
    ['cave --seed a -o cave.karst', 'digCave'],
  ])('stops karst %s in mid-bake, and leaves no file', async ([line, work]) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'p.karst'), MINIMAL);
    const endless = `${STALL} const { max } = Math; Error.stackTraceLimit = 100;
      Math.max = (...numbers) => (new Error().stack.includes('${work} (') ? stall() : max(...numbers));`;
    expect(await interrupt(cwd, [...preloading(endless), ...line.split(' ')])).toEqual(['p.karst']);
  });

  test.for(['SIGINT', 'SIGTERM'])('as %s, in the middle of a large file, leaves the old one', async (signal) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'map'), 'old');
    const script = `${STALL}
      const { stoppableFolderAt } = await import('${pathToFileURL(join(ROOT, 'src/cli/output/stopping.ts')).href}');
      await stoppableFolderAt('.').write('map', (function* () { yield new Uint8Array(2e7); stall(); })());`;
    expect(await interrupt(cwd, ['--input-type=module', '-e', script], signal)).toEqual(['map']);
    expect(readFileSync(join(cwd, 'map'), 'utf8')).toBe('old');
  });

  test.for([
    ['cave --seed a --width 30 --height 30 -o cave.karst', 'cave.karst'],
    ['city --seed a -o .', 'city-a.json'],
  ])('during the write of karst %s leaves no temporary file', async ([line, name]) => {
    const cwd = scratchFolder();
    const slowSwap = `const files = process.getBuiltinModule('fs/promises'), { rename } = files;
      files.rename = async (from, to) => {
        if (to.endsWith('${name}')) await new Promise((resume) => {
          process.once('SIGINT', resume).stdout.write('writing');
          setInterval(() => {}, 1000);
        });
        return rename(from, to);
      };
      process.getBuiltinModule('module').syncBuiltinESMExports();`;
    expect(await interrupt(cwd, [...preloading(slowSwap), ...line.split(' ')])).toEqual([name]);
  });
});

test('a file too large to wait in memory arrives whole', async () => {
  const folder = join(scratchFolder(), 'new');
  const chunks = Array.from({ length: 7 }, (_, index) => Buffer.alloc(3e6, index));
  await stoppableFolderAt(folder).write('map', chunks);
  expect(readdirSync(folder)).toEqual(['map']);
  expect(readFileSync(join(folder, 'map')).equals(Buffer.concat(chunks))).toBe(true);
});
