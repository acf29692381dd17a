import { existsSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parseProject } from '../../src/core/index.ts';
import { karst } from '../generators/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { bytesOf, smallGame } from './ldtk-support.ts';

function workshop() {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(smallGame())) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytesOf(content));
  }
  const [file, out] = [join(folder, 'game/game.ldtk'), join(folder, 'game.karst')];
  return { folder, file, out, run: (...more) => karst('import', file, '--out', out, ...more) };
}

const refusal = (words) => ({ status: 2, stderr: expect.stringContaining(words) });

test('karst import takes corrections, and replaces neither a project unasked nor a source at all', () => {
  const { file, out, run } = workshop();
  const source = readFileSync(file);
  expect(run('--behaviour', 'gu=liquid')).toMatchObject(refusal('It can be empty, stone, goo'));
  expect(run()).toMatchObject({ status: 0, stderr: expect.stringContaining('--behaviour "goo=solid"') });
  expect(run('--view', 'top')).toMatchObject(refusal('already exists'));
  expect(run('--force', '--view', 'top', '--behaviour', 'goo=liquid').status).toBe(0);
  const { levels, materials } = parseProject(readFileSync(out, 'utf8'));
  expect([levels[0].view, materials[0].behaviour]).toEqual(['top', 'liquid']);
  expect(run('--force', '--out', file)).toMatchObject(refusal('one of the files to import'));
  expect(readFileSync(file)).toEqual(source);
});

test.skipIf(process.platform === 'win32')('a link out of the folder is followed only when asked', () => {
  const { folder, out, run } = workshop();
  renameSync(join(folder, 'game/art'), join(folder, 'art'));
  symlinkSync(join(folder, 'art'), join(folder, 'game/art'));
  expect(run()).toMatchObject(refusal('--allow-outside'));
  expect(existsSync(out)).toBe(false);
  expect(run('--folder', folder).status).toBe(0);
});
