import { spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { BrowserContext } from 'playwright';
import { launchChromium } from './chromium.ts';
import { ROOT } from './driver.ts';
import { displayOf, StudioWindow, type StudioOptions } from './studio-window.ts';

export type BrowserOptions = StudioOptions & {
  /** Runs in each page before the studio does. */
  initScript?: () => void;
};

/** The address that a `karst` process prints. */
export async function addressOf(karst: ChildProcess): Promise<string> {
  for await (const line of createInterface(karst.stdout!)) return /http:\S+/.exec(line)![0];
  throw new Error('karst ended without serving the studio.');
}

/** The browser studio in Chromium, served by the built `karst web`. */
export class BrowserStudio extends StudioWindow {
  url!: string;
  #server!: ChildProcess;
  #context!: BrowserContext;

  /** For scripts and `beforeAll`, which must `close` it. A test calls `openBrowserStudio`. */
  static async launch({ initScript, ...options }: BrowserOptions = {}): Promise<BrowserStudio> {
    const studio = new BrowserStudio();
    const args = [join(ROOT, 'out/cli/karst.js'), 'web', '--port', '0', ...(options.project ? [options.project] : [])];
    studio.#server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    process.once('exit', () => studio.#server.kill());
    const address = await addressOf(studio.#server);
    studio.url = new URL('/', address).href;
    const permissions = ['clipboard-read', 'clipboard-write'];
    studio.#context = await (await launchChromium()).newContext({ ...displayOf(options), permissions });
    if (initScript) await studio.#context.addInitScript(initScript);
    await studio.newTab(address).catch(async (error) => {
      await studio.stop();
      throw error;
    });
    return studio;
  }

  /** Opens the studio in another tab, which becomes `page`. */
  async newTab(address = this.url): Promise<void> {
    this.watch(await this.#context.newPage());
    await this.page.goto(address);
    await this.untilStarted();
  }

  /** Ends the tab with no warning to it, and opens another. */
  async restart(): Promise<void> {
    await this.page.close();
    await this.newTab();
  }

  protected async stop(): Promise<void> {
    this.#server.kill();
    await this.#context.browser()!.close();
  }
}
