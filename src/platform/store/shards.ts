/** The part of Discord that one process serves: some of `count` shards. */
export interface Shards {
  count: number;
  ids: readonly number[];
}

/** Discord's own rule. DMs belong to shard 0. */
export function shardOf(guildId: string | null, count: number): number {
  return guildId === null ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(count));
}

export const owns = ({ count, ids }: Shards, guildId: string | null): boolean =>
  ids.includes(shardOf(guildId, count));

/** Whether some server belongs to both, even if they count their shards differently. */
export function overlap(one: Shards, other: Shards): boolean {
  const period = gcd(one.count, other.count);
  const taken = new Set(one.ids.map((id) => id % period));
  return other.ids.some((id) => taken.has(id % period));
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
