import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { _electron, type ElectronApplication } from 'playwright';
import { ROOT, type Driver, type DriverOptions } from './driver.ts';

export function realDriver(executablePath: string, { userData, display, onPage }: DriverOptions): Driver {
  const switches = [`--user-data-dir=${userData}`, `--force-device-scale-factor=${display.deviceScaleFactor ?? 1}`];
  if (process.getuid?.() === 0) switches.push('--no-sandbox');
  let app: ElectronApplication;
  let isRunning = false;

  async function kill() {
    if (!isRunning) return;
    const ended = once(app.process(), 'exit');
    app.process().kill('SIGKILL');
    await ended;
  }

  return {
    async start(args) {
      app = await _electron.launch({ executablePath, args: [ROOT, ...switches, ...args] });
      isRunning = true;
      app.process().on('exit', () => (isRunning = false));
      const page = await app.firstWindow();
      onPage(page);
      await page.setViewportSize(display.viewport);
      await page.emulateMedia({ colorScheme: display.colorScheme });
    },
    startAgain: async (args) => {
      await promisify(execFile)(executablePath, [ROOT, ...switches, ...args]);
    },
    inMain: (run, argument) => app.evaluate(run, argument),
    isRunning: () => isRunning,
    kill,
    dispose: kill,
  };
}
