import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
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

async function serving(args, env, command = KARST) {
  const karst = spawn(process.execPath, [command, ...args], { env });
  onTestFinished(() => karst.kill());
  let notes = '';
  karst.stderr.on('data', (text) => (notes += text));
  return { address: new URL(await addressOf(karst)), note: () => notes };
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
  await expect
    .poll(headless.note)
    .toBe('note: Serving the browser studio instead of the app, because there is no display.\n');
  const blocked = await serving([], withElectron('echo "The SUID sandbox helper binary" >&2; exit 133'));
  await expect.poll(blocked.note).toContain('sudo chmod 4755');
  expect(await (await fetch(blocked.address)).text()).toContain('<title>Karst</title>');
});

/** A copy of the command beside an `electron` package that has these files. */
function installedWith(files) {
  const folder = scratchFolder();
  for (const name of ['package.json', 'out/cli']) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  mkdirSync(join(folder, 'node_modules/electron/dist'), { recursive: true });
  for (const [name, text] of Object.entries({ 'package.json': '{}', ...files }))
    writeFileSync(join(folder, 'node_modules/electron', name), text, { mode: 0o755 });
  return join(folder, 'out/cli/karst.js');
}

const HALF_UNPACKED = '#!/bin/sh\necho half';

test.skipIf(!isLinux)('the first start waits for a slow download, shows its progress, and ignores half of one', () => {
  const command = installedWith({
    'dist/electron': HALF_UNPACKED,
    'install.js': `console.error('42%');
      setTimeout(() => {
        fs.writeFileSync(__dirname + '/dist/electron', '#!/bin/sh\\necho whole');
        fs.writeFileSync(__dirname + '/path.txt', 'electron');
      }, 300);
      const fs = require('node:fs');`,
  });
  // Any time limit on the installer is up at once.
  const impatient = `const processes = process.getBuiltinModule('child_process'), { spawn } = processes;
    processes.spawn = (file, args, options) => spawn(file, args, { ...options, timeout: options.timeout && 1 });
    process.getBuiltinModule('module').syncBuiltinESMExports();`;
  const args = ['--import', `data:text/javascript,${encodeURIComponent(impatient)}`, command];
  const start = () =>
    spawnSync(process.execPath, args, { env: { WAYLAND_DISPLAY: 'none' }, encoding: 'utf8', timeout: 30_000 });
  expect(start()).toMatchObject({ status: 0, stdout: 'whole\n', stderr: expect.stringMatching(/Downloading.*\n42%/) });
  expect(start()).toMatchObject({ status: 0, stdout: 'whole\n', stderr: '' });
});

test.skipIf(!isLinux)('a download that is cut short gives its cause, the advice and the browser studio', async () => {
  const command = installedWith({
    'path.txt': 'electron',
    'install.js': `require('node:fs').writeFileSync(__dirname + '/dist/electron', ${JSON.stringify(HALF_UNPACKED)}, { mode: 0o755 });
      console.error(new Error('No space left').stack);
      process.exit(1);`,
  });
  const { note } = await serving([], { WAYLAND_DISPLAY: 'none' }, command);
  await expect.poll(note).toMatch(/\nError: No space left\nnote: .*"npx install-electron --no"/);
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
