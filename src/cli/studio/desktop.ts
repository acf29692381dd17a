import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join, resolve } from 'node:path';
import { downloadElectron, electronBinary, electronPackage } from './electron-binary.ts';

const START_UP_MS = 10_000;

function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform === 'darwin' || process.platform === 'win32' || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

function explainFailure(binary: string, log: string): string {
  if (log.includes('Running as root')) return 'Electron runs as root only with --no-sandbox';
  if (/SUID sandbox|No usable sandbox/.test(log)) {
    const helper = join(dirname(binary), 'chrome-sandbox');
    const cure = `sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`;
    return `this system blocks Electron's sandbox (give Electron an AppArmor profile, or run: ${cure})`;
  }
  return `Electron did not start (${log.trim().split('\n').at(-1) || 'it gave no reason'})`;
}

/** Runs the app until it quits. If it cannot start, gives the reason, to follow "because". */
export async function runDesktopApp(
  project: string | undefined,
  { sandbox }: { sandbox: boolean },
): Promise<string | undefined> {
  if (!hasDisplay()) return 'there is no display';
  const packageFolder = electronPackage();
  if (!packageFolder) return 'the optional electron package is not installed';
  const binary = electronBinary(packageFolder) ?? (await downloadElectron(packageFolder));
  if (!binary) return 'Electron could not be downloaded ("npx install-electron --no" tries again)';

  const args = [join(import.meta.dirname, '../..')];
  if (project) args.push(resolve(project));
  if (!sandbox) args.push('--no-sandbox');
  // Inherited from an editor's terminal, this variable would make the binary plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const startTime = Date.now();
  const app = spawn(binary, args, { env, stdio: ['ignore', 'inherit', 'pipe'] });
  let log = '';
  const record = (text: string): void => void (log = (log + text).slice(-4000));
  app.stderr.setEncoding('utf8').on('data', record);
  const [status] = await once(app, 'close').catch((error: Error) => [record(error.message)]);
  if (status === 0) return undefined;
  if (Date.now() - startTime < START_UP_MS) return explainFailure(binary, log);
  process.stderr.write(log);
  process.exitCode = typeof status === 'number' ? status : 1;
  return undefined;
}
