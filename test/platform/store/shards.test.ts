import { expect, test } from 'vitest';
import { overlap, owns } from '../../../src/platform/store/shards.js';

const guild = (number: number) => String((BigInt(number) << 22n) + 4_194_303n);

test('a server belongs to one shard, and DMs to shard 0', () => {
  const owners = (guildId) => [0, 1, 2].filter((id) => owns({ count: 3, ids: [id] }, guildId));
  expect([null, guild(3), guild(7), guild(2 ** 41)].map(owners)).toEqual([[0], [0], [1], [2]]);
});

test('shards overlap exactly when some server is in both', () => {
  const all = [1, 2, 3, 4, 6].flatMap((count) =>
    Array.from({ length: count }, (_, id) => ({ count, ids: [id] })),
  );
  const guilds = Array.from({ length: 12 }, (_, number) => guild(number));
  for (const one of all)
    for (const other of all)
      expect(overlap(one, other)).toBe(guilds.some((id) => owns(one, id) && owns(other, id)));
});
