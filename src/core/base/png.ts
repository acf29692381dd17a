import crc32 from 'crc-32';
import { joinBytes, type Progress } from './bytes.ts';
import { RowDeflater } from './deflate-rows.ts';
import type { Raster } from './raster.ts';

/** A picture that is drawn a strip at a time, so that it never has to fit in memory. */
export interface Picture {
  width: number;
  height: number;
  /** Its alpha is then left out of the file. */
  opaque?: boolean;
  /** Sets its size in print. */
  pixelsAnInch?: number;
  strip(top: number, height: number): Raster;
}

const PIXEL_FORMATS = {
  grey8: { bytes: 1, bitDepth: 8, colorType: 0 },
  grey16: { bytes: 2, bitDepth: 16, colorType: 0 },
  rgb: { bytes: 3, bitDepth: 8, colorType: 2 },
  rgba: { bytes: 4, bitDepth: 8, colorType: 6 },
} as const;

export interface PngHeader {
  width: number;
  height: number;
  format: keyof typeof PIXEL_FORMATS;
  pixelsAnInch?: number;
}

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const ZLIB_HEADER = Uint8Array.of(0x78, 0x01);
const EMPTY_LAST_BLOCK = [0x03, 0x00];
const METRES_AN_INCH = 0.0254;
/** A look measures a margin around each strip, so thin strips of a wide picture would repeat much of its work. */
const STRIP_PIXELS = 1 << 22;

function pngChunk(type: string, data: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(data.length + 12);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, data.length);
  bytes.set(new TextEncoder().encode(type), 4);
  bytes.set(data, 8);
  view.setInt32(bytes.length - 4, crc32.buf(bytes.subarray(4, -4)));
  return bytes;
}

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >> shift) & 255);
}

function printSizeChunk(pixelsAnInch: number): Uint8Array {
  const pixelsAMetre = bigEndian(Math.max(1, Math.round(pixelsAnInch / METRES_AN_INCH)));
  return pngChunk('pHYs', Uint8Array.of(...pixelsAMetre, ...pixelsAMetre, 1));
}

/** `strips` are runs of whole rows, a number for each pixel: a grey level, or RGBA as it lies in a raster. */
export function* encodePng(
  { width, height, format, pixelsAnInch }: PngHeader,
  strips: Iterable<Int32Array>,
): Generator<Uint8Array> {
  const { bytes, bitDepth, colorType } = PIXEL_FORMATS[format];
  const header = Uint8Array.of(...bigEndian(width), ...bigEndian(height), bitDepth, colorType, 0, 0, 0);
  const printSize = pixelsAnInch ? [printSizeChunk(pixelsAnInch)] : [];
  yield joinBytes([SIGNATURE, pngChunk('IHDR', header), ...printSize, pngChunk('IDAT', ZLIB_HEADER)]);
  const deflater = new RowDeflater(width, bytes);
  for (const strip of strips) {
    const pixels = format === 'grey16' ? strip.map((level) => (level >> 8) | (level << 8)) : strip;
    yield pngChunk('IDAT', deflater.deflate(pixels));
  }
  const ending = Uint8Array.of(...EMPTY_LAST_BLOCK, ...bigEndian(deflater.checksum));
  yield joinBytes([pngChunk('IDAT', ending), pngChunk('IEND', new Uint8Array(0))]);
}

export function* stripsOf(picture: Picture, progress?: Progress): Generator<Int32Array> {
  const rows = Math.ceil(STRIP_PIXELS / picture.width);
  for (let top = 0; top < picture.height; top += rows) {
    progress?.(top / picture.height);
    const { data } = picture.strip(top, Math.min(rows, picture.height - top));
    yield new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  }
}

export function rasterPicture({ data, width, height }: Raster): Picture {
  return {
    width,
    height,
    strip: (top, rows) => ({ data: data.subarray(top * width * 4, (top + rows) * width * 4), width, height: rows }),
  };
}
