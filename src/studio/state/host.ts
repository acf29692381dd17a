import { browserHost } from '../../host/browser/browser-host.ts';
import type { Bridge } from '../../host/desktop/bridge.ts';
import { desktopHost } from '../../host/desktop/desktop-host.ts';
import type { Host } from '../../host/host.ts';

const { karstBridge } = globalThis as { karstBridge?: Bridge };

// An app whose preload failed must not carry on as a browser, where saving would mean something else.
if (!karstBridge && navigator.userAgent.includes(' Electron/')) throw new Error('The preload script did not run.');

export const host: Host = karstBridge ? desktopHost(karstBridge) : browserHost();
