import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dismissNotice } from '../exporting/support.ts';
import { expectTitle } from '../shell/acts.ts';
import { launchChromium } from '../support/chromium.ts';
import { ROOT } from '../support/driver.ts';
import { openInPhaser } from '../support/phaser.ts';
import { decodePng } from '../support/pixels.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';
import { Designer } from './designer.ts';
import { keep, projectAt, snap, untilChecked } from './progress.ts';

const FILE = 'artillery.karst';
const HARBOUR = { width: 72, height: 54 };
const TILE = 16;
/** No display, and none of this computer's git settings. */
const CI_ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };

const run = (cwd, program, ...args) => spawnSync(program, args, { cwd, env: CI_ENV, encoding: 'utf8' });
const karst = (cwd, ...args) => run(cwd, process.execPath, join(ROOT, 'out/cli/karst.js'), ...args);

function git(cwd, ...args) {
  const outcome = run(cwd, 'git', '-c', 'user.name=Karst', '-c', 'user.email=karst@example.invalid', ...args);
  expect(outcome).toMatchObject({ status: 0 });
  return outcome.stdout;
}

async function browseAndKeepFive(designer) {
  const { studio } = designer;
  const seed = studio.page.getByRole('textbox', { name: 'Seed' });
  await designer.openTab('City');
  await designer.fill('Seed', 'harbour');
  await designer.click('Roll the dice');
  await studio.page.getByRole('button', { name: /^Try / }).first().click();
  await designer.click('Back');
  await designer.click('Back');
  const seeds = [await seed.inputValue()];
  while (seeds.length < 5) {
    await designer.click('Keep this city and start another');
    await designer.click('Roll the dice');
    seeds.push(await seed.inputValue());
  }
  return seeds;
}

async function buildHarbour(designer) {
  await designer.fitView(HARBOUR);
  await designer.studio.page.getByLabel('Kept cities').selectOption('City 1');
  await designer.click('Place in level');
  await designer.press(...Array(7).fill('Shift+ArrowUp'));
  await designer.openTab('Tower');
  await designer.fill('Seed', 'landmark');
  await designer.click('Place in level');
  await designer.openTab('Inspector');

  await designer.click('Room');
  await designer.fill('Roughness', '0.2');
  await designer.drag([
    [14, 42],
    [34, 51],
  ]);
  await designer.drag([
    [42, 43],
    [60, 50],
  ]);
  await designer.press('p');
  await designer.fill('Roughness', '0.2');
  await designer.drag([
    [28, 47],
    [38, 48],
    [48, 46],
  ]);
  await designer.drag([
    [18, 46],
    [8, 44],
    [3, 37],
    [3, 24],
    [9, 20],
  ]);
  await designer.click('Marker');
  await designer.choose('start');
  await designer.clickAt([24, 46]);
  await designer.clickAt([59, 22]);
}

/** The colour at each window of the daily city, in a picture of it at any size. */
function windowColors(city, picture) {
  const scale = picture.width / city.width;
  const { window: pane } = city;
  return city.buildings.flatMap(({ x, y, columns, windows }) =>
    windows.map((_, index) => {
      const left = x + pane.x + (index % columns) * pane.pitchX + pane.width / 2;
      const top = y + pane.y + Math.floor(index / columns) * pane.pitchY + pane.height / 2;
      const at = (Math.floor(top * scale) * picture.width + Math.floor(left * scale)) * 4;
      return `#${picture.data.toString('hex', at, at + 3)}`;
    }),
  );
}

test('an artillery game is made on two branches, checked and exported in CI, and played in Phaser', async () => {
  const repo = scratchFolder();
  const path = join(repo, FILE);
  const studio = await openStudio();
  const { page } = studio;
  const designer = await Designer.at(studio);
  await designer.fill('Level name', 'Harbour');
  await designer.fill('Width', String(HARBOUR.width));
  await designer.fill('Height', String(HARBOUR.height));
  await designer.choose('Side');
  await page.getByLabel('Style').selectOption('Smooth');

  const seeds = await browseAndKeepFive(designer);
  await buildHarbour(designer);
  await snap(studio, 'artillery-1-harbour');
  await untilChecked(studio, 'No problems');
  await designer.click('Add level');
  await designer.fill('Level name', 'Sewers');
  await studio.save(path);
  git(repo, 'init', '--initial-branch', 'main');
  git(repo, 'add', '.');
  git(repo, 'commit', '-m', 'Harbour');
  const base = projectAt(path);
  expect(seeds[0]).toBe('harbour');
  expect(base.cities.map(({ seed }) => seed)).toEqual(seeds);
  expect(base.levels[0]).toMatchObject({
    placements: [{ source: base.cities[0].id }, { source: base.towers[0].id }],
    markers: [{ type: 'start' }, { type: 'start' }],
  });

  const openLevel = (name) => page.getByRole('list', { name: 'Levels' }).getByText(name).click();
  await openLevel('Harbour');
  await designer.openTab('City');
  await designer.click('Roll the dice');
  await expectTitle(studio, `• ${FILE} – Karst`);
  await designer.press('ControlOrMeta+z');
  await expectTitle(studio, `${FILE} – Karst`);
  await studio.save();
  expect(git(repo, 'status', '--porcelain')).toBe('');

  async function drawRoomAndCommit(level, ...corners) {
    await openLevel(level);
    await designer.click('Room');
    await designer.drag(corners);
    await studio.save();
    git(repo, 'commit', '-am', `Dig in ${level}`);
    return projectAt(path).levels.find(({ name }) => name === level);
  }
  async function gitWithKarstOpen(...args) {
    git(repo, ...args);
    await dismissNotice(page, `${FILE} changed on disk, and was reloaded.`);
  }
  git(repo, 'switch', '--create', 'sewers');
  const theirs = await drawRoomAndCommit('Sewers', [20, 20], [50, 34]);
  await gitWithKarstOpen('switch', 'main');
  const ours = await drawRoomAndCommit('Harbour', [56, 44], [68, 51]);
  await gitWithKarstOpen('merge', 'sewers', '--no-edit');
  await snap(studio, 'artillery-2-merged');

  // A slip of the hand buries a start. What the studio then saves shows that it holds both people's work.
  await designer.press('v');
  await designer.drag([
    [24, 46],
    [24, 52.5],
  ]);
  await untilChecked(studio, '1 problem');
  await studio.save();
  git(repo, 'commit', '-am', 'Move a start');
  expect(projectAt(path).levels).toEqual([{ ...ours, markers: expect.anything() }, theirs]);

  const ci = scratchFolder();
  git(ci, 'clone', repo, '.');
  expect(karst(ci, 'check', FILE)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Harbour \(2[34], 52\): buried: The start is buried in rock\.\n$/),
  });
  git(ci, 'revert', 'HEAD', '--no-edit');
  expect(karst(ci, 'check', FILE)).toMatchObject({ status: 0, stdout: '' });
  expect(karst(ci, 'export', FILE, '--format', 'tmj', '--out', 'levels')).toMatchObject({ status: 0, stderr: '' });
  const levels = join(ci, 'levels');
  expect(readdirSync(levels).filter((name) => name.endsWith('.tmj'))).toEqual(['Harbour.tmj', 'Sewers.tmj']);

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const duel = await openInPhaser(browser, levels, 'artillery');
  const isStanding = async ([x, y]) =>
    String(
      await duel.rockAt([
        [x, y],
        [x, y + 12],
      ]),
    ) === 'false,true';
  const landed = await duel.walk('Shift', 90);
  expect(landed[1]).toBeGreaterThan(49 * TILE);
  const walked = await duel.walk('ArrowRight', 240);
  expect(walked[0], 'through the passage, into the second chamber').toBeGreaterThan(44 * TILE);
  expect(await isStanding(await duel.walk('Shift', 30))).toBe(true);
  const onRoof = await duel.walk('Space', 1);
  expect(onRoof[0]).toBeCloseTo(59 * TILE, -1.5);
  expect(onRoof[1]).toBeLessThan(36 * TILE);
  expect(await isStanding(onRoof)).toBe(true);
  expect((await duel.walk('ArrowRight', 8))[0]).toBeGreaterThan(onRoof[0] + 10);
  keep('artillery-3-phaser', await duel.picture());
  expect(duel.complaints).toEqual([]);

  const daily = await openInPhaser(browser, levels, 'daily');
  const inGame = await daily.picture();
  keep('artillery-4-daily', inGame);
  const today = await daily.page.evaluate(() => window.today);
  await designer.fill('Seed', today);
  await designer.click('Enlarge');
  const large = page.getByLabel('Large view').locator('canvas');
  const inStudio = await large.evaluate((canvas) => canvas.toDataURL().split(',')[1]);
  const city = JSON.parse(karst(ci, 'city', '--seed', today).stdout);
  const lights = city.buildings.flatMap(({ windows }) => windows.map((lit) => city.colors[lit ? 'lit' : 'dark']));
  expect(windowColors(city, decodePng(inGame))).toEqual(lights);
  expect(windowColors(city, decodePng(Uint8Array.fromBase64(inStudio)))).toEqual(lights);
  expect(daily.complaints).toEqual([]);
});
