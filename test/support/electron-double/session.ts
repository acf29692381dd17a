import type { Protocol, Session, WebRequest } from 'electron';
import assert from 'node:assert/strict';
import { app, assertReady } from './app.ts';

const handlers = new Map<string, Parameters<Protocol['handle']>[1]>();
let schemes: Electron.CustomScheme[] | undefined;

/** What main has told the session. Electron's defaults allow everything. */
export const guards: {
  permissionRequest?: Parameters<Session['setPermissionRequestHandler']>[0];
  permissionCheck?: Parameters<Session['setPermissionCheckHandler']>[0];
  beforeRequest?: Parameters<WebRequest['onBeforeRequest']>[0];
  spellChecker: boolean;
} = { spellChecker: true };

export const protocol = {
  registerSchemesAsPrivileged(given) {
    assert(!app.isReady(), 'registerSchemesAsPrivileged must be called before the app is ready');
    assert(!schemes, 'registerSchemesAsPrivileged may be called only once');
    schemes = given;
  },
  handle(scheme, handler) {
    assertReady('protocol.handle');
    assert(!handlers.has(scheme), `The scheme ${scheme} already has a handler`);
    handlers.set(scheme, handler);
  },
} satisfies Partial<Protocol>;

const defaultSession = {
  setPermissionRequestHandler: (handler) => void (guards.permissionRequest = handler),
  setPermissionCheckHandler: (handler) => void (guards.permissionCheck = handler),
  setSpellCheckerEnabled: (enabled) => void (guards.spellChecker = enabled),
  webRequest: {
    onBeforeRequest: (...args: unknown[]) => void (guards.beforeRequest = args.at(-1) as typeof guards.beforeRequest),
  } as WebRequest,
} satisfies Partial<Session>;

export const session = {
  get defaultSession() {
    assertReady('session');
    return defaultSession;
  },
};

export async function handleRequest(url: string) {
  const scheme = new URL(url).protocol.slice(0, -1);
  const { standard, secure, supportFetchAPI } = schemes?.find((each) => each.scheme === scheme)?.privileges ?? {};
  assert(standard && secure && supportFetchAPI, `The scheme ${scheme} needs standard, secure and supportFetchAPI`);
  const response = await handlers.get(scheme)!(new Request(url));
  return { status: response.status, headers: Object.fromEntries(response.headers), body: await response.bytes() };
}
