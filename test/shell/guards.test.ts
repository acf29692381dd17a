import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { fixturePath, MINIMAL } from '../project/fixtures.ts';
import { DesktopStudio, RUNS_IN_ELECTRON } from '../support/desktop-studio.ts';
import { minimalFile, viewport } from './acts.ts';

let studio;
beforeAll(async () => {
  studio = await DesktopStudio.launch({ viewport, project: fixturePath('minimal.karst') });
});
afterAll(() => studio.close());

const call = (name, ...args) => studio.page.evaluate(([name, args]) => karstBridge.call(name, args), [name, args]);
const refusal = (message) => ({ ok: false, message: expect.stringContaining(message) });

test('main reads and writes only what the user chose, and checks every message', async () => {
  const path = minimalFile();
  const upload = crypto.randomUUID();
  expect(await call('readProject', fixturePath('minimal.karst'))).toMatchObject({ ok: true });
  for (const message of [
    ['readProject', path],
    ['currentStamp', path],
    ['saveProject', upload, path, null],
    ['setWindowState', { title: 'Karst', edited: false, path }],
    ['keepRecovery', upload, { name: 'cave.karst', path }],
    ['readInFolder', dirname(path), 'cave.karst'],
    ['writeInFolder', upload, dirname(path), 'cave.karst'],
  ]) {
    expect(await call(...message)).toEqual(refusal('has not been given'));
  }
  for (const message of [['readCopy', '../cave'], ['readProject', 7], ['connect', 'extra'], ['constructor']]) {
    expect(await call(...message)).toEqual(refusal('malformed'));
  }

  await studio.answerDialogs('Cancel');
  expect(await call('savedExportFolder', 'levels', true)).toEqual({ ok: true });
  expect(await call('savedExportFolder', 'levels', false)).toEqual({ ok: true });
  expect(await call('savedExportFolder', dirname(path), true)).toEqual({ ok: true });
  await studio.answerDialogs(dirname(path));
  await call('pickExportFolder');
  expect(await call('readInFolder', dirname(path), '../cave.karst')).toEqual(refusal('not a plain file name'));
  expect([readdirSync(dirname(path)), readFileSync(path, 'utf8')]).toEqual([['cave.karst'], MINIMAL]);
});

test('the page has no Node, and cannot reach a server', async () => {
  let requests = 0;
  const server = createServer((_, reply) => reply.end(String(++requests)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const outcomes = await studio.page.evaluate(async (url) => {
    const tries = [fetch(url, { mode: 'no-cors' }), Object.assign(new Image(), { src: url }).decode()];
    return [typeof require, typeof process, ...(await Promise.allSettled(tries)).map(({ status }) => status)];
  }, url);
  expect(outcomes).toEqual(['undefined', 'undefined', 'rejected', 'rejected']);
  expect(requests).toBe(0);
  expect(studio.errors.splice(0).join()).toContain('Content Security Policy');
});

// These look inside the double, at what main has asked of Electron.
test.skipIf(RUNS_IN_ELECTRON)('main denies other senders, navigation, windows, permissions and requests', async () => {
  const found = await studio.inMain(async ({ BrowserWindow, guards, invokeFromPage }) => {
    const [window] = BrowserWindow.getAllWindows();
    const frames = [
      { url: window.url, parent: null },
      { url: window.url, parent: {} },
      { url: 'karst://other/', parent: null },
      null,
    ];
    const replies = await Promise.all(
      frames.map((frame) => invokeFromPage('karst:call', ['recentProjects', []], frame)),
    );
    let navigates = true;
    window.webContents.emit('will-navigate', { preventDefault: () => (navigates = false) });
    return {
      answers: replies.map(({ ok }) => ok),
      navigates,
      opens: window.openHandler({}).action,
      grants: [
        guards.permissionCheck(),
        await new Promise((decide) => guards.permissionRequest(null, 'media', decide)),
      ],
      request: await new Promise((decide) => guards.beforeRequest({ url: 'file:///cave.karst' }, decide)),
      spellChecker: guards.spellChecker,
    };
  });
  expect(found).toEqual({
    answers: [true, false, false, false],
    navigates: false,
    opens: 'deny',
    grants: [false, false],
    request: { cancel: true },
    spellChecker: false,
  });
});
