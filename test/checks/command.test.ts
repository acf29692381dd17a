import { spawnSync } from 'node:child_process';
import { globSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solveProject, writeProject } from '../../src/core/index.ts';
import { scratchFolder } from '../support/scratch.ts';
import { level, marker, project, room } from './sketch.ts';

function check(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['out/cli/karst.js', 'check', ...args], {
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

function fileOf(text) {
  const path = join(scratchFolder(), 'mine.karst');
  writeFileSync(path, text);
  return path;
}

const withStartAt = (x, rest) =>
  fileOf(writeProject(project(level([room(2, 2, 12, 12), marker('start', x, 5)], rest))));

test('a clean project exits with 0, and notes go to standard error', () => {
  expect(check(withStartAt(5))).toEqual({ status: 0, stdout: '', stderr: '' });
  const { status, stdout, stderr } = check(fileOf(writeProject(project(level([room(2, 2, 12, 12)])))), '--json');
  expect([status, JSON.parse(stdout)]).toEqual([0, { problems: [] }]);
  expect(stderr).toContain('has no start');
});

test('a buried start exits with 1, as one line or as JSON', () => {
  const path = withStartAt(20.5, { name: 'Deep\n\u001b[2Jmine' });
  expect(check(path)).toMatchObject({
    status: 1,
    stdout: 'Deep \ufffd[2Jmine (20, 5): buried: The start is buried in rock.\n',
  });
  const { status, stdout } = check(path, '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    problems: [
      { level: 'Deep\n\u001b[2Jmine', kind: 'buried', x: 20.5, y: 5, message: 'The start is buried in rock.' },
    ],
  });
});

test('bad input exits with 2 and names the file', () => {
  const text = JSON.stringify({ ...project(level([])), player: { width: 0 } });
  expect(check(fileOf(text), '--json')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/mine\.karst.*width/s),
  });
  expect(check('missing.karst')).toMatchObject({ status: 2, stderr: expect.stringContaining('missing.karst') });
});

test.each(globSync('resources/examples/*.karst'))('%s is clean', (path) => {
  expect(check(path)).toMatchObject({ status: 0, stdout: '' });
});

test('solve prints the route that the library finds, and exits with 0 only for a proof', () => {
  const solve = (path) =>
    spawnSync(process.execPath, ['out/cli/karst.js', 'solve', path, '--json'], { encoding: 'utf8' });
  const game = project(level([room(2, 2, 12, 12), marker('start', 4, 5), marker('exit', 10, 10)]));
  const { status, stdout } = solve(fileOf(writeProject(game)));
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { verdict: 'proved', route: solveProject(game).route }]);
  const endless = solve(withStartAt(5));
  expect([endless.status, JSON.parse(endless.stdout).verdict]).toEqual([1, 'endless']);
});
