import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MINIMAL } from '../project/fixtures.ts';
import { addressOf } from '../support/browser-studio.ts';
import { ROOT } from '../support/driver.ts';
import { scratchFolder } from '../support/scratch.ts';
import { minimalFile } from './acts.ts';

const KARST = join(ROOT, 'out/cli/karst.js');
const isLinux = process.platform === 'linux';

const run = (args, options) =>
  spawnSync(process.execPath, [KARST, ...args], { encoding: 'utf8', timeout: 60_000, ...options });

async function serving(args, env) {
  const karst = spawn(process.execPath, [KARST, ...args], { env });
  onTestFinished(() => karst.kill());
  const address = new URL(await addressOf(karst));
  return { address, note: async () => String(await once(karst.stderr, 'data')) };
}

/** The environment of a desktop where Electron's binary is this shell script. */
function withElectron(script) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${script}`, { mode: 0o755 });
  return { WAYLAND_DISPLAY: 'none', ELECTRON_OVERRIDE_DIST_PATH: folder, ELECTRON_RUN_AS_NODE: '1' };
}

test.skipIf(!isLinux)('karst starts the app with the project, or says why it serves the browser studio', async () => {
  const path = minimalFile();
  const echo = withElectron('printf "%s\\n" "$@" "$ELECTRON_RUN_AS_NODE"');
  expect(run(['cave.karst'], { env: echo, cwd: dirname(path) })).toMatchObject({
    status: 0,
    stdout: `${ROOT}\n${path}\n\n`,
  });

  const headless = await serving([], {});
  expect(await headless.note()).toBe(
    'note: Serving the browser studio instead of the app, because there is no display.\n',
  );
  const blocked = await serving([], withElectron('echo "The SUID sandbox helper binary" >&2; exit 133'));
  expect(await blocked.note()).toContain('sudo chmod 4755');
  expect(await (await fetch(blocked.address)).text()).toContain('<title>Karst</title>');
});

test('a mistyped command is called so, and a missing project is still a file', () => {
  const cwd = dirname(minimalFile('exprot'));
  for (const args of [['chekc'], ['chekc', 'cave.karst'], ['chekc', 'cave.karst', '--json']]) {
    expect(run(args, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("unknown command 'chekc'\n(Did you mean check?)"),
    });
  }
  expect(run(['help', 'check']).stdout).toContain('Usage: karst check');
  expect(run(['gone.karst'], { cwd }).stderr).toContain('Could not read gone.karst');
  writeFileSync(join(cwd, 'exprot'), '');
  expect(run(['exprot'], { cwd }).stderr).toBe('error: exprot: It is empty.\n');
});

test('karst web serves the studio and the one project, and nothing else', async () => {
  const path = minimalFile();
  const { address } = await serving(['web', path, '--port', '0'], process.env);
  const { hostname, port, hash } = address;
  expect(hostname).toBe('127.0.0.1');
  const launched = await (await fetch(new URL(`/launch/${hash.split('=')[1]}`, address))).formData();
  expect(await launched.get('project').text()).toBe(MINIMAL);
  const statusOf = async (options) =>
    (await once(get({ hostname, port, ...options }), 'response'))[0].resume().statusCode;
  for (const other of ['/launch/guess', '/../cli/karst.js', '/assets/../../cli/karst.js']) {
    expect(await statusOf({ path: other })).toBe(404);
  }
  expect(await statusOf({ headers: { host: 'elsewhere.test' } })).toBe(403);

  expect(run(['web', '--port', port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('another program is using it'),
  });
  writeFileSync(path, '');
  expect(run([path])).toMatchObject({ status: 2, stderr: `error: ${path}: It is empty.\n` });
});
