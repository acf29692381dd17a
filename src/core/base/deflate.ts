// `#deflate` in package.json is this module everywhere but in Node, whose own zlib is quicker.
import { Deflate } from 'fflate/browser';
import { joinBytes } from './bytes.ts';

/** Gives deflate blocks that stand alone, end on a byte and leave the stream open, so that pieces can be joined. */
export interface Deflater {
  deflate: (bytes: Uint8Array) => Uint8Array;
  deflateAsync: (bytes: Uint8Array) => Promise<Uint8Array>;
}

function deflate(bytes: Uint8Array): Uint8Array {
  const blocks: Uint8Array[] = [];
  const stream = new Deflate({ level: 6 }, (block) => blocks.push(block));
  stream.push(bytes);
  stream.flush(true);
  return joinBytes(blocks);
}

/** Gives the same bytes on every platform. */
export const deflater: Deflater = { deflate, deflateAsync: async (bytes) => deflate(bytes) };
