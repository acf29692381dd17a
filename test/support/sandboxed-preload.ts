/**
 * Runs in the page, before its own scripts. As in Electron 45's sandbox, the preload is one CommonJS file that can
 * require only `electron`, and whatever crosses the bridge is copied.
 */
export function runSandboxedPreload(preload) {
  const listeners = new Set<{ channel: string; listener: (...args) => void }>();

  // Playwright would quietly turn a Map or an ArrayBuffer into a plain object.
  function checkPlain(value) {
    if (typeof value === 'function') throw new Error('An object could not be cloned.');
    if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return;
    if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) {
      throw new Error(`Only JSON values and Uint8Array may go to main, not a ${value.constructor.name}.`);
    }
    Object.values(value).forEach(checkPlain);
  }

  function copy(value) {
    if (typeof value === 'function') return (...args) => copy(value(...args.map(copy)));
    if (value instanceof Promise) return value.then(copy, (error) => Promise.reject(new Error(error.message)));
    if (typeof value !== 'object' || value === null || value instanceof File) return value;
    if (value instanceof Uint8Array) return value.slice();
    if (Array.isArray(value)) return value.map(copy);
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copy(each)]));
  }

  const electron = {
    contextBridge: {
      exposeInMainWorld: (name, api) => Object.defineProperty(window, name, { value: Object.freeze(copy(api)) }),
    },
    ipcRenderer: {
      async invoke(channel, ...args) {
        checkPlain(args);
        return window.doubleInvoke(channel, args);
      },
      on: (channel, listener) => listeners.add({ channel, listener }),
      off: (channel, listener) =>
        listeners.forEach((each) => each.channel === channel && each.listener === listener && listeners.delete(each)),
    },
    webUtils: { getPathForFile: (file) => window.doubleDroppedPaths?.[file.name] ?? '' },
  };

  window.doubleSend = (channel, args) =>
    listeners.forEach((each) => each.channel === channel && each.listener({}, ...args));
  try {
    preload((name) => {
      if (name !== 'electron') throw new Error(`module not found: ${name}`);
      return electron;
    }, {});
  } catch (error) {
    void window.doublePreloadError(error.message);
  }
}
