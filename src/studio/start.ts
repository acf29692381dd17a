// Loads the studio only in a browser that can run it. This file imports nothing, so that an old one can run it.

const NEEDS = 'Karst needs Chrome or Edge 145, Firefox 144 or Safari 27, or a later version. This browser is too old.';

/** Tries the features that those browsers gained last: drawing needs the first, and exporting the second. */
function isBrowserNewEnough(): boolean {
  try {
    new WeakMap().getOrInsertComputed({}, () => 0);
    const stream = new ReadableStream();
    structuredClone(stream, { transfer: [stream] });
    return true;
  } catch {
    return false;
  }
}

if (isBrowserNewEnough()) {
  void import('./main.tsx');
} else {
  const message = Object.assign(document.createElement('p'), { role: 'alert', textContent: NEEDS });
  message.style.cssText = 'max-width: 30em; margin: 30vh auto; font: 1.2rem/1.5 system-ui; text-align: center';
  document.body.replaceChildren(message);
}
