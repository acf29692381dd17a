const LONGEST_CODE = 15;

/** By symbol. Codes are reversed, ready to be written low bit first. */
export interface Code {
  codes: Uint16Array;
  lengths: Uint8Array;
}

interface Tree {
  weight: number;
  symbols: number[];
}

function codeLengths(counts: Uint32Array, leastWeight: number): Uint8Array {
  const lengths = new Uint8Array(counts.length);
  const leaves = Array.from(counts, (count, symbol): Tree => ({
    weight: Math.max(count, leastWeight),
    symbols: [symbol],
  }));
  leaves.sort((a, b) => b.weight - a.weight);
  const joined: Tree[] = [];
  const lightest = (): Tree =>
    (joined[0]?.weight ?? Infinity) < (leaves.at(-1)?.weight ?? Infinity) ? joined.shift()! : leaves.pop()!;
  while (leaves.length + joined.length > 1) {
    const [a, b] = [lightest(), lightest()];
    const symbols = a.symbols.concat(b.symbols);
    for (const symbol of symbols) lengths[symbol]!++;
    joined.push({ weight: a.weight + b.weight, symbols });
  }
  return Math.max(...lengths) <= LONGEST_CODE ? lengths : codeLengths(counts, leastWeight * 2);
}

export function reversed(code: number, length: number): number {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = (result << 1) | ((code >> bit) & 1);
  return result;
}

/** Deflate's canonical code for symbols that occur this often. */
export function huffmanCode(counts: Uint32Array): Code {
  const total = counts.reduce((sum, count) => sum + count, 1);
  const lengths = codeLengths(counts, total / 2 ** LONGEST_CODE);
  const codes = new Uint16Array(counts.length);
  for (let length = 1, next = 0; length <= LONGEST_CODE; length++, next <<= 1) {
    for (let symbol = 0; symbol < counts.length; symbol++)
      if (lengths[symbol] === length) codes[symbol] = reversed(next++, length);
  }
  return { codes, lengths };
}
