/** With 13 extra bits after it and 7 bits waiting before it, a code still fits in a positive 32-bit integer. */
const LONGEST_CODE = 11;

/** The depth of each weight in Huffman's tree. The weights are in rising order. */
function depthsOf(leaves: number[]): number[] {
  const weights = [...leaves];
  const parents: number[] = [];
  let [leaf, joined] = [0, leaves.length];
  const takeLightest = (): number => {
    const node = leaf < leaves.length && !(weights[joined]! < weights[leaf]!) ? leaf++ : joined++;
    parents[node] = weights.length;
    return weights[node]!;
  };
  while (weights.length < leaves.length * 2 - 1) weights.push(takeLightest() + takeLightest());
  const depths = weights.map(() => 0);
  for (let node = weights.length - 2; node >= 0; node--) depths[node] = depths[parents[node]!]! + 1;
  return depths.slice(0, leaves.length);
}

/** Rare symbols count as `leastWeight`, which is raised until no code is too long. */
function limitedDepths(counts: number[], leastWeight: number): number[] {
  const depths = depthsOf(counts.map((count) => Math.max(count, leastWeight)));
  return Math.max(...depths) <= LONGEST_CODE ? depths : limitedDepths(counts, leastWeight * 1.5);
}

export function reversed(code: number, length: number): number {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = (result << 1) | ((code >> bit) & 1);
  return result;
}

/** Deflate's canonical code for every symbol, even one with a count of 0. Codes are reversed, to be written low bit first. */
export function huffmanCode(counts: Uint32Array): { code: number; length: number }[] {
  const symbols = Array.from(counts, (count) => ({ count, code: 0, length: 0 }));
  const rarestFirst = symbols.toSorted((a, b) => a.count - b.count);
  const total = counts.reduce((sum, count) => sum + count, 1);
  limitedDepths(
    rarestFirst.map(({ count }) => count),
    total / 2 ** LONGEST_CODE,
  ).forEach((depth, rank) => (rarestFirst[rank]!.length = depth));
  let [next, length] = [0, 0];
  for (const symbol of symbols.toSorted((a, b) => a.length - b.length)) {
    next <<= symbol.length - length;
    length = symbol.length;
    symbol.code = reversed(next++, length);
  }
  return symbols;
}
