/** Deflate allows no longer code. */
const MAX_LENGTH = 15;
/** A symbol counts as no rarer than one in this many, since a sample lacks some that will come. */
const RAREST = 8192;

/** The length of each symbol's Huffman code, given how often each came in a sample. Every symbol gets one. */
export function codeLengths(counts: Uint32Array, rarest = RAREST): Uint8Array {
  const least = counts.reduce((sum, count) => sum + count, 1) / rarest;
  const symbols = [...counts.keys()].sort((a, b) => counts[a]! - counts[b]!);
  // The leaves, and then the branches as they are made. Each part is in order of weight.
  const weights = symbols.map((symbol) => Math.max(counts[symbol]!, least));
  const parents = new Uint16Array(2 * symbols.length - 1);
  let [leaf, branch] = [0, symbols.length];
  function takeLightest(): number {
    const isLeaf = leaf < symbols.length && (branch === weights.length || weights[leaf]! <= weights[branch]!);
    const node = isLeaf ? leaf++ : branch++;
    parents[node] = weights.length;
    return weights[node]!;
  }
  while (weights.length < parents.length) weights.push(takeLightest() + takeLightest());

  const depths = new Uint8Array(parents.length);
  for (let node = parents.length - 2; node >= 0; node--) depths[node] = depths[parents[node]!]! + 1;
  if (Math.max(...depths) > MAX_LENGTH) return codeLengths(counts, rarest / 2);
  const lengths = new Uint8Array(counts.length);
  symbols.forEach((symbol, node) => (lengths[symbol] = depths[node]!));
  return lengths;
}

/** The canonical code of those lengths, each with its first bit lowest. */
export function codesOf(lengths: Uint8Array): Uint16Array {
  const codes = new Uint16Array(lengths.length);
  for (let length = 1, next = 0; length <= MAX_LENGTH; length++, next <<= 1)
    for (let symbol = 0; symbol < lengths.length; symbol++)
      if (lengths[symbol] === length) codes[symbol] = reversed(next++, length);
  return codes;
}

function reversed(code: number, length: number): number {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = (result << 1) | ((code >> bit) & 1);
  return result;
}
