import { app, protocol, session } from 'electron';
import { join } from 'node:path';
import { pageResponse } from '../src/host/node/page.ts';

const SCHEME = 'karst';
const developmentUrl = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_URL = new URL(developmentUrl ?? `${SCHEME}://studio/`);

/** In Node, the `origin` of every URL with a custom scheme is "null", so it cannot be compared. */
export function isStudioUrl(text: string): boolean {
  const url = URL.parse(text);
  return url?.protocol === PAGE_URL.protocol && url.host === PAGE_URL.host;
}

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

/** Serves the studio's own files, and denies it every permission and the network. */
export function servePage(): void {
  const folder = join(import.meta.dirname, '../renderer');
  protocol.handle(SCHEME, (request) => pageResponse(folder, new URL(request.url).pathname));

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would download dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'];
  defaultSession.webRequest.onBeforeRequest({ urls }, ({ url }, decide) =>
    decide({ cancel: URL.parse(url)?.host !== PAGE_URL.host }),
  );
}
