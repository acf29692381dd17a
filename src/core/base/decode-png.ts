import { Buffer } from 'buffer/index.js';
import pngjs from 'pngjs/browser.js';
import { InputError } from './errors.ts';
import type { Raster } from './raster.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

export function isPng(bytes: Uint8Array): boolean {
  return bytes.length >= 24 && SIGNATURE.every((byte, at) => bytes[at] === byte);
}

/** From the header alone, so that a huge picture is refused before it is unpacked. */
export function pngSize(bytes: Uint8Array): { width: number; height: number } {
  if (!isPng(bytes)) throw new InputError('it is not a PNG file.');
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  return { width: header.getUint32(16), height: header.getUint32(20) };
}

export function decodePng(bytes: Uint8Array): Raster {
  try {
    const file = Buffer.from(bytes);
    // Some editors leave data of their own after the end, which the decoder would refuse.
    const { data, width, height } = pngjs.PNG.sync.read(file.slice(0, file.lastIndexOf('IEND') + 8));
    return { data: new Uint8ClampedArray(data), width, height };
  } catch (error) {
    throw new InputError('the PNG is damaged or cut short.', { cause: error });
  }
}
