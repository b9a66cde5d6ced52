import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import type { WordList } from '../lexicon/word-list.js';
import type { WordLists } from '../lexicon/word-lists.js';
import type { World } from '../rules/act.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import { applyTime } from '../rules/timeouts.js';
import type { Outage } from '../rules/timeouts.js';
import type { Archive } from './archive.js';
import type { IndexEntry, MemberIndex, MemberRef } from './member-index.js';
import { skipUnreadable, sweep } from './records.js';
import { makeStored, parseTable } from './schema.js';
import type { StoredTable } from './schema.js';
import type { StatsRepository } from './stats-repository.js';
import { Queues } from '../queues.js';
import { owns } from '../store/shards.js';
import type { Shards } from '../store/shards.js';
import type { Namespace, Store } from '../store/store.js';
import { isOver, keyOf, channelAt, stageIdOf, userIdsAt, withoutFormerNames } from './table.js';
import type { ChannelRef, GameTable, PostedMessage, Table } from './table.js';

const TABLES_AT_A_TIME = 25;

/** A pure change to a channel's table, which may not exist yet. */
export type Step<T extends Table = Table> = (table: Table | undefined, world: World) => T | Refusal;

/** What a step is told of the world outside its table. */
export interface Surroundings extends Pick<World, 'random'> {
  wordLists: Pick<WordLists, 'get'>;
  now: () => number;
  /** The latest time that the bot was down. */
  outage: () => Outage | undefined;
}

interface Parts {
  store: Store;
  shards: Shards;
  archive: Archive;
  index: MemberIndex;
  stats: StatsRepository;
  log: Logger;
}

/** The one write path. `changed` is emitted once a table is safely stored, and `saveFailed` if it may have been. */
export class TableRepository extends EventEmitter<{ changed: [Table]; saveFailed: [ChannelRef] }> {
  readonly #queues = new Queues();
  readonly #live: Namespace;

  constructor(
    private readonly parts: Parts,
    private readonly surroundings: Surroundings,
  ) {
    super();
    this.#live = parts.store.namespace('live');
  }

  /** The live table. It does not wait in the channel's queue. */
  async find(channel: ChannelRef): Promise<Table | undefined> {
    return (await this.#load(channel))?.table;
  }

  /** The last game finished here. */
  async finished(channel: ChannelRef): Promise<GameTable | undefined> {
    const live = await this.find(channel);
    return live?.game && isOver(live) ? live : this.parts.archive.lastIn(channel);
  }

  /** A finished game whose result has been posted. It may be from any server, so check who is asking. */
  finishedById(gameId: string): Promise<GameTable | undefined> {
    return this.parts.archive.find(gameId);
  }

  /** The live table, or else the last game finished here. */
  async latest(channel: ChannelRef): Promise<Table | undefined> {
    return (await this.find(channel)) ?? this.parts.archive.lastIn(channel);
  }

  /** A member's live and finished games on one server, or in DMs, the last begun first. */
  async gamesOf(guildId: string | null, userId: string, limit = Infinity): Promise<GameTable[]> {
    const member = { guildId, userId };
    const games: GameTable[] = [];
    await sweep((await this.parts.index.entriesOf(member)).slice(-limit), this.parts.log, async (entry) => {
      const table = await this.listedAs(member, entry);
      if (table?.game) games.push(table);
    });
    return games.reverse().sort((a, b) => begunAt(b) - begunAt(a));
  }

  /** The live tables of the channels where a member is listed. They may since have left, or the game be another. */
  async liveFor(member: MemberRef): Promise<Table[]> {
    const { index, log } = this.parts;
    const channelIds = new Set((await index.entriesOf(member)).map(({ channelId }) => channelId));
    const tables: Table[] = [];
    const read = async (channelId: string): Promise<void> => {
      const table = await this.find({ guildId: member.guildId, channelId });
      if (table) tables.push(table);
    };
    await sweep(channelIds, log, read, TABLES_AT_A_TIME);
    return tables;
  }

  /** The table that an entry in the member index leads to, unless the entry is stale. */
  async listedAs({ guildId, userId }: MemberRef, { id, channelId }: IndexEntry): Promise<Table | undefined> {
    const live = await this.find({ guildId, channelId });
    const table = live && stageIdOf(live) === id ? live : await this.finishedById(id);
    return table && userIdsAt(table).includes(userId) ? table : undefined;
  }

  /** This process's channels, or one server's, that have a live table or finished games. */
  async *channels(kind: 'live' | 'finished', guildId?: string): AsyncIterable<ChannelRef> {
    const prefix = guildId && `${guildId}/`;
    for await (const key of kind === 'live'
      ? this.#live.keys(prefix)
      : this.parts.archive.channelKeys(prefix)) {
      const channel = channelAt(key);
      if (owns(this.parts.shards, channel.guildId)) yield channel;
    }
  }

  /** Applies a step and stores the result. A deadline that has passed is settled first, so a move that races one gives exactly one result. */
  change<T extends Table>(channel: ChannelRef, cause: string, step: Step<T>): Promise<T | Refusal> {
    return this.#queues.run(keyOf(channel), async () => {
      const stored = await this.#load(channel);
      const world = await this.#world(cause, stored?.table);
      const before = stored && this.#withTimeKept(stored.table, world);
      const result = step(before, world);
      const unchanged = isRefusal(result) || result === before;
      // While an outage lasts there is always more of it to excuse, which is only worth storing with a move.
      if (unchanged && this.surroundings.outage()?.ongoing) return result;
      const after = isRefusal(result) ? before : result;
      if (!after || after === stored?.table) return result;

      const replacesFinished = before && isOver(before) && stageIdOf(before) !== stageIdOf(after);
      if (replacesFinished) await this.#archive(before);
      await this.#save(withoutFormerNames(after, before ?? after), replacesFinished ? undefined : stored);
      return result;
    });
  }

  /** Settles the clock and nothing else. */
  async refresh(channel: ChannelRef): Promise<Table | undefined> {
    const table = await this.change(channel, 'refresh', (current) => current ?? { refused: 'no-game' });
    return isRefusal(table) ? undefined : table;
  }

  /** Records the post that shows a table. Someone in it may have been forgotten while it was being sent. */
  async recordPost(shown: Table, posted: PostedMessage): Promise<void> {
    await this.#queues.run(keyOf(shown.channel), async () => {
      const stored = await this.#load(shown.channel);
      if (stored) await this.#save(withoutFormerNames({ ...stored.table, posted }, shown), stored);
    });
  }

  /** Enters a finished game in the statistics, without waiting for it to be archived. */
  count(channel: ChannelRef): Promise<void> {
    return this.#queues.run(keyOf(channel), async () => {
      const table = await this.find(channel);
      if (table?.game)
        await this.parts.stats.count(table, (await this.#wordsOf(table))?.has ?? (() => false));
    });
  }

  /** Moves a table that is over to the archive, so that start-up need not read it. */
  retire(channel: ChannelRef, stageId: string): Promise<void> {
    return this.#queues.run(keyOf(channel), async () => {
      const table = await this.find(channel);
      if (table && stageIdOf(table) === stageId) await this.#archive(table);
    });
  }

  /** Rewrites the live table for no player's request, or deletes it if `rewrite` gives nothing. */
  rewrite(channel: ChannelRef, rewrite: (table: Table, world: World) => Table | undefined): Promise<void> {
    return this.#queues.run(keyOf(channel), async () => {
      const stored = await this.#load(channel);
      if (!stored) return;
      const world = await this.#world('housekeeping', stored.table);
      const before = this.#withTimeKept(stored.table, world);
      const table = rewrite(before, world);
      if (!table) await this.#delete(before);
      else if (table !== before) await this.#save(table, stored);
    });
  }

  /** Deletes all that is kept for a channel, even a damaged table. */
  discard(channel: ChannelRef): Promise<void> {
    return this.#queues.run(keyOf(channel), async () => {
      await this.parts.archive.delete(channel);
      const table = await skipUnreadable(this.find(channel), this.parts.log, channel);
      await (table ? this.#delete(table) : this.#live.delete(keyOf(channel)));
    });
  }

  async #world(cause: string, table: Table | undefined): Promise<World> {
    const { random, now } = this.surroundings;
    const words = await this.#wordsOf(table);
    const isWord = (word: string): boolean => {
      // Calling every word a phony would lose a challenged play for good.
      if (!words) throw new Error('The game has no word list.');
      return words.has(word);
    };
    return { random, isWord, now: now(), cause };
  }

  async #wordsOf(table: Table | undefined): Promise<WordList | undefined> {
    const words = table?.game && (await this.surroundings.wordLists.get(table.game.settings.language));
    return isRefusal(words) ? undefined : words;
  }

  #withTimeKept(table: Table, world: World): Table {
    if (!table.game) return table;
    const game = applyTime(table.game, this.surroundings.outage(), world);
    if (game === table.game) return table;
    // A pause that has grown must be posted again, as it moves the deadline that the channel shows.
    const { posted } = table;
    const last = table.game.log.length - 1;
    const isStale =
      posted?.stageId === game.id && posted.progress > last && game.log[last] !== table.game.log[last];
    return { ...table, game, posted: isStale ? { ...posted, progress: last } : posted };
  }

  async #load(channel: ChannelRef): Promise<StoredTable | undefined> {
    const value = await this.#live.get(keyOf(channel));
    return value === undefined ? undefined : parseTable(keyOf(channel), value);
  }

  /** The index is touched only if the people change, so a move is one write. */
  async #save(table: Table, before: StoredTable | undefined): Promise<void> {
    try {
      await this.parts.index.add(table, before?.table);
      await this.#live.set(keyOf(table.channel), makeStored(table, (before?.revision ?? 0) + 1));
    } catch (error) {
      this.emit('saveFailed', table.channel);
      throw error;
    }
    this.emit('changed', table);
    if (before) await this.parts.index.remove(before.table, table);
  }

  async #delete(table: Table): Promise<void> {
    await this.#deleteLive(table);
    await this.parts.index.remove(table);
  }

  async #archive(table: Table): Promise<void> {
    if (!table.game) return this.#delete(table);
    await this.parts.archive.add(table);
    await this.#deleteLive(table);
  }

  /** A result is counted first, whether its table is being archived or its channel has gone. */
  async #deleteLive(table: Table): Promise<void> {
    if (table.game) await this.parts.stats.count(table, (await this.#wordsOf(table))?.has ?? (() => false));
    await this.#live.delete(keyOf(table.channel));
    if (table.game) await this.parts.stats.release(table);
  }
}

const begunAt = ({ game }: GameTable): number => game.log[0]?.event.at ?? 0;
