import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { electronBinary, electronPackage } from '../../src/cli/studio/electron-binary.ts';
import { doubleDriver } from './double-driver.ts';
import type { Driver } from './driver.ts';
import { reachMenuItem, replaceDialogs } from './in-main.ts';
import { realDriver } from './real-driver.ts';
import { displayOf, StudioWindow, type StudioOptions } from './studio-window.ts';

const packageFolder = electronPackage();
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
const binary = hasDisplay && packageFolder && !process.env.KARST_ELECTRON_DOUBLE && electronBinary(packageFolder);

export const RUNS_IN_ELECTRON = Boolean(binary);

if (process.env.KARST_REQUIRE_ELECTRON && !binary) throw new Error('Real Electron is required, and cannot run here.');

let isAnnounced = false;

/** The built app: real main, preload and renderer, on the real disk. */
export class DesktopStudio extends StudioWindow {
  /** Where main keeps recovery copies, backups and what it remembers. */
  readonly userData = this.home;
  #driver!: Driver;

  /** For scripts and `beforeAll`, which must `close` it. A test calls `openStudio`. */
  static async launch(options: StudioOptions = {}): Promise<DesktopStudio> {
    if (!isAnnounced)
      console.info(`The app runs in ${binary ? 'real Electron' : 'Chromium, with an Electron double'}.`);
    isAnnounced = true;
    const studio = new DesktopStudio();
    const driverOptions = {
      userData: studio.userData,
      display: displayOf(options),
      onPage: (page) => studio.watch(page),
      onError: (message) => studio.errors.push(message),
    };
    studio.#driver = binary ? realDriver(binary, driverOptions) : await doubleDriver(driverOptions);
    await studio.#start(options.project).catch(async (error) => {
      await studio.#driver.dispose();
      throw error;
    });
    return studio;
  }

  async #start(project?: string): Promise<void> {
    await this.#driver.start(project ? [project] : []);
    await this.inMain(replaceDialogs);
    await this.untilStarted();
  }

  /** `run` is sent as text, so it can use only its arguments: the `electron` module, and `argument`. */
  inMain: Driver['inMain'] = (run, argument) => this.#driver.inMain(run, argument);

  /** Clicks a native menu item once it is there and enabled: `menu('File', 'Save as')`. A final … may be left off. */
  menu(...labels: string[]): Promise<void> {
    return this.until(
      `the menu item ${labels.join(' > ')}`,
      async () => (await this.inMain(reachMenuItem, { labels, click: true }))?.enabled ?? !this.isRunning(),
    );
  }

  /** `{ enabled, checked, accelerator, items }`, where `items` are the labels under it. */
  menuItem(...labels: string[]) {
    return this.inMain(reachMenuItem, { labels, click: false });
  }

  /** Answers the next native dialogs, in order: a path, a button's label, or null to cancel. Call it beforehand. */
  async answerDialogs(...answers: (string | null)[]): Promise<void> {
    await this.inMain((_, answers) => globalThis.dialogState.answers.push(...answers), answers);
  }

  /** The native dialogs shown since the last start: `kind` (open, save or message) and Electron's options. */
  shownDialogs() {
    return this.inMain(() => globalThis.dialogState.shown);
  }

  /** Puts bytes on the clipboard. In Electron the page has no permission to. */
  async copyToClipboard(type: string, bytes: Uint8Array): Promise<void> {
    const write = (electron, { type, bytes }) => {
      const { clipboard, ClipboardItem } = electron ?? {
        clipboard: navigator.clipboard,
        ClipboardItem: window.ClipboardItem,
      };
      return clipboard.write([new ClipboardItem({ [type]: new Blob([Uint8Array.from(bytes)], { type }) })]);
    };
    const item = { type, bytes: [...bytes] };
    await (binary
      ? this.inMain(write, item)
      : this.page.evaluate(`(${write.toString()})(null, ${JSON.stringify(item)})`));
  }

  /** File > Open. The open project must have no unsaved changes. */
  async open(path: string): Promise<void> {
    await this.answerDialogs(path);
    await this.menu('File', 'Open');
    await this.untilShowing(path);
  }

  /** File > Save, or Save as where a path is given. It returns once the file is written. */
  async save(path?: string): Promise<void> {
    if (path) await this.answerDialogs(path);
    await this.menu('File', path ? 'Save as' : 'Save');
    if (path) await this.untilShowing(path);
    await this.until('the save', async () => !(await this.isEdited()));
  }

  /** The text of each recovery copy that main has on disk. */
  recoveryCopies(): string[] {
    const folder = join(this.userData, 'copies');
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    const notes = globSync('*.json', { cwd: folder }).map((name) => JSON.parse(read(name)));
    return notes.filter(({ kind }) => kind === 'recovery').map(({ id }) => read(`${id}.karst`));
  }

  /** Clicks the window's close button. */
  async closeWindow(): Promise<void> {
    // No hand outruns the page's messages to main, but a script can. This one is answered after those before it.
    await this.page.evaluate(() => karstBridge.call('recentProjects', []));
    await this.inMain(({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].close()));
  }

  isRunning(): boolean {
    return this.#driver.isRunning();
  }

  /** Starts the app again, with the same settings and copies. If it still runs, it is first killed with SIGKILL. */
  async restart(project?: string): Promise<void> {
    await this.#collectFaults();
    await this.#driver.kill();
    await this.#start(project);
  }

  /** As a double-click on a file does while the app runs. */
  launchAgain(project?: string): Promise<void> {
    return this.#driver.startAgain(project ? [project] : []);
  }

  async #collectFaults(): Promise<void> {
    if (this.isRunning()) this.errors.push(...((await this.inMain(() => globalThis.dialogState.faults)) ?? []));
  }

  protected async stop(): Promise<void> {
    await this.#collectFaults();
    await this.#driver.dispose();
  }
}
