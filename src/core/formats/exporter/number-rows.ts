const COMMA = 44;
const NEWLINE = 10;
const ZERO = 48;
const CHUNK_CELLS = 1 << 18;

/**
 * A grid of numbers as ASCII, a row a line, with no line break after the last. As a `list`, rows end in a comma too.
 * Bytes are written straight out, which is several times quicker than joining millions of strings.
 */
export function* numberRows(
  cells: Uint8Array | Uint32Array,
  width: number,
  shape: 'list' | 'table',
): Generator<Uint8Array> {
  const step = Math.ceil(CHUNK_CELLS / width) * width;
  for (let start = 0; start < cells.length; start += step) {
    const bytes = writeRows(cells.subarray(start, start + step), width, shape === 'list');
    yield start + step < cells.length ? bytes : bytes.subarray(0, shape === 'list' ? -2 : -1);
  }
}

function writeRows(cells: Uint8Array | Uint32Array, width: number, commaAtEnd: boolean): Uint8Array {
  const bytes = new Uint8Array(cells.length * 12);
  let at = 0;
  for (let start = 0; start < cells.length; start += width) {
    for (let cell = start; cell < start + width; cell++) {
      const value = cells[cell]!;
      if (value >= 10_000) for (const digit of String(Math.floor(value / 10_000))) bytes[at++] = ZERO + Number(digit);
      if (value >= 1000) bytes[at++] = ZERO + (((value / 1000) | 0) % 10);
      if (value >= 100) bytes[at++] = ZERO + (((value / 100) | 0) % 10);
      if (value >= 10) bytes[at++] = ZERO + (((value / 10) | 0) % 10);
      bytes[at++] = ZERO + (value % 10);
      bytes[at++] = COMMA;
    }
    if (!commaAtEnd) at--;
    bytes[at++] = NEWLINE;
  }
  return bytes.slice(0, at);
}
