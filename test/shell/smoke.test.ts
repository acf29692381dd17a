import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openBrowserStudio, openStudio, scratchFolder } from '../support/studio.ts';

test('the app opens a project, saves it elsewhere and starts again with it', async () => {
  const studio = await openStudio();
  const path = join(scratchFolder(), 'cave.karst');
  await studio.open(join(import.meta.dirname, '../fixtures/minimal.karst'));
  await studio.save(path);
  await studio.restart(path);
  expect(await studio.page.title()).toBe('cave.karst – Karst');
});

test('the browser studio starts on an untitled project', async () => {
  const studio = await openBrowserStudio();
  expect(await studio.page.title()).toBe('Untitled – Karst');
});
