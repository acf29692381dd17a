/** Hears how much of a file has been made, from 0 to 1. */
export type Progress = (share: number) => void;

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

export function joinBytes(chunks: Iterable<Uint8Array>): Uint8Array<ArrayBuffer> {
  const all = [...chunks];
  const bytes = new Uint8Array(all.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of all) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

export function* inBase64(chunks: Iterable<Uint8Array>): Generator<string> {
  let rest = new Uint8Array(0);
  for (const chunk of chunks) {
    const bytes = joinBytes([rest, chunk]);
    const whole = bytes.length - (bytes.length % 3);
    yield bytes.subarray(0, whole).toBase64();
    rest = bytes.subarray(whole);
  }
  yield rest.toBase64();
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
