import { z } from 'zod';
import { channelKey, memberAt, memberKey, type MemberRef, serverKey } from '../../../platform/caller.js';
import type { Platform } from '../../../platform/platform.js';
import type { Collection } from '../../../platform/store/collection.js';
import { sweep } from '../../../platform/store/sweep.js';
import type { GameTable, Table } from './schema.js';
import { lastActiveAt, lobbyOrGameIdOf, userIdsAt } from './table.js';

const entry = z.object({
  /** A lobby's or a game's. */
  id: z.string(),
  channelId: z.string(),
  at: z.number(),
  /** Set as the game goes to the archive. */
  endedAt: z.number().optional(),
});

const record = z.object({ entries: z.array(entry) });

export type IndexEntry = z.infer<typeof entry>;
type IndexRecord = z.infer<typeof record>;
type Source = Pick<Collection<Table>, 'keys' | 'get'>;

/**
 * Lists each member's lobbies and games, live or finished, oldest first. An entry is written before its table and
 * removed after it, so a crash can leave one too many but never one too few.
 */
export class MemberIndex {
  readonly #records: Collection<IndexRecord>;

  constructor(
    private readonly platform: Platform,
    keepFor: number,
    private readonly sources: { live: Source; finished: Source },
  ) {
    this.#records = platform.collections.define({
      name: 'members',
      scope: 'server/user',
      schema: record,
      expire: ({ entries }, now, key) => this.#withoutOld(memberAt(key), entries, now - keepFor),
      rebuild: (key) => this.#rebuild(memberAt(key)),
    });
  }

  async entriesOf(member: MemberRef): Promise<IndexEntry[]> {
    return (await this.#records.get(memberKey(member)))?.entries ?? [];
  }

  /** Lists a table for those of its people who were not at it `before`. */
  add(table: Table, before?: Table): Promise<void> {
    const added = entryFor(table);
    return this.#change(onlyAt(table, before), (entries) =>
      entries.some(({ id }) => id === added.id) ? entries : [...entries, added],
    );
  }

  markEnded(table: GameTable): Promise<void> {
    const endedAt = lastActiveAt(table);
    return this.#change(onlyAt(table), (entries) =>
      entries.map((entry) => (entry.id === table.game.id ? { ...entry, endedAt } : entry)),
    );
  }

  /** Unlists a table for those who are not at it `after`. It never fails, as the change itself has been stored. */
  remove(table: Table, after?: Table): Promise<void> {
    const isOther = ({ id, endedAt }: IndexEntry): boolean =>
      id !== lobbyOrGameIdOf(table) || endedAt !== undefined;
    return this.#change(onlyAt(table, after), (entries) => entries.filter(isOther)).catch((err: unknown) =>
      this.platform.log.warn({ err }, 'Could not update the index of members'),
    );
  }

  removeFinished(table: GameTable): Promise<void> {
    return this.#change(onlyAt(table), (entries) => entries.filter(({ id }) => id !== table.game.id));
  }

  async #change(members: MemberRef[], change: (entries: IndexEntry[]) => IndexEntry[]): Promise<void> {
    await Promise.all(
      members.map((member) =>
        this.#records.change(memberKey(member), (before) => recordOf(change(before?.entries ?? []))),
      ),
    );
  }

  /** A game that is still live stays listed, however long ago it began. */
  async #withoutOld(
    { guildId }: MemberRef,
    entries: IndexEntry[],
    cutoff: number,
  ): Promise<IndexRecord | undefined> {
    const kept = [];
    for (const entry of entries) {
      const isRecent = (entry.endedAt ?? entry.at) > cutoff;
      const live =
        !isRecent && (await this.sources.live.get(channelKey({ guildId, channelId: entry.channelId })));
      if (isRecent || (live && lobbyOrGameIdOf(live) === entry.id)) kept.push(entry);
    }
    return recordOf(kept);
  }

  /** Reads all of the server's games. */
  async #rebuild({ guildId, userId }: MemberRef): Promise<IndexRecord | undefined> {
    const entries = new Map<string, IndexEntry>();
    const { live, finished } = this.sources;
    for (const source of [live, finished]) {
      await sweep(source.keys(serverKey(guildId)), async (key) => {
        const table = await source.get(key);
        if (!table || !userIdsAt(table).includes(userId)) return;
        entries.set(lobbyOrGameIdOf(table), {
          ...entryFor(table),
          endedAt: source === finished ? lastActiveAt(table) : undefined,
        });
      });
    }
    return recordOf([...entries.values()].sort((a, b) => a.at - b.at));
  }
}

const recordOf = (entries: IndexEntry[]): IndexRecord | undefined =>
  entries.length > 0 ? { entries } : undefined;

const entryFor = (table: Table): IndexEntry => ({
  id: lobbyOrGameIdOf(table),
  channelId: table.channel.channelId,
  at: table.game?.log[0]?.event.at ?? lastActiveAt(table),
});

/** The people at `table` who are not in the same lobby or game at `other`. */
function onlyAt(table: Table, other?: Table): MemberRef[] {
  const common = other && lobbyOrGameIdOf(other) === lobbyOrGameIdOf(table) ? userIdsAt(other) : [];
  return userIdsAt(table)
    .filter((userId) => !common.includes(userId))
    .map((userId) => ({ guildId: table.channel.guildId, userId }));
}
