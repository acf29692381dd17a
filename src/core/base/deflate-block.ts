import { huffmanCode, reversed } from './huffman.ts';

const END_OF_BLOCK = 256;
/** Deflate has two alphabets: 286 for bytes and lengths, then 30 for distances. Here they share one numbering. */
const FIRST_DISTANCE = 286;
export const SYMBOLS = FIRST_DISTANCE + 30;

export const WINDOW_BYTES = 32_768;
export const LONGEST_REPEAT_BYTES = 257;

/** A token is a symbol in its low 9 bits, then how many extra bits follow it in the next 4, then those bits. */
export function symbolOf(token: number): number {
  return token & 511;
}

/** The ranges of numbers that symbols stand for double in size after every `1 << steps` symbols. */
function numberToken(firstSymbol: number, value: number, steps: number): number {
  const extra = Math.max(0, 31 - steps - Math.clz32(value));
  return (firstSymbol + (extra << steps) + (value >> extra)) | (extra << 9) | ((value & ((1 << extra) - 1)) << 13);
}

export function lengthToken(bytes: number): number {
  return numberToken(END_OF_BLOCK + 1, bytes - 3, 2);
}

export function distanceToken(bytes: number): number {
  return numberToken(FIRST_DISTANCE, bytes - 1, 1);
}

/** Writes one deflate block, with a code made for symbols that occur about as often as `counts` says. */
export class DeflateBlock {
  readonly #view: DataView;
  /** For each symbol, its code times 16 plus the code's length. */
  readonly #codes: Int32Array;
  #at = 0;
  #bits = 0;
  #count = 0;

  constructor(counts: Uint32Array, space: DataView) {
    this.#view = space;
    this.#codes = Int32Array.from(
      [counts.subarray(0, FIRST_DISTANCE), counts.subarray(FIRST_DISTANCE)].flatMap(huffmanCode),
      ({ code, length }) => code * 16 + length,
    );
    this.#writeBits(0b100, 3);
    this.#writeBits(FIRST_DISTANCE - 257, 5);
    this.#writeBits(SYMBOLS - FIRST_DISTANCE - 1, 5);
    // The codes' lengths are spelt plainly, in four bits each, so the three signs for runs of lengths go unused.
    this.#writeBits(15, 4);
    for (let sign = 0; sign < 19; sign++) this.#writeBits(sign < 3 ? 0 : 4, 3);
    for (const code of this.#codes) this.#writeBits(reversed(code & 15, 4), 4);
  }

  write(tokens: Int32Array): void {
    const view = this.#view;
    const codes = this.#codes;
    let at = this.#at;
    let bits = this.#bits;
    let count = this.#count;
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index]!;
      const code = codes[symbolOf(token)]!;
      bits |= ((code >> 4) | ((token >> 13) << (code & 15))) << count;
      count += (code & 15) + ((token >> 9) & 15);
      view.setInt32(at, bits, true);
      at += count >> 3;
      bits >>= count & 24;
      count &= 7;
    }
    this.#at = at;
    this.#bits = bits;
    this.#count = count;
  }

  /** Ends the block, and pads it to a whole byte with an empty stored block. */
  finish(): Uint8Array {
    this.write(Int32Array.of(END_OF_BLOCK));
    this.#writeBits(0, 3);
    this.#writeBits(0, 16 + (-this.#count & 7));
    this.#writeBits(0xffff, 16);
    return new Uint8Array(this.#view.buffer, 0, this.#at);
  }

  #writeBits(value: number, length: number): void {
    this.#bits |= value << this.#count;
    this.#count += length;
    for (; this.#count >= 8; this.#count -= 8, this.#bits >>= 8) this.#view.setUint8(this.#at++, this.#bits);
  }
}
