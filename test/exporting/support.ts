import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { PNG } from 'pngjs';
import { ROOT } from '../support/driver.ts';
import { runProgram } from '../support/programs.ts';
import { scratchFolder } from '../support/studio.ts';

export const readFixture = (path: string) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

/** A project file and an empty folder beside it. */
export function gameWith(project: object) {
  const home = scratchFolder();
  const [file, levels] = [join(home, 'cave.karst'), join(home, 'game', 'levels')];
  mkdirSync(levels, { recursive: true });
  writeFileSync(file, JSON.stringify(project));
  return { home, file, levels };
}

export function filesIn(folder: string): Record<string, string> {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}

/** What two exports of one project agree on: pictures by their pixels, and not the record of where it lies. */
export function contentsOf(files: Record<string, string>): Record<string, string> {
  const pixelsOf = (png: string) => {
    const { width, data } = PNG.sync.read(Buffer.from(png, 'latin1'), { skipRescale: true });
    return `${width} ${hash('sha256', data)}`;
  };
  const exported = Object.entries(files).filter(([name]) => name !== '.karst-export');
  return Object.fromEntries(exported.map(([name, bytes]) => [name, name.endsWith('.png') ? pixelsOf(bytes) : bytes]));
}

export const karst = (...args: string[]) => runProgram(process.execPath, [join(ROOT, 'out/cli/karst.js'), ...args]);

export async function exportedByCommand(file: string, ...flags: string[]) {
  const out = scratchFolder();
  await karst('export', file, '--out', out, ...flags);
  return contentsOf(filesIn(out));
}

export async function openExportDialog(page: Page, format?: string) {
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const dialog = page.getByRole('dialog', { name: 'Export', exact: true });
  if (format) await dialog.getByRole('radio', { name: format, exact: true }).click();
  return dialog;
}

export async function confirmExport(dialog): Promise<void> {
  await dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await dialog.waitFor({ state: 'detached' });
}

export const noticeOn = (page: Page, text: string | RegExp) =>
  page.locator('[data-sonner-toast]').filter({ hasText: text });

/** Waits for a notice and closes it, so that the next one like it can be told apart. */
export async function dismissNotice(page: Page, text: string | RegExp): Promise<void> {
  await noticeOn(page, text)
    .getByLabel(/^Close/)
    .dispatchEvent('click');
  await noticeOn(page, text).waitFor({ state: 'detached' });
}
