import { PNG } from 'pngjs';

/** Decoded by pngjs, which checks the checksums and shares no code with Karst's encoder. */
export function decodePng(bytes: Uint8Array) {
  return PNG.sync.read(Buffer.from(bytes));
}

/** How many pixels of two RGBA pictures differ by more than `tolerance` in any channel. */
export function differingPixels(a, b, tolerance = 0): number {
  if (a.width !== b.width || a.height !== b.height)
    throw new Error(`${a.width}x${a.height} is not ${b.width}x${b.height}.`);
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    let most = 0;
    for (let channel = at; channel < at + 4; channel++)
      most = Math.max(most, Math.abs(a.data[channel] - b.data[channel]));
    if (most > tolerance) count++;
  }
  return count;
}
