import { huffmanCode, reversed, type Code } from './huffman.ts';

const SUB_FILTER = 1;
const END_OF_BLOCK = 256;
const LENGTH_SYMBOLS = 286;
const DISTANCE_SYMBOLS = 30;
const WINDOW_BYTES = 32_768;
const LONGEST_MATCH_BYTES = 257;
const HASH_BITS = 12;
const ADLER_MODULUS = 65_521;
/** Pixels that Adler's sums can take before they outgrow 31 bits. */
const ADLER_RUN = 512;

/** Deflate spells a number as a symbol and extra bits. The symbols' ranges double in size after every `1 << steps`. */
function extraBits(value: number, steps: number): number {
  return Math.max(0, 31 - steps - Math.clz32(value));
}

function symbolFor(value: number, steps: number): number {
  const extra = extraBits(value, steps);
  return (extra << steps) + (value >> extra);
}

class BitWriter {
  readonly #view: DataView<ArrayBuffer>;
  #at = 0;
  #bits = 0;
  #count = 0;

  constructor(capacity: number) {
    this.#view = new DataView(new ArrayBuffer(capacity));
  }

  /** At most 24 bits. */
  write(value: number, length: number): void {
    const bits = this.#bits | (value << this.#count);
    const count = this.#count + length;
    this.#view.setInt32(this.#at, bits, true);
    this.#at += count >> 3;
    this.#bits = bits >> (count & ~7);
    this.#count = count & 7;
  }

  /** Pads to a whole byte with an empty stored block. */
  finish(): Uint8Array {
    this.write(0, 3);
    this.write(0, 16 + (-this.#count & 7));
    this.write(0xffff, 16);
    return new Uint8Array(this.#view.buffer, 0, this.#at);
  }
}

/**
 * Filters and deflates a PNG's rows. Working in whole pixels, and looking for repeats only along a row, it is several
 * times quicker than a general deflater in JavaScript; and unlike the engine's own, it gives the same bytes everywhere.
 */
export class RowDeflater {
  readonly #width: number;
  readonly #pixelBytes: number;
  #adlerLow = 1;
  #adlerHigh = 0;

  constructor(width: number, pixelBytes: number) {
    this.#width = width;
    this.#pixelBytes = pixelBytes;
  }

  /** Adler-32 of the filtered rows so far. */
  get checksum(): number {
    return (this.#adlerHigh << 16) | this.#adlerLow;
  }

  /** Whole rows, each pixel's first byte lowest, as one block that ends on a byte. */
  deflate(pixels: Int32Array): Uint8Array {
    const changes = new Int32Array(pixels.length);
    /** Where a repeat starts: how many pixels back its source is, times 512, plus its length in pixels. */
    const repeats = new Int32Array(pixels.length);
    const lastSeen = new Int32Array(1 << HASH_BITS).fill(-1);
    const lengthCounts = new Uint32Array(LENGTH_SYMBOLS);
    const distanceCounts = new Uint32Array(DISTANCE_SYMBOLS);
    for (let start = 0; start < pixels.length; start += this.#width) {
      this.#filter(pixels, changes, start);
      this.#findRepeats(changes, repeats, start, lastSeen, lengthCounts, distanceCounts);
    }

    const literals = huffmanCode(lengthCounts);
    const distances = huffmanCode(distanceCounts);
    const writer = new BitWriter(pixels.length * (this.#pixelBytes + 1) * 2 + 256);
    writeBlockHeader(writer, [...literals.lengths, ...distances.lengths]);
    for (let start = 0; start < pixels.length; start += this.#width)
      this.#writeRow(writer, changes, repeats, start, literals, distances);
    writer.write(literals.codes[END_OF_BLOCK]!, literals.lengths[END_OF_BLOCK]!);
    return writer.finish();
  }

  /** Takes from each byte the same byte of the pixel before, all four at once. */
  #filter(pixels: Int32Array, changes: Int32Array, start: number): void {
    const size = this.#pixelBytes;
    const used = (-1 >>> (32 - size * 8)) | 0;
    const end = start + this.#width;
    let low = this.#adlerLow + SUB_FILTER;
    let high = this.#adlerHigh + low;
    for (let at = start, before = 0; at < end; low %= ADLER_MODULUS, high %= ADLER_MODULUS) {
      for (const stop = Math.min(end, at + ADLER_RUN); at < stop; at++) {
        const pixel = pixels[at]!;
        const change = (((pixel | 0x80808080) - (before & 0x7f7f7f7f)) ^ ((pixel ^ ~before) & 0x80808080)) & used;
        changes[at] = change;
        before = pixel;
        const second = (change >> 8) & 255;
        const third = (change >> 16) & 255;
        const fourth = change >>> 24;
        low += (change & 255) + second + third + fourth;
        high += low * size - second - third * 2 - fourth * 3;
      }
    }
    this.#adlerLow = low;
    this.#adlerHigh = high;
  }

  #findRepeats(
    changes: Int32Array,
    repeats: Int32Array,
    start: number,
    lastSeen: Int32Array,
    lengthCounts: Uint32Array,
    distanceCounts: Uint32Array,
  ): void {
    const size = this.#pixelBytes;
    const end = start + this.#width;
    const longest = (LONGEST_MATCH_BYTES / size) | 0;
    const reach = (WINDOW_BYTES / size) | 0;
    lengthCounts[SUB_FILTER]!++;
    for (let at = start; at < end;) {
      const change = changes[at]!;
      if (at + 2 < end) {
        const second = changes[at + 1]!;
        const third = changes[at + 2]!;
        const slot =
          Math.imul(change + Math.imul(second, 40_503) + Math.imul(third, 0x2c1b3c6d), 0x9e3779b1) >>> (32 - HASH_BITS);
        const isRun = at > start && change === second && change === third && change === changes[at - 1];
        const source = isRun ? at - 1 : lastSeen[slot]!;
        lastSeen[slot] = at;
        if (
          source >= start &&
          at - source <= reach &&
          changes[source] === change &&
          changes[source + 1] === second &&
          changes[source + 2] === third
        ) {
          const most = Math.min(longest, end - at);
          let length = 3;
          while (length < most && changes[source + length] === changes[at + length]) length++;
          repeats[at] = ((at - source) << 9) | length;
          lengthCounts[END_OF_BLOCK + 1 + symbolFor(length * size - 3, 2)]!++;
          distanceCounts[symbolFor((at - source) * size - 1, 1)]!++;
          at += length;
          continue;
        }
      }
      for (let shift = 0; shift < size * 8; shift += 8) lengthCounts[(change >> shift) & 255]!++;
      at++;
    }
  }

  #writeRow(
    writer: BitWriter,
    changes: Int32Array,
    repeats: Int32Array,
    start: number,
    literals: Code,
    distances: Code,
  ): void {
    const size = this.#pixelBytes;
    const { codes, lengths } = literals;
    writer.write(codes[SUB_FILTER]!, lengths[SUB_FILTER]!);
    for (let at = start, end = start + this.#width; at < end;) {
      const repeat = repeats[at]!;
      if (repeat !== 0) {
        writeNumber(writer, literals, END_OF_BLOCK + 1, (repeat & 511) * size - 3, 2);
        writeNumber(writer, distances, 0, (repeat >> 9) * size - 1, 1);
        at += repeat & 511;
        continue;
      }
      const change = changes[at++]!;
      for (let shift = 0; shift < size * 8; shift += 8)
        writer.write(codes[(change >> shift) & 255]!, lengths[(change >> shift) & 255]!);
    }
  }
}

function writeNumber(
  writer: BitWriter,
  { codes, lengths }: Code,
  firstSymbol: number,
  value: number,
  steps: number,
): void {
  const symbol = firstSymbol + symbolFor(value, steps);
  const extra = extraBits(value, steps);
  writer.write(codes[symbol]!, lengths[symbol]!);
  writer.write(value & ((1 << extra) - 1), extra);
}

/** Starts a block with codes of its own. Their lengths are spelt plainly, in four bits each. */
function writeBlockHeader(writer: BitWriter, lengths: number[]): void {
  writer.write(0b100, 3);
  writer.write(LENGTH_SYMBOLS - 257, 5);
  writer.write(DISTANCE_SYMBOLS - 1, 5);
  writer.write(15, 4);
  // The first three of these 19 stand for runs of lengths, which are not used.
  for (let symbol = 0; symbol < 19; symbol++) writer.write(symbol < 3 ? 0 : 4, 3);
  for (const length of lengths) writer.write(reversed(length, 4), 4);
}
