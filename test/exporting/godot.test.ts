import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { openStudio } from '../support/studio.ts';
import { dismissNotice, gameWith, openExportDialog, readFixture } from './support.ts';

test.skipIf(process.platform === 'win32')(
  'a scene is picked from the game, and Run in Godot starts the chosen program',
  async () => {
    const project = readFixture('test/fixtures/minimal.karst');
    project.levels.push({
      id: 'l2',
      name: 'Deep: end',
      width: 8,
      height: 8,
      markers: [{ id: 'm', type: 'start', x: 1, y: 1 }],
    });
    // A project has no say in the program.
    const { file, levels } = gameWith({ ...project, godot: '/bin/false' });
    const game = dirname(levels);
    const [program, calls, scene] = [join(game, 'stand-in'), join(game, 'calls'), join(game, 'actors/hero.tscn')];
    writeFileSync(program, `#!/bin/sh\necho "$@" >> "${calls}"\n`, { mode: 0o755 });
    mkdirSync(dirname(scene));
    for (const path of [scene, join(game, 'project.godot')]) writeFileSync(path, '');
    const studio = await openStudio({ project: file });
    const { page } = studio;

    await studio.menu('Level', 'Markers', 'Marker types');
    await studio.answerDialogs(file, scene);
    await page.getByRole('button', { name: 'Pick a scene' }).click();
    await dismissNotice(page, /is not in a Godot game/);
    await page.getByRole('button', { name: 'Pick a scene' }).click();
    await expect.poll(() => page.getByLabel('Godot scene').inputValue()).toBe('res://actors/hero.tscn');
    await page.keyboard.press('Escape');

    await page.getByText('Deep: end').first().click();
    await studio.answerDialogs(program, levels);
    await studio.menu('File', 'Run in Godot');
    const lines = () => (existsSync(calls) ? readFileSync(calls, 'utf8').trim().split('\n') : []);
    const run = [
      `--headless --path ${game} --import`,
      `--path ${game} res://levels/karst_starter.tscn -- --level=Deep_ end.tscn`,
    ];
    await expect.poll(lines, { timeout: 20_000 }).toEqual(run);
    expect(readFileSync(join(levels, 'Deep_ end.tscn'), 'utf8')).toContain('res://actors/hero.tscn');
    expect(existsSync(join(levels, 'project.godot'))).toBe(false);

    await page.keyboard.press('F9');
    await expect.poll(lines, { timeout: 20_000 }).toEqual([...run, ...run]);
    const dialog = await openExportDialog(page);
    await dialog.getByText('karst_player.gd').waitFor();
    await dialog.getByRole('switch', { name: 'Starter game' }).click();
    await dialog.getByText('karst_player.gd').waitFor({ state: 'detached' });
  },
);
