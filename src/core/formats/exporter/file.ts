import type { Progress } from '../../base/bytes.ts';
import { deflater as portableDeflater } from '../../base/deflate.ts';
import { InputError } from '../../base/errors.ts';
import { encodePng, encodePngAsync, stripsOf, type PngHeader, type StripImage, type Strips } from '../../base/png.ts';
import { LIMITS } from '../../project/schema/limits.ts';

/** A file to write. Listing one is cheap: the work happens as `chunks` is read. */
export interface ExportFile {
  /** A plain file name, never a path. */
  name: string;
  /** The id of the level that the file shows, where it shows just one. */
  level?: string;
  /** A file of the starter game, which must never replace another. */
  once?: 'anywhere' | 'outside a game';
  /** The paths of the scenes that it loads from a Godot game. */
  gameScenes?: readonly string[];
  chunks(progress?: Progress): Iterable<Uint8Array>;
}

/** Hears a sentence about something that an export leaves out or changes. */
export type Note = (sentence: string) => void;

const CHUNK_CHARACTERS = 1 << 18;
const encoder = new TextEncoder();

/** Text as UTF-8, gathered into chunks of a useful size. Bytes pass through. */
export function* encodeText(parts: Iterable<string | Uint8Array>): Generator<Uint8Array> {
  let pending = '';
  for (const part of parts) {
    if (typeof part === 'string') pending += part;
    if (pending !== '' && (typeof part !== 'string' || pending.length >= CHUNK_CHARACTERS)) {
      yield encoder.encode(pending);
      pending = '';
    }
    if (typeof part !== 'string') yield part;
  }
  if (pending !== '') yield encoder.encode(pending);
}

export function textFile(
  name: string,
  parts: (progress?: Progress) => Iterable<string | Uint8Array>,
  level?: string,
): ExportFile {
  return { name, level, chunks: (progress) => encodeText(parts(progress)) };
}

/** A number as it is written to a file: to a ten-thousandth, and never as -0. */
export function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000 + 0;
}

/** Its pixels are the same on every platform, though its bytes are not. */
export function pngFileOfStrips(
  name: string,
  header: PngHeader,
  strips: (progress?: Progress) => Strips,
  level?: string,
): ExportFile {
  return {
    name,
    level,
    // Read with `for await`, it comes sooner.
    chunks: (progress) =>
      Object.assign(encodePng(header, strips(progress)), {
        [Symbol.asyncIterator]: () => encodePngAsync(header, strips(progress)),
      }),
  };
}

/** Refuses a picture past the limit. */
function headerOf(name: string, { width, height, pixelsAnInch, opaque }: StripImage): PngHeader {
  if (width * height > LIMITS.exportedPixels) {
    throw new InputError(
      `${name} would be ${width} by ${height} pixels, and the limit is 1 gigapixel. Choose a smaller scale.`,
    );
  }
  return { width, height, pixelsAnInch, format: opaque ? 'rgb' : 'rgba' };
}

export function pngFile(name: string, image: StripImage, level?: string): ExportFile {
  return pngFileOfStrips(name, headerOf(name, image), (progress) => stripsOf(image, progress), level);
}

/** A PNG to put inside another file, whose bytes must be the same on every platform. It is slower to make. */
export function embeddedPng(name: string, image: StripImage): ExportFile {
  const header = headerOf(name, image);
  return { name, chunks: (progress) => encodePng(header, stripsOf(image, progress), portableDeflater) };
}
