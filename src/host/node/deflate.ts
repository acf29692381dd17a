// Core's `#deflate` in Node: see package.json.
import { promisify } from 'node:util';
import { constants, deflateRaw, deflateRawSync, type ZlibOptions } from 'node:zlib';
import type { Deflater } from '../../core/base/deflate.ts';

const SLICE_BYTES = 1 << 22;
const WINDOW_BYTES = 1 << 15;

/** Slices that several threads can deflate at once. Each may refer back into the one before, so little size is lost. */
function slicesOf(bytes: Uint8Array): [Uint8Array, ZlibOptions][] {
  return Array.from({ length: Math.ceil(bytes.length / SLICE_BYTES) }, (_, index) => {
    const start = index * SLICE_BYTES;
    const slice = bytes.subarray(start, start + SLICE_BYTES);
    const dictionary = bytes.subarray(Math.max(0, start - WINDOW_BYTES), start);
    // With room for all of its output, zlib's thread never waits for ours, which is busy drawing.
    const chunkSize = slice.length + constants.Z_MIN_CHUNK;
    return [slice, { level: 6, finishFlush: constants.Z_SYNC_FLUSH, dictionary, chunkSize }];
  });
}

export const deflater: Deflater = {
  deflate: (bytes) => Buffer.concat(slicesOf(bytes).map((slice) => deflateRawSync(...slice))),
  deflateAsync: async (bytes) =>
    Buffer.concat(await Promise.all(slicesOf(bytes).map((slice) => promisify(deflateRaw)(...slice)))),
};
