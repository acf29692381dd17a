import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as promises from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { build } from 'vite';
import { expect, test, vi } from 'vitest';
import { hash } from '../../src/core/base/hash.ts';
import { copyStoreAt } from '../../src/host/node/copy-store.ts';
import { folderAt } from '../../src/host/node/folder.ts';
import { readInputFile } from '../../src/host/node/input-file.ts';
import { saveProjectAt } from '../../src/host/node/save-project.ts';
import { expiredBackups, stampOf } from '../../src/host/saving.ts';
import { scratchFolder } from '../support/scratch.ts';
import { versionOf } from './versions.ts';

vi.mock('node:fs/promises', { spy: true });

const isWindows = process.platform === 'win32';
const systemError = (code) => Object.assign(new Error(code), { code, syscall: 'write' });

function projectOnDisk() {
  const folder = scratchFolder();
  const path = join(folder, 'cave.karst');
  fs.writeFileSync(path, 'old');
  const copies = copyStoreAt(scratchFolder());
  const save = (text, { to = path, stamp } = {}) =>
    saveProjectAt(
      { file: { id: to, name: 'cave.karst', label: to, writable: true }, copies },
      [Buffer.from(text)],
      stamp,
    );
  const contents = () =>
    Object.fromEntries(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]));
  return { folder, path, copies, save, contents };
}

/** Bundled, so that each of many starts is quick. */
async function keepSavingScript() {
  const ssr = join(import.meta.dirname, 'keep-saving.ts');
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { ssr, write: false, target: 'esnext' },
  });
  return ['--input-type=module', '-e', output[0].code];
}

test(
  'a save that is killed at a random moment, 200 times, always leaves a whole file',
  { timeout: 400_000 },
  async () => {
    const script = await keepSavingScript();
    const versionsSeen = new Set();
    let killedWhileWriting = 0;
    async function killRepeatedly(lane) {
      const [folder, copiesFolder] = [scratchFolder(), scratchFolder()];
      const path = join(folder, 'cave.karst');
      for (let run = 0; run < 100; run++) {
        const saver = spawn(process.execPath, [...script, path, copiesFolder], {
          stdio: ['ignore', 'pipe', 'inherit'],
        });
        const ended = once(saver, 'exit');
        // It tells how long its first save took, so the kills cover a whole save on a disk of any speed.
        const [saveTime] = await once(saver.stdout, 'data');
        await setTimeout(hash(lane, run, 0) * Number(saveTime) * 1.5);
        saver.kill('SIGKILL');
        expect(await ended).toEqual([null, 'SIGKILL']);
        const bytes = fs.readFileSync(path);
        expect(bytes.equals(versionOf(bytes[0]))).toBe(true);
        versionsSeen.add(bytes[0]);
        for (const name of fs.readdirSync(folder).filter((each) => each.endsWith('.tmp'))) {
          killedWhileWriting++;
          fs.rmSync(join(folder, name));
        }
      }
      const copies = copyStoreAt(copiesFolder);
      for (const { id, stamp } of await copies.list()) expect(await stampOf(await copies.read(id))).toBe(stamp);
    }
    await Promise.all([1, 2].map(killRepeatedly));
    expect(versionsSeen.size).toBeGreaterThan(1);
    expect(killedWhileWriting).toBeGreaterThan(5);
  },
);

test.skipIf(isWindows)('a write that the system stops halfway leaves the old file and nothing else', async () => {
  const { path, contents } = projectOnDisk();
  const args = [
    '-c',
    'ulimit -f 50; exec "$@"',
    'sh',
    process.execPath,
    ...(await keepSavingScript()),
    path,
    scratchFolder(),
  ];
  expect(() => execFileSync('sh', args, { stdio: 'pipe' })).toThrow(`Could not write ${path}: the file is too large`);
  expect(contents()).toEqual({ 'cave.karst': 'old' });
});

test('a full disk or a failed rename is explained, and leaves the old file and nothing else', async () => {
  const { path, save, contents } = projectOnDisk();
  const real = await vi.importActual('node:fs/promises');
  vi.mocked(promises.writeFile).mockImplementation(async (file) => {
    await real.writeFile(file, 'ne');
    throw systemError('ENOSPC');
  });
  vi.spyOn(console, 'warn').mockImplementationOnce(() => {});
  await expect(save('new')).rejects.toThrow(`Could not write ${path}: the disk is full.`);
  vi.mocked(promises.writeFile).mockReset();
  vi.mocked(promises.rename).mockImplementation((from, to) =>
    to === path ? Promise.reject(systemError('EBUSY')) : real.rename(from, to),
  );
  await expect(save('new')).rejects.toThrow(`Could not write ${path}: another program has it locked.`);
  vi.mocked(promises.rename).mockReset();
  expect(contents()).toEqual({ 'cave.karst': 'old' });
});

test.skipIf(isWindows)('a read-only file or folder is refused', async () => {
  const { folder, path, contents } = projectOnDisk();
  const copiesFolder = scratchFolder();
  fs.chmodSync(copiesFolder, 0o777);
  const args = [...(await keepSavingScript()), path, copiesFolder];
  for (const [folderMode, fileMode] of [
    [0o555, 0o666],
    [0o777, 0o444],
  ]) {
    fs.chmodSync(folder, folderMode);
    fs.chmodSync(path, fileMode);
    expect(() =>
      execFileSync(process.execPath, args, { stdio: 'pipe', env: { AS_USER: '1' }, timeout: 60_000 }),
    ).toThrow(`Could not write ${path}: permission was denied.`);
  }
  expect(contents()).toEqual({ 'cave.karst': 'old' });
});

test.skipIf(isWindows)('links and permissions survive a save, and a device is neither read nor replaced', async () => {
  const { folder, path, save } = projectOnDisk();
  const [link, pipe] = [join(scratchFolder(), 'link.karst'), join(folder, 'pipe.karst')];
  fs.symlinkSync(path, link);
  fs.chmodSync(path, 0o664);
  await save('new', { to: link });
  expect([fs.readlinkSync(link), fs.readFileSync(path, 'utf8'), fs.statSync(path).mode & 0o777]).toEqual([
    path,
    'new',
    0o664,
  ]);
  execFileSync('mkfifo', [pipe]);
  await expect(save('new', { to: pipe })).rejects.toThrow('it is not a regular file');
  await expect(folderAt(join(link, '..')).write('link.karst', [])).rejects.toThrow('is a link');
  fs.truncateSync(path, 2 ** 31);
  await expect(readInputFile(path)).rejects.toThrow('It takes 2048 MB, and the limit for a file is 128 MB.');
});

test('a save writes nothing if nothing changed, or if another program wrote first, even a moment before', async () => {
  const { path, copies, save, contents } = projectOnDisk();
  const { ino } = fs.statSync(path);
  const stamp = await save('old');
  expect([fs.statSync(path).ino, await copies.list()]).toEqual([ino, []]);
  const keepBackup = copies.write.bind(copies);
  copies.write = (...backup) => keepBackup(...backup).then(() => fs.writeFileSync(path, 'theirs'));
  expect(await save('mine', { stamp })).toBeUndefined();
  expect(await save('mine', { stamp })).toBeUndefined();
  expect(contents()).toEqual({ 'cave.karst': 'theirs' });
});

test('backups rotate: the latest ten, and before those the first of each of ten days', async () => {
  const { copies, save, contents } = projectOnDisk();
  for (let version = 1; version <= 14; version++) await save(`version ${version}`);
  const kept = await Promise.all((await copies.list()).map(async ({ id }) => String(await copies.read(id))));
  expect(new Set(kept)).toEqual(new Set(['old', ...Array.from({ length: 10 }, (_, index) => `version ${index + 4}`)]));
  expect(contents()).toEqual({ 'cave.karst': 'version 14' });

  const twiceADay = Array.from({ length: 60 }, (_, index) => ({
    time: new Date(2026, 5, 30 - (index >> 1), index % 2 ? 9 : 17).getTime(),
  }));
  const expired = expiredBackups(twiceADay);
  const older = twiceADay
    .filter((copy) => !expired.includes(copy))
    .slice(10)
    .map(({ time }) => new Date(time));
  expect(older).toEqual(Array.from({ length: 10 }, (_, day) => new Date(2026, 5, 25 - day, 9)));
});
