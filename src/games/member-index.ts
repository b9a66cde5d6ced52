import type { Logger } from 'pino';
import { z } from 'zod';
import type { Store } from '../store/store.js';
import { Records } from './records.js';
import { lastActiveAt, stageIdOf, userIdsAt } from './table.js';
import type { Table } from './table.js';

const entry = z.object({
  /** A lobby's or a game's. */
  id: z.string(),
  channelId: z.string(),
  at: z.number(),
});

const record = z.object({
  entries: z.array(entry),
  /** They have statistics here, so the record stays to lead `/forget` to this server. */
  hasStatistics: z.boolean().optional(),
});

export type IndexEntry = z.infer<typeof entry>;
type IndexRecord = z.infer<typeof record>;

/** A user on one server, or in DMs. */
export interface MemberRef {
  guildId: string | null;
  userId: string;
}

/**
 * Lists each member's lobbies and games, live or finished, oldest first. An entry is written before its table and
 * removed after it, so a crash can leave one too many but never one too few.
 */
export class MemberIndex {
  readonly #records: Records<IndexRecord>;

  constructor(
    store: Store,
    private readonly log: Logger,
  ) {
    this.#records = new Records(store.namespace('members'), record, log);
  }

  async entriesOf(member: MemberRef): Promise<IndexEntry[]> {
    return (await this.#records.get(keyOf(member)))?.entries ?? [];
  }

  /** Every member, or one user on each of their servers. It reads keys alone. */
  async *members(userId?: string): AsyncIterable<MemberRef> {
    for await (const key of this.#records.keys(userId && `${userId}/`)) {
      const [userId = '', guildId = 'dm'] = key.split('/');
      yield { guildId: guildId === 'dm' ? null : guildId, userId };
    }
  }

  /** Lists a table for those of its people who were not at it `before`. */
  async add(table: Table, before?: Table): Promise<void> {
    const added = { id: stageIdOf(table), channelId: table.channel.channelId, at: lastActiveAt(table) };
    await Promise.all(
      onlyAt(table, before).map((member) =>
        this.#update(member, ({ entries }) =>
          entries.some(({ id }) => id === added.id) ? {} : { entries: [...entries, added] },
        ),
      ),
    );
  }

  /** Unlists a table for those who are not at it `after`. It never fails, as the change itself has been stored. */
  async remove(table: Table, after?: Table): Promise<void> {
    await Promise.all(onlyAt(table, after).map((member) => this.drop(member, [stageIdOf(table)]))).catch(
      (err: unknown) => this.log.warn({ err }, 'Could not update the index of members'),
    );
  }

  drop(member: MemberRef, ids: string[]): Promise<void> {
    const dropped = new Set(ids);
    return this.#update(member, ({ entries }) => ({ entries: entries.filter(({ id }) => !dropped.has(id)) }));
  }

  setHasStatistics(member: MemberRef, hasStatistics: boolean): Promise<void> {
    return this.#update(member, () => ({ hasStatistics }));
  }

  delete(member: MemberRef): Promise<void> {
    return this.#records.delete(keyOf(member));
  }

  async #update(member: MemberRef, change: (before: IndexRecord) => Partial<IndexRecord>): Promise<void> {
    await this.#records.update(keyOf(member), (before = { entries: [] }) => {
      const after = { ...before, ...change(before) };
      return after.entries.length > 0 || after.hasStatistics ? after : undefined;
    });
  }
}

/** The user comes first, so that their servers share a prefix. */
const keyOf = ({ guildId, userId }: MemberRef): string => `${userId}/${guildId ?? 'dm'}`;

/** The people at `table` who are not in the same lobby or game at `other`. */
function onlyAt(table: Table, other?: Table): MemberRef[] {
  const common = other && stageIdOf(other) === stageIdOf(table) ? userIdsAt(other) : [];
  return userIdsAt(table)
    .filter((userId) => !common.includes(userId))
    .map((userId) => ({ guildId: table.channel.guildId, userId }));
}
