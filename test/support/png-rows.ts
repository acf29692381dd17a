import { inflateSync } from 'node:zlib';

/** A PNG's filtered rows, as zlib unpacks them. */
export function pngRows(bytes: Uint8Array): Buffer {
  const png = Buffer.from(bytes);
  const packed = [];
  for (let at = 8; at < png.length; at += png.readUint32BE(at) + 12) {
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      packed.push(png.subarray(at + 8, at + 8 + png.readUint32BE(at)));
  }
  return inflateSync(Buffer.concat(packed));
}
