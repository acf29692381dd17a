import {
  DeflateBlock,
  distanceToken,
  lengthToken,
  LONGEST_REPEAT_BYTES,
  symbolOf,
  SYMBOLS,
  WINDOW_BYTES,
} from './deflate-block.ts';

const SUB_FILTER = 1;
const HASH_BITS = 11;
/** One row in this many chooses the code. A prime, so that it does not keep to one row of every tile. */
const SAMPLE_EVERY = 13;
const ADLER_MODULUS = 65_521;
/** Pixels that Adler's sums can take before they outgrow 31 bits. */
const ADLER_RUN = 512;

/**
 * Filters and deflates a PNG's rows. Working in whole pixels, and looking for repeats only along a row, it is several
 * times quicker than a general deflater in JavaScript; and unlike the engine's own, it gives the same bytes everywhere.
 */
export class RowDeflater {
  readonly #pixelBytes: number;
  /** The current row, filtered. */
  readonly #changes: Int32Array;
  readonly #tokens: Int32Array;
  /** Where three pixels with a hash were last seen. A stale entry only costs a comparison. */
  readonly #lastSeen = new Int32Array(1 << HASH_BITS);
  #space = new DataView(new ArrayBuffer(0));
  #adlerLow = 1;
  #adlerHigh = 0;

  constructor(width: number, pixelBytes: number) {
    this.#pixelBytes = pixelBytes;
    this.#changes = new Int32Array(width);
    this.#tokens = new Int32Array(width * pixelBytes + 4);
  }

  /** Adler-32 of the filtered rows so far. */
  get checksum(): number {
    return (this.#adlerHigh << 16) | this.#adlerLow;
  }

  /** Whole rows, each pixel's first byte lowest, as one block that ends on a byte. The next call overwrites it. */
  deflate(pixels: Int32Array): Uint8Array {
    const width = this.#changes.length;
    const counts = new Uint32Array(SYMBOLS);
    for (let start = 0; start < pixels.length; start += width * SAMPLE_EVERY) {
      this.#filter(pixels, start);
      countSymbols(this.#tokenize(), counts);
    }

    const mostBytes = (pixels.length / width) * this.#tokens.length * 2 + SYMBOLS;
    if (this.#space.byteLength < mostBytes) this.#space = new DataView(new ArrayBuffer(mostBytes));
    const block = new DeflateBlock(counts, this.#space);
    for (let start = 0; start < pixels.length; start += width) {
      this.#filter(pixels, start);
      this.#addToChecksum();
      block.write(this.#tokenize());
    }
    return block.finish();
  }

  /** Takes from each byte the same byte of the pixel before, all four at once. */
  #filter(pixels: Int32Array, start: number): void {
    const changes = this.#changes;
    const used = (-1 >>> (32 - this.#pixelBytes * 8)) | 0;
    for (let x = 0, before = 0; x < changes.length; x++) {
      const pixel = pixels[start + x]!;
      changes[x] = (((pixel | 0x80808080) - (before & 0x7f7f7f7f)) ^ ((pixel ^ ~before) & 0x80808080)) & used;
      before = pixel;
    }
  }

  #addToChecksum(): void {
    const changes = this.#changes;
    for (let x = 0, end = 0; x < changes.length; x = end) {
      end = Math.min(changes.length, x + ADLER_RUN);
      let low = this.#adlerLow + (x === 0 ? SUB_FILTER : 0);
      const lead = x === 0 ? low : 0;
      let lows = 0;
      let late = 0;
      for (; x < end; x++) {
        const change = changes[x]!;
        const fourth = change >>> 24;
        const fromThird = fourth + ((change >> 16) & 255);
        const fromSecond = fromThird + ((change >> 8) & 255);
        low = (low + fromSecond + (change & 255)) | 0;
        lows = (lows + low) | 0;
        // A pixel's later bytes were not yet in the sum while its earlier ones were counted.
        late = (late + fourth + fromThird + fromSecond) | 0;
      }
      this.#adlerLow = low % ADLER_MODULUS;
      this.#adlerHigh = (this.#adlerHigh + lead + lows * this.#pixelBytes - late) % ADLER_MODULUS;
    }
  }

  #tokenize(): Int32Array {
    const size = this.#pixelBytes;
    const changes = this.#changes;
    const tokens = this.#tokens;
    const lastSeen = this.#lastSeen;
    const longest = (LONGEST_REPEAT_BYTES / size) | 0;
    const reach = (WINDOW_BYTES / size) | 0;
    let count = 0;
    tokens[count++] = SUB_FILTER;
    for (let x = 0; x < changes.length;) {
      const change = changes[x]!;
      if (x + 2 < changes.length) {
        const second = changes[x + 1]!;
        const third = changes[x + 2]!;
        const slot = Math.imul(change ^ (second << 3) ^ (third << 6) ^ (third >> 5), 0x9e3779b1) >>> (32 - HASH_BITS);
        const source = lastSeen[slot]!;
        lastSeen[slot] = x;
        if (
          source < x &&
          x - source <= reach &&
          ((changes[source]! ^ change) | (changes[source + 1]! ^ second) | (changes[source + 2]! ^ third)) === 0
        ) {
          const most = Math.min(longest, changes.length - x);
          let length = 3;
          while (length < most && changes[source + length] === changes[x + length]) length++;
          tokens[count++] = lengthToken(length * size);
          tokens[count++] = distanceToken((x - source) * size);
          x += length;
          continue;
        }
      }
      // All four bytes are stored, and those beyond the pixel are overwritten.
      tokens[count] = change & 255;
      tokens[count + 1] = (change >> 8) & 255;
      tokens[count + 2] = (change >> 16) & 255;
      tokens[count + 3] = change >>> 24;
      count += size;
      x++;
    }
    return tokens.subarray(0, count);
  }
}

function countSymbols(tokens: Int32Array, counts: Uint32Array): void {
  for (let index = 0; index < tokens.length; index++) counts[symbolOf(tokens[index]!)]!++;
}
