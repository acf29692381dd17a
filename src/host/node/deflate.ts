// Core's `#deflate` in Node: see package.json.
import { promisify } from 'node:util';
import { constants, deflateRaw, deflateRawSync, type ZlibOptions } from 'node:zlib';
import type { Deflater } from '../../core/base/deflate.ts';

/** With room for all of its output, zlib's thread never has to wait for ours, which is busy drawing. */
function optionsFor({ length }: Uint8Array): ZlibOptions {
  return { level: 6, finishFlush: constants.Z_SYNC_FLUSH, chunkSize: length + constants.Z_MIN_CHUNK };
}

export const deflater: Deflater = {
  deflate: (bytes) => deflateRawSync(bytes, optionsFor(bytes)),
  deflateAsync: (bytes) => promisify(deflateRaw)(bytes, optionsFor(bytes)),
};
