import adler32 from 'adler-32';
import crc32 from 'crc-32';
import { joinBytes, type Progress } from './bytes.ts';
import type { Deflater } from './deflate.ts';
import type { Raster } from './raster.ts';
import { deflater } from '#deflate';

/** An image that is drawn a strip at a time, so that it never has to fit in memory. */
export interface StripImage {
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

/** Runs of whole rows, a number for each pixel: a grey level, or RGBA as it lies in a raster. */
export type Strips = Iterable<Int32Array>;

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const ZLIB_HEADER = Uint8Array.of(0x78, 0x01);
const EMPTY_LAST_BLOCK = Uint8Array.of(0x03, 0x00);
const SUB_FILTER = 1;
const METRES_AN_INCH = 0.0254;
/** A look measures a margin around each strip, so thin strips of a wide picture would repeat much of its work. */
const STRIP_PIXELS = 1 << 22;
const LEAST_PIECE_BYTES = 1 << 20;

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

/** Each row as its filter's number, and then each byte less the same byte of the pixel before. */
function filteredRows({ width, format }: PngHeader, strip: Int32Array): Uint8Array {
  const { bytes } = PIXEL_FORMATS[format];
  const pixels = format === 'grey16' ? strip.map((grey) => (grey >> 8) | (grey << 8)) : strip;
  const length = (pixels.length / width) * (width * bytes + 1);
  // Four bytes are subtracted and written at once. Those beyond the pixel are overwritten by the next, or cut off.
  const rows = new DataView(new ArrayBuffer(length + 3));
  for (let from = 0, to = 0; to < length;) {
    rows.setUint8(to++, SUB_FILTER);
    for (let x = 0, before = 0; x < width; x++, to += bytes) {
      const pixel = pixels[from++]!;
      rows.setInt32(to, ((pixel | 0x80808080) - (before & 0x7f7f7f7f)) ^ ((pixel ^ ~before) & 0x80808080), true);
      before = pixel;
    }
  }
  return new Uint8Array(rows.buffer, 0, length);
}

/** Filtered rows, with thin strips joined, since each piece is deflated alone and a small one packs badly. */
function* piecesOf(header: PngHeader, strips: Strips): Generator<Uint8Array> {
  const gathered: Uint8Array[] = [];
  let length = 0;
  for (const strip of strips) {
    const rows = filteredRows(header, strip);
    gathered.push(rows);
    length += rows.length;
    if (length < LEAST_PIECE_BYTES) continue;
    yield length === rows.length ? rows : joinBytes(gathered);
    gathered.length = length = 0;
  }
  if (length > 0) yield joinBytes(gathered);
}

/** A PNG's parts in order: its own chunks, and between them whatever `pack` makes of each piece. */
function* pngParts<Packed>(
  header: PngHeader,
  strips: Strips,
  pack: (rows: Uint8Array) => Packed,
): Generator<Uint8Array | Packed> {
  const { width, height, format, pixelsAnInch } = header;
  const { bitDepth, colorType } = PIXEL_FORMATS[format];
  const fields = Uint8Array.of(...bigEndian(width), ...bigEndian(height), bitDepth, colorType, 0, 0, 0);
  const printSize = pixelsAnInch ? [printSizeChunk(pixelsAnInch)] : [];
  yield joinBytes([SIGNATURE, pngChunk('IHDR', fields), ...printSize, pngChunk('IDAT', ZLIB_HEADER)]);
  let checksum = 1;
  for (const rows of piecesOf(header, strips)) {
    yield pack(rows);
    checksum = adler32.buf(rows, checksum);
  }
  const ending = Uint8Array.of(...EMPTY_LAST_BLOCK, ...bigEndian(checksum));
  yield joinBytes([pngChunk('IDAT', ending), pngChunk('IEND', new Uint8Array(0))]);
}

export function encodePng(header: PngHeader, strips: Strips, { deflate }: Deflater = deflater): Generator<Uint8Array> {
  return pngParts(header, strips, (rows) => pngChunk('IDAT', deflate(rows)));
}

/** The same bytes, but each strip is drawn while the one before it is deflated, where the platform has a thread for that. */
export async function* encodePngAsync(header: PngHeader, strips: Strips): AsyncGenerator<Uint8Array> {
  const parts = pngParts(header, strips, async (rows) => pngChunk('IDAT', await deflater.deflateAsync(rows)));
  let waiting = parts.next().value;
  for (const part of parts) {
    yield waiting;
    waiting = part;
  }
  yield waiting;
}

export function* stripsOf(image: StripImage, progress?: Progress): Generator<Int32Array> {
  const rows = Math.ceil(STRIP_PIXELS / image.width);
  for (let top = 0; top < image.height; top += rows) {
    progress?.(top / image.height);
    const { data } = image.strip(top, Math.min(rows, image.height - top));
    yield new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  }
}

export function rasterPicture({ data, width, height }: Raster): StripImage {
  return {
    width,
    height,
    strip: (top, rows) => ({ data: data.subarray(top * width * 4, (top + rows) * width * 4), width, height: rows }),
  };
}
