// Rewrites format 2 as format 3, where every key of a server's begins with that server. A record of format 2 has a
// `version`, and one that has been converted has none.

import { z } from 'zod';
import { sweep, toArray } from '../platform/store/sweep.js';
import { eachRecord, type MigrationContext } from './migration.js';

const person = z.looseObject({ id: z.string().optional() });
const event = z.looseObject({ type: z.string(), at: z.number(), former: person.optional() });
const stage = z.looseObject({ id: z.string(), players: z.array(person) });
const game = stage.extend({ log: z.array(z.looseObject({ event })) });
const table = z
  .looseObject({
    channel: z.object({ guildId: z.string().nullable(), channelId: z.string() }),
    posted: z.looseObject({}).optional(),
    game: game.optional(),
    lobby: stage.extend({ invited: z.array(z.string()), changedAt: z.number() }).optional(),
  })
  .refine(({ game, lobby }) => game ?? lobby);
const record = z.looseObject({ version: z.int().optional() });
const storedTable = record.extend({ table });

type Table = z.infer<typeof table>;
type Old = z.infer<typeof record>;

export async function migrateFormat2(context: MigrationContext): Promise<void> {
  const { store } = context;

  /** Stores a record of format 2 in its new form, and then deletes it if that has another place. */
  function convert<T extends Old>(
    name: string,
    schema: z.ZodType<T>,
    to: (key: string, old: T) => [name: string, key: string, value: object] | undefined,
  ): Promise<void> {
    return eachRecord(context, [name], schema, async (key, old) => {
      if (old.version === undefined) return;
      const [newName, newKey = '', value] = to(key, old) ?? [];
      // The revision comes first, and 0 is written over anything.
      if (newName)
        await store
          .namespace(newName)
          .set(newKey, Object.assign({ revision: 0 }, value, { revision: 0, version: undefined }));
      if (newName !== name || newKey !== key) await store.namespace(name).delete(key);
    });
  }

  await convert('live', storedTable, (key, { table }) => ['live', key, { table: renamed(table) }]);
  await convert('finished', storedTable, (_, { table }) => [
    'finished',
    archiveKey(table),
    { table: renamed(table) },
  ]);
  const { liveIn, archivedAt } = await listGames(context);
  await convert('reviews', record, (id, review) =>
    archivedAt.has(id) ? ['reviews', archivedAt.get(id)!, review] : undefined,
  );

  const statistics = record.extend({ counted: z.array(z.looseObject({ gameId: z.string() })) });
  await convert('statistics', statistics, (key, old) => {
    const counted = old.counted.flatMap((each) =>
      liveIn.has(each.gameId) ? { ...each, channelId: liveIn.get(each.gameId) } : [],
    );
    return ['statistics', key, { ...old, counted }];
  });
  await convert('dailies', record, (key, daily) => ['dailies', key, daily]);
  await convert('answers', record, (key, answer) =>
    key.includes('/daily/')
      ? ['daily-answers', key.replace('/daily/', '/'), answer]
      : ['duplicate-answers', key, answer],
  );
  await convert('access', record, (key, access) => ['access', key.replace(/^(\w+)\/(\w+)/, '$2/$1'), access]);
  await convert('notes', record, (key, note) =>
    key === 'commands' ? ['registration', key, note] : ['heartbeats', key.replace('heartbeat/', ''), note],
  );
  await indexUsers(context);
}

const serverOf = ({ channel }: Table): string => channel.guildId ?? 'dm';

const lastActiveAt = ({ game, lobby }: Table): number =>
  lobby?.changedAt ?? game?.log.findLast(({ event }) => event.type !== 'pause')?.event.at ?? 0;

const archiveKey = (table: Table): string =>
  [serverOf(table), table.channel.channelId, lastActiveAt(table), table.game?.id].join('/');

function renamed({ posted, game, ...rest }: Table): object {
  const { stageId, ...post } = posted ?? {};
  return {
    ...rest,
    posted: posted && { ...post, lobbyOrGameId: stageId },
    game: game && { ...game, log: game.log.map(({ cause, ...entry }) => ({ ...entry, requestId: cause })) },
  };
}

/** Makes each member's list of games afresh, and gives the channel of each live game and the key of each finished one. */
async function listGames(
  context: MigrationContext,
): Promise<Record<'liveIn' | 'archivedAt', Map<string, string>>> {
  const { store } = context;
  const [liveIn, archivedAt] = [new Map<string, string>(), new Map<string, string>()];
  const lists = new Map<string, Map<string, { at: number }>>();
  for (const name of ['live', 'finished']) {
    await eachRecord(context, [name], storedTable, (key, { table }) => {
      const {
        channel: { channelId },
        game,
        lobby,
      } = table;
      const { id, players } = (game ?? lobby)!;
      if (name === 'live') liveIn.set(id, channelId);
      else archivedAt.set(id, key);
      const entry = {
        id,
        channelId,
        at: game?.log[0]?.event.at ?? lastActiveAt(table),
        endedAt: name === 'live' ? undefined : lastActiveAt(table),
      };
      const people = [...players, ...(game?.log.map(({ event }) => event.former) ?? [])];
      for (const userId of [...people.flatMap((person) => person?.id || []), ...(lobby?.invited ?? [])]) {
        const member = `${serverOf(table)}/${userId}`;
        lists.set(member, (lists.get(member) ?? new Map<string, { at: number }>()).set(id, entry));
      }
    });
  }
  for (const namespace of [store.namespace('members'), store.namespace('histories')])
    await sweep(await toArray(namespace.keys()), (key) => namespace.delete(key), 100);
  const members = store.namespace('members');
  await sweep(
    lists,
    ([key, list]) =>
      members.set(key, { revision: 0, entries: [...list.values()].sort((a, b) => a.at - b.at) }),
    100,
  );
  return { liveIn, archivedAt };
}

/** Lists the servers where each user has records. Whoever has an answer also has totals. */
async function indexUsers({ store }: MigrationContext): Promise<void> {
  const users = store.namespace('users');
  for (const name of ['members', 'statistics', 'round-totals', 'access'])
    await sweep(
      store.namespace(name).keys(),
      (key) => users.set(key.split('/').slice(0, 2).reverse().join('/'), true),
      100,
    );
}
