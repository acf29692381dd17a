import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { printNote } from '../output/terminal.ts';

/** Names the binary. Electron's installer writes it last, once everything is unpacked. */
const INSTALLED_NOTE = 'path.txt';

/** The folder of the `electron` package, which is optional. */
export function electronPackage(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/** Importing the package would tell too, but it would start a download and block on it. */
export function electronBinary(packageFolder: string): string | undefined {
  const note = join(packageFolder, INSTALLED_NOTE);
  const ownBuild = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!ownBuild && !existsSync(note)) return undefined;
  const name = existsSync(note) ? readFileSync(note, 'utf8') : 'electron';
  const binary = join(ownBuild || join(packageFolder, 'dist'), name);
  return existsSync(binary) ? binary : undefined;
}

/** Runs Electron's installer for as long as it takes. It draws its own progress bar, and gives up on a dead line. */
export async function downloadElectron(packageFolder: string): Promise<string | undefined> {
  printNote('Downloading Electron, once. Progress shows if it takes over 30 seconds.');
  // An old note would vouch for an unpacking that is cut short. Where it cannot be removed, the installer fails too.
  await rm(join(packageFolder, INSTALLED_NOTE)).catch(() => {});
  // The installer reports a failure as a stack trace, of which the first line says it all.
  const args = ['--stack-trace-limit=0', join(packageFolder, 'install.js')];
  await once(spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] }), 'close');
  return electronBinary(packageFolder);
}
