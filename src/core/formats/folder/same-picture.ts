import { joinBytes, sameBytes } from '../../base/bytes.ts';

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
const IDAT = 0x49_44_41_54;

/** A PNG's rows as they are inflated, and everything else in it. */
function open(png: Uint8Array): { rest: Uint8Array; rows: ReadableStreamDefaultReader<Uint8Array> } {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const compressed: Uint8Array[] = [];
  const rest = [png.subarray(0, SIGNATURE_BYTES)];
  for (let at = SIGNATURE_BYTES, end; at < png.length; at = end) {
    end = at + view.getUint32(at) + FRAME_BYTES;
    if (view.getUint32(at + 4) === IDAT) compressed.push(png.subarray(at + 8, end - 4));
    else rest.push(png.subarray(at, end));
  }
  const rows = new Blob(compressed as BlobPart[]).stream().pipeThrough(new DecompressionStream('deflate'));
  return { rest: joinBytes(rest), rows: rows.getReader() };
}

async function sameStreams(readers: ReadableStreamDefaultReader<Uint8Array>[]): Promise<boolean> {
  let [a, b]: (Uint8Array | undefined)[] = [];
  for (;;) {
    if (!a?.length) a = (await readers[0]!.read()).value;
    if (!b?.length) b = (await readers[1]!.read()).value;
    if (!a || !b) return a === b;
    const length = Math.min(a.length, b.length);
    if (!sameBytes(a.subarray(0, length), b.subarray(0, length))) return false;
    [a, b] = [a.subarray(length), b.subarray(length)];
  }
}

/**
 * Whether two PNGs differ only in how they were compressed, as they do between zlibs. Karst filters rows alike
 * everywhere, so neither has to be decoded, or to fit in memory as pixels. A damaged file is like no other.
 */
export async function samePicture(first: Uint8Array, second: Uint8Array): Promise<boolean> {
  try {
    const [a, b] = [open(first), open(second)];
    const isSame = sameBytes(a.rest, b.rest) && (await sameStreams([a.rows, b.rows]));
    await Promise.allSettled([a.rows.cancel(), b.rows.cancel()]);
    return isSame;
  } catch {
    return false;
  }
}
