/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A Weyl sequence through MurmurHash3's finaliser, so that neighbouring seeds give unrelated streams. */
export function seededRandom(seed: number): Random {
  let state = mix(seed);
  return () => mix((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
}

export const shuffled = (tiles: string, random: Random): string =>
  shuffle(Array.from(tiles), random).join('');

/** In place. */
export function shuffle<Item>(order: Item[], random: Random): Item[] {
  for (let last = order.length - 1; last > 0; last--) {
    const pick = Math.floor(random() * (last + 1));
    [order[last], order[pick]] = [order[pick]!, order[last]!];
  }
  return order;
}

function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}
