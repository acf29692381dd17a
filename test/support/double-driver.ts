import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { launchChromium } from './chromium.ts';
import { ROOT, type Driver, type DriverOptions } from './driver.ts';
import { openChannel, type Ask } from './electron-double/channel.ts';
import { runSandboxedPreload } from './sandboxed-preload.ts';

const ignore = () => {};

/** Electron tells main of each right click that the page leaves alone. */
function reportContextMenus() {
  function report({ defaultPrevented, target }) {
    if (defaultPrevented) return;
    const isEditable = target.matches(':read-write');
    const canCopy = String(getSelection()) !== '';
    window.doubleContextMenu({
      isEditable,
      editFlags: { canCopy, canCut: isEditable && canCopy, canPaste: isEditable },
    });
  }
  addEventListener('contextmenu', (event) => setTimeout(report, 0, event), true);
}

/**
 * Runs the real built main in a process of its own, with only the `electron` module replaced. Its window is a page in
 * Chromium that has the real built preload, and whose every request goes to main's own protocol handler.
 */
export async function doubleDriver({ userData, display, onPage, onError }: DriverOptions): Promise<Driver> {
  let main: ChildProcess;
  let askMain: Ask;
  let page: Page | undefined;

  const server = createServer(async (request, reply) => {
    const { status, headers, body } = await askMain('request', request.url).catch((error) => {
      if (isRunning()) onError(error.message);
      return { status: 500 };
    });
    reply.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchChromium();
  // It outlives restarts, as the storage in Electron's userData folder does.
  const context = await browser.newContext({ ...display, permissions: ['clipboard-read', 'clipboard-write'] });

  const windowHandlers = {
    async load(preloadPath) {
      const [ask, crashed] = [askMain, page];
      const opened = await context.newPage();
      page = opened;
      onPage(opened);
      void crashed?.close();
      opened.on('crash', () => ask('emitOnContents', 'render-process-gone', { reason: 'crashed' }));
      await opened.exposeFunction('doubleInvoke', (channel, args) => ask('invoke', channel, args));
      await opened.exposeFunction('doublePreloadError', (message) => onError(`The preload failed: ${message}`));
      await opened.exposeFunction(
        'doubleContextMenu',
        (clicked) => void ask('emitOnContents', 'context-menu', clicked),
      );
      await opened.addInitScript(reportContextMenus);
      const preload = `function (require, exports) {\n${readFileSync(preloadPath, 'utf8')}\n}`;
      await opened.addInitScript(`(${runSandboxedPreload.toString()})(${preload})`);
      await opened.goto(`http://127.0.0.1:${server.address().port}/`).catch(ignore);
    },
    send: (...message) => page.evaluate(([channel, args]) => window.doubleSend(channel, args), message).catch(ignore),
    crash: async () => void (await context.newCDPSession(page)).send('Page.crash').catch(ignore),
    async edit(command) {
      const devTools = await context.newCDPSession(page);
      await devTools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', commands: [command] });
    },
    readClipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    writeClipboard: (text) => page.evaluate((text) => navigator.clipboard.writeText(text), text),
  };

  function spawnMain(args) {
    const child = fork(
      join(import.meta.dirname, 'electron-double/run.ts'),
      [ROOT, `--user-data-dir=${userData}`, ...args],
      {
        // Electron has an older Node than the tests, which this can name.
        execPath: process.env.KARST_MAIN_NODE,
        execArgv: process.env.KARST_MAIN_NODE ? ['--import', import.meta.resolve('./strip-types.js')] : [],
        serialization: 'advanced',
        stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      },
    );
    child.on('exit', (status) => status && onError(`Main ended with status ${status}.`));
    return child;
  }

  const isRunning = () => main.exitCode === null && main.signalCode === null;
  let ended: Promise<unknown>;

  async function kill() {
    main.kill('SIGKILL');
    await ended;
  }

  return {
    async start(args) {
      await ended;
      page = undefined;
      main = spawnMain(args);
      askMain = openChannel(main, windowHandlers);
      ended = once(main, 'exit').then(() => Promise.all(context.pages().map((each) => each.close())));
    },
    async startAgain(args) {
      const second = spawnMain(args);
      second.on('message', ({ secondInstance }) => askMain('secondInstance', secondInstance));
      await once(second, 'close');
    },
    inMain: (run, argument) => Promise.race([askMain('evaluate', run.toString(), argument), ended.then(ignore)]),
    isRunning,
    kill,
    async dispose() {
      await kill();
      await browser.close();
      server.close();
    },
  };
}
