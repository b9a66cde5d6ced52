import { EventEmitter } from 'node:events';
import type { RuleContext } from '../../../core/rules/act.js';
import { DAY } from '../../../core/rules/durations.js';
import { isRefusal } from '../../../core/rules/refusal.js';
import { applyTime, extendForOutage, idleTime } from '../../../core/rules/timeouts.js';
import { channelAt, channelKey, type ChannelRef, type MemberRef } from '../../../platform/caller.js';
import type { Platform } from '../../../platform/platform.js';
import type { WriteOptions } from '../../../platform/store/backend.js';
import type { Collection } from '../../../platform/store/collection.js';
import { sweep } from '../../../platform/store/sweep.js';
import { Archive } from './archive.js';
import { MemberIndex } from './member-index.js';
import { type GameTable, type PostedMessage, storedTable, type Table, toStoredTable } from './schema.js';
import {
  announcedOf,
  isOver,
  isStopped,
  lastActiveAt,
  lobbyOrGameIdOf,
  userIdsAt,
  withoutFormerNames,
} from './table.js';
import { withoutUser } from './without-user.js';

/** How long idle and finished games are kept. */
export const GAMES_KEPT_FOR = 90 * DAY;
const TABLES_AT_A_TIME = 25;

export type StepResult = Table | { refused: string };
/** A pure change to a channel's table, which may not exist yet. It gives the next table, or a refusal. */
export type Step<T extends StepResult> = (table: Table | undefined, context: RuleContext) => T;

interface TableContext extends RuleContext {
  /** Whether the game's word list can be served. */
  hasWords: boolean;
}

interface Events {
  /** The table is safely stored. */
  changed: [Table];
  /** It may have been. */
  saveFailed: [ChannelRef];
  /** It has been read at start-up, after an outage, or after a save that failed. */
  resumed: [Table];
}

/** Each channel's lobby or game, and the one path by which they are written. */
export class TableRepository extends EventEmitter<Events> {
  readonly archive: Archive;
  readonly index: MemberIndex;
  readonly #live: Collection<Table>;

  constructor(private readonly platform: Platform) {
    super();
    const { collections } = platform;
    this.#live = collections.define<Table>({
      name: 'live',
      scope: 'server/channel',
      schema: storedTable,
      toStored: toStoredTable,
      expire: (table, now) => (this.#idleTime(table, now) < GAMES_KEPT_FOR ? table : undefined),
      keysNaming: (member) => this.#liveKeysOf(member),
      forget: async (table, userId) => {
        const context = await this.#ruleContext('forget', table);
        return withoutUser(this.#withTimeApplied(table, context), userId, context);
      },
      beforeChange: (before, after) => this.#beforeChange(before, after),
      afterChange: async (before, after) => {
        if (after) this.emit('changed', after);
        if (before && !isFinishedAndReplaced(before, after)) await this.index.remove(before, after);
      },
    });
    this.archive = new Archive(collections, GAMES_KEPT_FOR, () => this.index);
    this.index = new MemberIndex(platform, GAMES_KEPT_FOR, {
      live: this.#live,
      finished: this.archive.games,
    });
  }

  /** The live table. It does not wait in the channel's queue. */
  find(channel: ChannelRef): Promise<Table | undefined> {
    return this.#live.get(channelKey(channel));
  }

  /** The last game finished here. */
  async finished(channel: ChannelRef): Promise<GameTable | undefined> {
    const live = await this.find(channel);
    return live?.game && isOver(live) ? live : this.archive.lastIn(channel);
  }

  /** The live table, or else the last game finished here. */
  async latest(channel: ChannelRef): Promise<Table | undefined> {
    return (await this.find(channel)) ?? this.archive.lastIn(channel);
  }

  /** A member's live and finished games, the last begun first, or only the one with this `id`. */
  async gamesOf(
    member: MemberRef,
    { limit = Infinity, id }: { limit?: number; id?: string } = {},
  ): Promise<GameTable[]> {
    const entries = (await this.index.entriesOf(member)).filter((entry) => (id ?? entry.id) === entry.id);
    const games: GameTable[] = [];
    await sweep(entries.slice(-limit), async (entry) => {
      const table =
        (await this.archive.find(member, entry)) ??
        (await this.find({ ...member, channelId: entry.channelId }));
      if (table?.game?.id === entry.id && userIdsAt(table).includes(member.userId))
        games.push(table as GameTable);
    });
    return games.reverse();
  }

  /** The live tables of the channels where a member is listed. They may since have left, or the game be another. */
  async liveFor(member: MemberRef): Promise<Table[]> {
    const tables: (Table | undefined)[] = [];
    await sweep(
      await this.#liveKeysOf(member, true),
      async (key) => tables.push(await this.#live.get(key)),
      TABLES_AT_A_TIME,
    );
    return tables.filter((table) => table !== undefined);
  }

  /** This process's channels that have a live table. */
  async *channels(): AsyncIterable<ChannelRef> {
    for await (const key of this.#live.keys()) if (this.platform.collections.isOwn(key)) yield channelAt(key);
  }

  /** Applies a step and stores the result. A deadline that has passed is settled first, so a move that races one gives exactly one result. */
  async change<T extends StepResult>(channel: ChannelRef, requestId: string, step: Step<T>): Promise<T> {
    let result!: T;
    await this.#write(channel, async (stored) => {
      const context = await this.#ruleContext(requestId, stored);
      const before = stored && this.#withTimeApplied(stored, context);
      const after: StepResult = (result = step(before, context));
      // While an outage lasts its pause keeps growing, which is only worth storing with a move.
      if (isRefusal(after) || after === before)
        return this.platform.outages.outage()?.ongoing || (isStopped(stored) && isStopped(before))
          ? stored
          : before;
      // A game that its clock has just ended is not stored as over, so `beforeChange` would not archive it.
      if (before && before !== stored && isFinishedAndReplaced(before, after)) await this.#archive(before);
      return withoutFormerNames(after, before ?? after);
    });
    return result;
  }

  /** Settles the clock and nothing else. */
  async refresh(channel: ChannelRef): Promise<Table | undefined> {
    const table = await this.change(channel, 'refresh', (current) => current ?? { refused: 'no-game' });
    return isRefusal(table) ? undefined : table;
  }

  /**
   * Records the post that shows a table, and gives the one that is now out of date. While it was being sent, someone
   * in it may have been forgotten, or a later post recorded. If a power cut loses this, the board is posted again.
   */
  async recordPost(shown: Table, posted: PostedMessage): Promise<PostedMessage | undefined> {
    let outdated = shown.posted;
    const record = (table?: Table): Table | undefined => {
      if (!table) return undefined;
      const progress = posted.lobbyOrGameId === lobbyOrGameIdOf(table) ? posted.progress : 0;
      const isOvertaken = announcedOf(table) > progress;
      outdated = isOvertaken ? posted : (table.posted ?? outdated);
      return isOvertaken ? table : withoutFormerNames({ ...table, posted }, shown);
    };
    await this.#write(shown.channel, record, { unsynced: true });
    return outdated;
  }

  /** Tells the features of a game that is over, without waiting for it to be archived. */
  async reportIfFinished(channel: ChannelRef): Promise<void> {
    await this.#live.change(channelKey(channel), async (table) => {
      if (table?.game && isOver(table)) await this.#report(table);
      return table;
    });
  }

  /** Takes a lobby or game that is over out of the live tables, so that start-up need not read it. */
  async retire({ channel, ...over }: Table): Promise<void> {
    const id = (over.game ?? over.lobby).id;
    await this.#live.change(channelKey(channel), (table) =>
      table && lobbyOrGameIdOf(table) === id ? undefined : table,
    );
  }

  async #write(
    channel: ChannelRef,
    change: (table?: Table) => Promise<Table | undefined> | Table | undefined,
    options?: WriteOptions,
  ): Promise<void> {
    let isSaving = false;
    const changeAndNote = async (before?: Table): Promise<Table | undefined> => {
      const after = await change(before);
      isSaving = true;
      return after;
    };
    try {
      await this.#live.change(channelKey(channel), changeAndNote, options);
    } catch (error) {
      if (isSaving) this.emit('saveFailed', channel);
      throw error;
    }
  }

  /** The index is touched only if the people change, so a move is one write. */
  async #beforeChange(before: Table | undefined, after: Table | undefined): Promise<void> {
    if (before && isFinishedAndReplaced(before, after)) await this.#archive(before);
    if (after) await this.index.add(after, before);
  }

  async #archive(table: GameTable): Promise<void> {
    await this.#report(table);
    await this.index.markEnded(table);
    await this.archive.add(table);
  }

  async #report(table: GameTable): Promise<void> {
    const { channel, game, origin } = table;
    for (const feature of this.platform.features)
      await feature.onGameFinished?.({ channel, game, origin, endedAt: lastActiveAt(table) });
  }

  /** A game stays live for a moment after its entry says that it has ended. */
  async #liveKeysOf(member: MemberRef, runningOnly = false): Promise<string[]> {
    const entries = (await this.index.entriesOf(member)).filter(
      ({ endedAt }) => !runningOnly || endedAt === undefined,
    );
    return [...new Set(entries.map(({ channelId }) => channelKey({ ...member, channelId })))];
  }

  async #ruleContext(requestId: string, table: Table | undefined): Promise<TableContext> {
    const { random, time, wordLists } = this.platform;
    const words = table?.game && (await wordLists.of(table.game.settings));
    const isWord = (word: string): boolean => {
      // Calling every word a phony would lose a challenged play for good.
      if (!words || isRefusal(words)) throw new Error('The game has no word list.');
      return words.has(word);
    };
    return { random, isWord, now: time.now(), requestId, hasWords: !isRefusal(words) };
  }

  /** Downtime is left out, even before a game has been resumed and its pause recorded. */
  #idleTime(table: Table, now: number): number {
    const since = lastActiveAt(table);
    const uptime = now - since - this.platform.outages.downtime(since, now);
    return table.game ? Math.min(uptime, idleTime(table.game, table.stoppedAt ?? now)) : uptime;
  }

  /** The time for which a game has had no word list counts as an outage of its own. */
  #withTimeApplied(table: Table, context: TableContext): Table {
    if (!table.game || isOver(table)) return table;
    const { now, hasWords } = context;
    const outage =
      table.stoppedAt === undefined ? this.platform.outages.outage() : { from: table.stoppedAt, to: now };
    const game = hasWords ? applyTime(table.game, outage, context) : extendForOutage(table.game, outage, now);
    const stoppedAt = hasWords ? undefined : (table.stoppedAt ?? now);
    if (game === table.game && stoppedAt === table.stoppedAt) return table;
    // A pause that has grown must be posted again, as it moves the deadline that the channel shows.
    const { posted } = table;
    const last = table.game.log.length - 1;
    const isStale =
      posted?.lobbyOrGameId === game.id && posted.progress > last && game.log[last] !== table.game.log[last];
    return { ...table, game, stoppedAt, posted: isStale ? { ...posted, progress: last } : posted };
  }
}

const isFinishedAndReplaced = (before: Table, after: Table | undefined): before is GameTable =>
  !!before.game && isOver(before) && after?.game?.id !== before.game.id;
