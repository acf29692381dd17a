import type { Progress } from '../../base/bytes.ts';
import { InputError } from '../../base/errors.ts';
import { type Picture, encodePng, stripsOf } from '../../base/png.ts';
import { LIMITS } from '../../project/schema/limits.ts';

/** A file to write. Listing one is cheap: the work happens as `chunks` is read. */
export interface ExportFile {
  /** A plain file name, never a path. */
  name: string;
  /** The id of the level that the file shows, where it shows just one. */
  level?: string;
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

/** Runs `make` the first time the value is asked for. */
export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

/** A number as it is written to a file: to a ten-thousandth, and never as -0. */
export function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000 + 0;
}

/** Refuses at once a picture past the limit. */
export function pngFile(name: string, picture: Picture, level?: string): ExportFile {
  const { width, height, pixelsAnInch } = picture;
  if (width * height > LIMITS.exportedPixels) {
    throw new InputError(
      `${name} would be ${width} by ${height} pixels, and the limit is 1 gigapixel. Choose a smaller scale.`,
    );
  }
  const header = { width, height, pixelsAnInch, format: picture.opaque ? 'rgb' : 'rgba' } as const;
  return { name, level, chunks: (progress) => encodePng(header, stripsOf(picture, progress)) };
}
