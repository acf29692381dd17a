// Unpacks the cells of a tile layer.
import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { joinBytes } from '../../../base/bytes.ts';
import { InputError } from '../../../base/errors.ts';
import type { TiledChunk, TiledLayer } from './file.ts';

const UNPACKERS = { zlib: Unzlib, gzip: Gunzip, zstd: Decompress };
/** Fed a little at a time, an unpacker is stopped soon after it gives too much. */
const STEP = 256;

function unpacked(packed: Uint8Array, compression: TiledLayer['compression'], most: number): Uint8Array {
  if (!compression) return packed;
  const parts: Uint8Array[] = [];
  let size = 0;
  const unpacker = new UNPACKERS[compression]((part: Uint8Array) => {
    size += part.length;
    if (size > most) throw new InputError('it unpacks to more cells than the layer has');
    parts.push(part.slice());
  });
  for (let at = 0; at < packed.length; at += STEP)
    unpacker.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  return joinBytes(parts);
}

function decoded({ data, width, height }: TiledChunk, { encoding, compression }: TiledLayer): Uint32Array {
  if (typeof data !== 'string') return Uint32Array.from(data);
  if (encoding === 'base64')
    return new Uint32Array(unpacked(Uint8Array.fromBase64(data), compression, 4 * width * height).slice().buffer);
  if (/[^\d\s,]/.test(data)) throw new InputError('a cell is not a number');
  return Uint32Array.from(data.split(','), Number);
}

/** Row by row, each a tile's global id with its flips. */
export function gidsOf(chunk: TiledChunk, layer: TiledLayer): Uint32Array {
  try {
    const gids = decoded(chunk, layer);
    if (gids.length === chunk.width * chunk.height) return gids;
    throw new InputError(`it has ${gids.length} cells, not ${chunk.width} by ${chunk.height}`);
  } catch (error) {
    throw new InputError(`The layer “${layer.name}” is damaged: ${(error as Error).message}.`, { cause: error });
  }
}

export function flipsOf(gid: number): { flipX: boolean; flipY: boolean; flipDiagonal: boolean } {
  return { flipX: gid >= 2 ** 31, flipY: (gid & (2 ** 30)) !== 0, flipDiagonal: (gid & (2 ** 29)) !== 0 };
}
