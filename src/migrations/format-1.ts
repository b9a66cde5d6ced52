// Rewrites format 1 as format 2, less the lists of games, which the next migration makes afresh.

import { createHash } from 'node:crypto';
import { z } from 'zod';
import { sweep } from '../platform/store/sweep.js';
import { eachRecord, type MigrationContext } from './migration.js';

const player = z.looseObject({ id: z.string().optional() });
const stage = z.looseObject({ id: z.string(), settings: z.looseObject({}), players: z.array(player) });
const table1 = z.looseObject({ game: stage.optional(), lobby: stage.optional() });
const stored1 = z.object({ version: z.literal(1), table: table1 });
/** A live table keeps its key, so one that has been converted may be met again. */
const converted = z.object({ version: z.literal(2).optional(), table: table1 });

const member1 = z.looseObject({
  name: z.string(),
  skill: z.object({ mu: z.number(), sigma: z.number() }).optional(),
  bestGame: z.number().optional(),
  bestWord: z.looseObject({ score: z.number() }).optional(),
});
const statistics1 = z.object({ members: z.record(z.string(), member1), counted: z.array(z.string()) });

const HEADER = { revision: 0, version: 2 };
const BUCKETS = 64;

export async function migrateFormat1(context: MigrationContext): Promise<void> {
  const { store, wordList } = context;
  const [live, finished, statistics, rankings] = [
    store.namespace('live'),
    store.namespace('finished'),
    store.namespace('statistics'),
    store.namespace('rankings'),
  ];

  function convert({ place, shown, game, lobby, ...rest }: z.infer<typeof table1>): object {
    const withLanguage = (old?: z.infer<typeof stage>): unknown =>
      old && { ...old, settings: { ...old.settings, language: 'en', wordList } };
    return {
      ...HEADER,
      table: { ...rest, channel: place, posted: shown, game: withLanguage(game), lobby: withLanguage(lobby) },
    };
  }

  /** The ids of the players of each game that is still live. */
  const playersOf = new Map<string, unknown[]>();
  await eachRecord(context, ['live'], z.union([stored1, converted]), async (key, { version, table }) => {
    if (table.game)
      playersOf.set(
        table.game.id,
        table.game.players.map(({ id }) => id),
      );
    if (version === 1) await live.set(key, convert(table));
  });

  const finished1 = stored1.extend({ table: table1.extend({ game: stage }) });
  await eachRecord(context, ['finished', /^\w+\/\w+$/], finished1, async (key, { table }) => {
    await finished.set(table.game.id, convert(table));
    await finished.delete(key);
  });

  await eachRecord(context, ['statistics', /^\d+$/], statistics1, async (guildId, { members, counted }) => {
    const buckets = new Map<number, object[]>();
    const save = ([userId, { name, ...allTime }]: [string, z.infer<typeof member1>]): Promise<unknown> => {
      const { skill, bestGame, bestWord } = allTime;
      const bucket = createHash('sha256').update(userId).digest().readUInt8() % BUCKETS;
      const rows = buckets.get(bucket) ?? buckets.set(bucket, []).get(bucket)!;
      if (skill)
        rows.push({
          userId,
          rating: Math.round(1000 + 40 * (skill.mu - 3 * skill.sigma)),
          bestGame,
          bestWord: bestWord?.score,
        });
      // A counted game that is still live must not be counted again.
      const stillLive = counted.filter((gameId) => playersOf.get(gameId)?.includes(userId));
      return statistics.set(`${guildId}/${userId}`, {
        ...HEADER,
        name,
        languages: { en: { allTime } },
        counted: stillLive.map((gameId) => ({ gameId })),
      });
    };
    await sweep(Object.entries(members), save, 50);
    await sweep(
      buckets,
      ([bucket, rows]) =>
        rows.length > 0 && rankings.set(`${guildId}/games/en/all/${bucket}`, { ...HEADER, rows }),
      BUCKETS,
    );
    await statistics.delete(guildId);
  });
}
