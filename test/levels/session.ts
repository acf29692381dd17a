import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from 'vitest';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';

/** The app at its smallest supported size, with a project in a folder of its own. */
export async function openProject(project, colorScheme = 'dark') {
  const folder = scratchFolder();
  const file = (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  };
  const path = file('cave.karst', JSON.stringify({ format: 'karst', version: 2, ...project }));
  const studio = await openStudio({ project: path, viewport: { width: 1280, height: 720 }, colorScheme });
  const { page } = studio;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  return {
    studio,
    page,
    folder,
    path,
    file,
    button,
    press,
    type: (text) => page.keyboard.type(text),
    /** Runs a command from the palette. */
    run: async (label) => {
      await press('ControlOrMeta+K');
      await page.getByRole('dialog').getByRole('combobox').fill(label);
      await page.getByRole('option', { name: label, selected: true }).waitFor();
      await press('Enter');
    },
    saved: async (as?: string) => {
      await studio.save(as);
      return parseProject(readFileSync(as ?? path, 'utf8'));
    },
    expectAccessible: async () => {
      // A notice that is still fading in has less contrast than it will.
      await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'));
      await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    },
    /** The colour on the canvas, as all its layers show it, at a share of its width and height. */
    colorAt: (across, down) =>
      page.evaluate(
        ([across, down]) => {
          const context = new OffscreenCanvas(1, 1).getContext('2d');
          for (const layer of document.querySelectorAll('.scene canvas'))
            context.drawImage(layer, -Math.round(layer.width * across), -Math.round(layer.height * down));
          return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
        },
        [across, down],
      ),
  };
}
