import { Zlib } from 'fflate/browser';
import { InputError } from '../../errors.ts';
import { LIMITS } from '../../project/limits.ts';
import type { Raster } from '../../raster.ts';
import { joinBytes, type ExportFile, type Progress } from '../file.ts';

/** A picture that is drawn a strip at a time, so that it never has to fit in memory. */
export interface Picture {
  width: number;
  height: number;
  strip(top: number, height: number): Raster;
}

export interface PngHeader {
  width: number;
  height: number;
  bitDepth: 8 | 16;
  colorType: number;
}

export const COLOR_TYPE = { grey: 0, rgba: 6 } as const;
const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const SUB_FILTER = 1;
const STRIP_PIXELS = 1 << 20;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = byte & 1 ? 0xedb88320 ^ (byte >>> 1) : byte >>> 1;
  return byte;
});

function pngChunk(type: string, data: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(data.length + 12);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, data.length);
  bytes.set(new TextEncoder().encode(type), 4);
  bytes.set(data, 8);
  let crc = -1;
  for (let at = 4; at < bytes.length - 4; at++) crc = CRC_TABLE[(crc ^ bytes[at]!) & 255]! ^ (crc >>> 8);
  view.setInt32(bytes.length - 4, ~crc);
  return bytes;
}

/** `scanlines` are runs of whole rows, each row led by its filter byte. Deflate is in JavaScript, so bytes match everywhere. */
export function* encodePng(header: PngHeader, scanlines: Iterable<Uint8Array>): Generator<Uint8Array> {
  const fields = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, header.bitDepth, header.colorType, 0, 0, 0);
  new DataView(fields.buffer).setUint32(0, header.width);
  new DataView(fields.buffer).setUint32(4, header.height);
  yield joinBytes([SIGNATURE, pngChunk('IHDR', fields)]);
  const packed: Uint8Array[] = [];
  const zlib = new Zlib({ level: 1 }, (bytes) => packed.push(bytes));
  for (const rows of scanlines) {
    zlib.push(rows);
    yield pngChunk('IDAT', joinBytes(packed.splice(0)));
  }
  zlib.push(new Uint8Array(0), true);
  yield joinBytes([pngChunk('IDAT', joinBytes(packed)), pngChunk('IEND', new Uint8Array(0))]);
}

function filterRows({ data, width, height }: Raster): Uint8Array {
  const stride = width * 4;
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0; y < height; y++) {
    let to = y * (stride + 1);
    rows[to++] = SUB_FILTER;
    for (let x = 0, from = y * stride; x < stride; x++, from++)
      rows[to++] = data[from]! - (x < 4 ? 0 : data[from - 4]!);
  }
  return rows;
}

function* scanlinesOf(picture: Picture, progress?: Progress): Generator<Uint8Array> {
  const rows = Math.max(16, Math.floor(STRIP_PIXELS / picture.width));
  for (let top = 0; top < picture.height; top += rows) {
    progress?.(top / picture.height);
    yield filterRows(picture.strip(top, Math.min(rows, picture.height - top)));
  }
}

export function rasterPicture({ data, width, height }: Raster): Picture {
  return {
    width,
    height,
    strip: (top, rows) => ({ data: data.subarray(top * width * 4, (top + rows) * width * 4), width, height: rows }),
  };
}

/** Refuses at once a picture past the limit. */
export function pngFile(name: string, picture: Picture, level?: string): ExportFile {
  const { width, height } = picture;
  if (width * height > LIMITS.exportedPixels) {
    throw new InputError(
      `${name} would be ${width} by ${height} pixels, and the limit is 1 gigapixel. Choose a smaller scale.`,
    );
  }
  const header = { width, height, bitDepth: 8, colorType: COLOR_TYPE.rgba } as const;
  return { name, level, chunks: (progress) => encodePng(header, scanlinesOf(picture, progress)) };
}
