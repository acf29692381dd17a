import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const ELSEWHERE = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** KARST_CHROMIUM, or one that is installed, or else Playwright's own, which is downloaded once. */
function chromiumPath(): string {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  const found = process.env.KARST_CHROMIUM ?? [...onPath, chromium.executablePath(), ...ELSEWHERE].find(existsSync);
  if (found) return found;
  const installer = join(import.meta.dirname, '../../node_modules/playwright/cli.js');
  execFileSync(process.execPath, [installer, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
  return chromium.executablePath();
}

export function launchChromium(): Promise<Browser> {
  const args = ['--disable-gpu', '--disable-quic', '--disable-sync', '--enable-unsafe-swiftshader'];
  return chromium.launch({ executablePath: chromiumPath(), args });
}
