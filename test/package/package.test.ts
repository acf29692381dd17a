import { execFile, spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { existsSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { bakeCave, parseProject } from '../../src/core/index.ts';
import { addressOf } from '../support/browser-studio.ts';
import { launchChromium } from '../support/chromium.ts';
import { ROOT } from '../support/driver.ts';

const INSTALL_TIMEOUT_MS = 600_000;
const UNTRACKED = ['.git', 'node_modules', 'out', 'dist', 'test-results'];
const PROJECT = join(ROOT, 'test/fixtures/minimal.karst');
const projectText = readFileSync(PROJECT, 'utf8');
const expectedTiles = [...bakeCave(parseProject(projectText), 'l1').tiles];

// What npm and Vitest set for this checkout must not steer the builds and installs elsewhere.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|INIT_CWD|npm_(config_local|package|lifecycle))/.test(name),
  ),
);
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;

let home, source, browser;

// Packing builds, so it happens in a copy: the other tests are running on this checkout's build.
beforeAll(async () => {
  home = realpathSync(mkdtempSync(join(tmpdir(), 'karst-package-')));
  source = join(home, 'source');
  cpSync(ROOT, source, { recursive: true, filter: (path) => !UNTRACKED.includes(relative(ROOT, path)) });
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  rmSync(home, { recursive: true, force: true });
});

async function tarball() {
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
  const [{ filename }] = JSON.parse(await run(source, 'npm', 'pack', '--json', '--pack-destination', home));
  return join(home, filename);
}

async function gitUrl() {
  const settings = ['user.name=Karst', 'user.email=karst@example.invalid', 'commit.gpgsign=false'];
  await run(source, 'git', 'init');
  await run(source, 'git', 'add', '.');
  await run(source, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--no-verify', '-m', 'Karst');
  return `git+${pathToFileURL(source).href}`;
}

// On Windows, npm and karst are .cmd files that only a shell can start.
describe.skipIf(process.platform === 'win32').each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (name, packageSpec) => {
  let game, karst, installed;

  beforeAll(async () => {
    game = join(home, `game with ${name}`);
    karst = join(game, 'node_modules/.bin/karst');
    installed = join(game, 'node_modules/karst-studio');
    mkdirSync(game);
    writeFileSync(join(game, 'package.json'), '{ "type": "module" }');
    cpSync(join(import.meta.dirname, 'game/level.ts'), join(game, 'level.ts'));
    await run(game, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await packageSpec());
  }, INSTALL_TIMEOUT_MS);

  test('it holds the app and the schemas, without sources, React or Konva', () => {
    const needed = [manifest.main, 'out/preload/index.cjs', 'schemas/project.schema.json', 'schemas/cave.schema.json'];
    expect(needed.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
    const folders = readdirSync(installed, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    expect(folders.map((folder) => folder.name).sort()).toEqual(['out', 'resources', 'schemas']);
    expect(readdirSync(join(game, 'node_modules')).filter((other) => /react|konva/.test(other))).toEqual([]);
  });

  test('karst exports', async () => {
    expect(await run(game, karst, '--version')).toBe(`${manifest.version}\n`);
    await run(game, karst, 'export', PROJECT, '--format', 'json', '--out', 'levels');
    expect(JSON.parse(readFileSync(join(game, 'levels/Entrance.json'), 'utf8')).tiles).toEqual(expectedTiles);
  });

  test("karst letters names, and the font's licence comes with each build", async () => {
    await run(game, karst, 'export', PROJECT, '--format', 'svg', '--markers', '--out', 'pictures');
    expect(readFileSync(join(game, 'pictures/Entrance.svg'), 'utf8')).toContain('@font-face{font-family:Inter');
    for (const folder of ['cli', 'library', 'node-library', 'renderer'])
      expect(readFileSync(join(installed, 'out', folder, 'licenses.md'), 'utf8')).toMatch(/inter-ui.*OFL/);
  });

  test('karst opens a project in the studio', async () => {
    // With no display, plain `karst` serves the browser studio. Only Linux can be without one.
    const args = process.platform === 'linux' ? [PROJECT] : ['web', PROJECT];
    const server = spawn(karst, args, { cwd: game, env: { ...env, DISPLAY: '', WAYLAND_DISPLAY: '' } });
    const page = await browser.newPage();
    onTestFinished(async () => {
      await page.close();
      server.kill();
    });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(await addressOf(server));
    await expect.poll(() => page.title()).toContain('minimal.karst');
    await page.getByRole('button', { name: 'Export', exact: true }).click();
    await page.getByRole('dialog').getByText('Entrance.tmj').waitFor();
    expect(errors).toEqual([]);
  });

  test.each(['nodenext', 'preserve'])('the library has whole types with module %s', async (module) => {
    const options = ['--noEmit', '--strict', '--skipLibCheck', 'false', '--target', 'es2024', '--module', module];
    const outcome = await run(game, join(ROOT, 'node_modules/.bin/tsc'), ...options, 'level.ts').catch(
      (error) => error,
    );
    expect(outcome.stdout ?? outcome).toBe('');
  });

  test('the library gives the same level in Node and in a browser bundle, which has no React or Konva', async () => {
    const script = `import { describeLevel } from './level.ts';
      console.log(JSON.stringify(await describeLevel(process.argv[1])));`;
    const inNode = JSON.parse(await run(game, process.execPath, '--input-type=module', '-e', script, projectText));
    expect(inNode).toMatchObject({ tiles: expectedTiles, regions: 1, height: 255 });

    const lib = { entry: 'level.ts', formats: ['iife'], name: 'game' };
    const [{ output }] = await build({
      root: game,
      configFile: false,
      logLevel: 'error',
      build: { lib, write: false },
    });
    expect(output[0].code.match(/react\.transitional|konva|["'`]node:/i)?.[0]).toBeUndefined();
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.addScriptTag({ content: output[0].code });
    expect(await page.evaluate((text) => globalThis.game.describeLevel(text), projectText)).toEqual(inNode);
  });
});
