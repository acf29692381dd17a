import { convertIndexedToRgb, decode, hasPngSignature, type DecodedPng } from 'fast-png';
import { InputError } from './errors.ts';
import { createRaster, type Raster } from './raster.ts';

/** From the header alone, so that a huge picture is refused before it is unpacked. */
export function pngSize(bytes: Uint8Array): { width: number; height: number } {
  if (bytes.length < 24 || !hasPngSignature(bytes)) throw new InputError('it is not a PNG file.');
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  return { width: header.getUint32(16), height: header.getUint32(20) };
}

function toRaster(png: DecodedPng): Raster {
  const { width, height, palette, transparency } = png;
  const samples = palette ? convertIndexedToRgb(png) : png.data;
  const channels = palette ? palette[0]!.length : png.channels;
  const depth = palette ? 8 : png.depth;
  const most = (1 << depth) - 1;
  const sample = (x: number, y: number, channel: number): number => {
    if (depth >= 8) return samples[(y * width + x) * channels + channel]!;
    const bit = x * depth;
    return (samples[y * Math.ceil((width * depth) / 8) + (bit >> 3)]! >> (8 - depth - (bit & 7))) & most;
  };

  const raster = createRaster(width, height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < 3; channel++)
        raster.data[at++] = (sample(x, y, channels < 3 ? 0 : channel) * 255) / most;
      const isKeyedOut = !palette && transparency?.every((key, channel) => key === sample(x, y, channel));
      raster.data[at++] = channels % 2 === 0 ? (sample(x, y, channels - 1) * 255) / most : isKeyedOut ? 0 : 255;
    }
  }
  return raster;
}

export function decodePng(bytes: Uint8Array): Raster {
  try {
    return toRaster(decode(bytes, { checkCrc: true }));
  } catch (error) {
    throw new InputError('the PNG is damaged or cut short.', { cause: error });
  }
}
