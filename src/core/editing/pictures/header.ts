import { InputError } from '../../base/errors.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import type { Picture } from '../../project/schema/picture.ts';
import { jpegSize, viewOf } from './jpeg.ts';

export interface PictureHeader {
  mediaType: Picture['mediaType'];
  /** In pixels as stored, before any turn that a camera asks for. */
  width: number;
  height: number;
}

type Size = [width: number, height: number];

const CUT_SHORT = 'It is cut short: the end of the picture is missing.';

function textAt(bytes: Uint8Array, start: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + length));
}

function checkSize([width, height]: Size): Size {
  if (width * height === 0) throw new InputError(`It is damaged: it claims to be ${width} × ${height} pixels.`);
  if (width * height > LIMITS.importedPixels) {
    throw new InputError(
      `It is ${width} × ${height} pixels, and the limit for a picture is ${LIMITS.importedPixels / 1e6} megapixels.`,
    );
  }
  return [width, height];
}

function pngSize(bytes: Uint8Array): Size {
  const view = viewOf(bytes);
  const size: Size = [view.getUint32(16), view.getUint32(20)];
  if (textAt(bytes, 12, 4) !== 'IHDR') throw new InputError('It is damaged: its PNG header is missing.');
  checkSize(size);
  const END_CHUNK = 0x49454e44;
  for (let at = 8; view.getUint32(at + 4) !== END_CHUNK;) at += view.getUint32(at) + 12;
  return size;
}

function webpSize(bytes: Uint8Array): Size {
  const view = viewOf(bytes);
  if (view.getUint32(4, true) + 8 > bytes.length) throw new InputError(CUT_SHORT);
  switch (textAt(bytes, 12, 4)) {
    case 'VP8 ':
      return [view.getUint16(26, true) & 0x3fff, view.getUint16(28, true) & 0x3fff];
    case 'VP8L':
      return [(view.getUint32(21, true) & 0x3fff) + 1, ((view.getUint32(21, true) >> 14) & 0x3fff) + 1];
    case 'VP8X':
      return [(view.getUint32(23, true) >>> 8) + 1, (view.getUint32(26, true) >>> 8) + 1];
    default:
      throw new InputError('It is damaged: its WebP header is missing.');
  }
}

const FORMATS = [
  { mediaType: 'image/png', start: /^\x89PNG\r\n/, size: pngSize },
  { mediaType: 'image/jpeg', start: /^\xff\xd8\xff/, size: jpegSize },
  { mediaType: 'image/webp', start: /^RIFF.{4}WEBP/s, size: webpSize },
] as const;

function readHeader(bytes: Uint8Array): PictureHeader {
  if (bytes.length === 0) throw new InputError('It is empty.');
  const format = FORMATS.find(({ start }) => start.test(textAt(bytes, 0, 12)));
  if (!format) throw new InputError('It is not a PNG, JPEG or WebP picture. Save it as one of those.');
  const [width, height] = checkSize(format.size(bytes));
  return { mediaType: format.mediaType, width, height };
}

/**
 * What a picture's file holds, whatever its name says, found without decoding it. A file that is too large, cut short
 * or of another kind is refused, with its name.
 */
export function readPictureHeader(fileName: string, bytes: Uint8Array): PictureHeader {
  try {
    return readHeader(bytes);
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(`${fileName}: ${CUT_SHORT}`);
    throw error instanceof InputError ? new InputError(`${fileName}: ${error.message}`) : error;
  }
}
