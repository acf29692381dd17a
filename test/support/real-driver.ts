import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { _electron, type ElectronApplication } from 'playwright';
import { ROOT, type Driver, type DriverOptions } from './driver.ts';

const QUIT_MS = 5000;

export function realDriver(binary: string, { userData, display, onPage, onError }: DriverOptions): Driver {
  const executablePath = resolve(binary);
  const switches = [`--user-data-dir=${userData}`, `--force-device-scale-factor=${display.deviceScaleFactor ?? 1}`];
  if (process.getuid?.() === 0) switches.push('--no-sandbox');
  let app: ElectronApplication;
  let isRunning = false;
  let ended: Promise<unknown>;
  let pid: number;

  async function kill() {
    if (!isRunning) return;
    isRunning = false;
    process.kill(pid, 'SIGKILL');
    await ended;
  }

  return {
    async start(args) {
      // Unless told otherwise, Playwright turns the sandbox off.
      app = await _electron.launch({ executablePath, args: [ROOT, ...switches, ...args], chromiumSandbox: true });
      // On Windows, Playwright's own process is a shell around Electron.
      pid = await app.evaluate(() => process.pid);
      isRunning = true;
      ended = once(app.process(), 'exit').then(([status]) => {
        if (isRunning && status) onError(`Main ended with status ${status}.`);
        isRunning = false;
      });
      const page = await app.firstWindow();
      onPage(page);
      await page.setViewportSize(display.viewport);
      await page.emulateMedia({ colorScheme: display.colorScheme, reducedMotion: display.reducedMotion });
    },
    startAgain: async (args) => {
      await promisify(execFile)(executablePath, [ROOT, ...switches, ...args]);
    },
    inMain: (run, argument) =>
      app.evaluate(run, argument).catch(async (error) => {
        // As with the double, an app that is quitting gives no answer.
        await Promise.race([ended, setTimeout(QUIT_MS)]);
        if (isRunning) throw error;
      }),
    isRunning: () => isRunning,
    kill,
    dispose: kill,
  };
}
