import { EventEmitter } from 'node:events';
import type { World } from '../rules/act.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import { applyTime } from '../rules/timeouts.js';
import type { Outage } from '../rules/timeouts.js';
import { makeStored, parseTable } from './schema.js';
import type { StoredTable } from './schema.js';
import type { StatsRepository } from './stats-repository.js';
import { Queues } from '../queues.js';
import { owns } from '../store/shards.js';
import type { Shards } from '../store/shards.js';
import type { Namespace, Store } from '../store/store.js';
import { isOver, keyOf, channelAt, stageIdOf } from './table.js';
import type { ChannelRef, PostedMessage, Table } from './table.js';

/** A pure change to a channel's table, which may not exist yet. */
export type Step<T extends Table = Table> = (table: Table | undefined, world: World) => T | Refusal;

/** In the order that a game moves through them. Only the last finished game of a channel is kept. */
export const NAMESPACES = ['live', 'finished'] as const;
type NamespaceName = (typeof NAMESPACES)[number];

export interface Surroundings extends Pick<World, 'random' | 'isWord'> {
  now: () => number;
  /** The latest time that the bot was down. */
  outage: () => Outage | undefined;
}

/** The one write path. `changed` is emitted once a table is safely stored, and `saveFailed` if it may have been. */
export class TableRepository extends EventEmitter<{ changed: [Table]; saveFailed: [ChannelRef] }> {
  readonly #queues = new Queues();
  readonly #live: Namespace;
  readonly #finished: Namespace;

  constructor(
    store: Store,
    private readonly shards: Shards,
    private readonly stats: StatsRepository,
    private readonly surroundings: Surroundings,
  ) {
    super();
    this.#live = store.namespace('live');
    this.#finished = store.namespace('finished');
  }

  /** Reads without waiting in the channel's queue. */
  async find(channel: ChannelRef): Promise<Table | undefined> {
    return (await load(this.#live, channel))?.table;
  }

  /** The last game finished here. */
  async finished(channel: ChannelRef): Promise<Table | undefined> {
    const live = await this.find(channel);
    return live?.game && isOver(live) ? live : (await load(this.#finished, channel))?.table;
  }

  /** The live table, or else the last game finished here. */
  async latest(channel: ChannelRef): Promise<Table | undefined> {
    return (await this.find(channel)) ?? (await load(this.#finished, channel))?.table;
  }

  /** This process's channels, or those of one server. */
  async *channels(namespace: NamespaceName, guildId?: string): AsyncIterable<ChannelRef> {
    for await (const key of this.#namespace(namespace).keys(guildId && `${guildId}/`)) {
      const channel = channelAt(key);
      if (owns(this.shards, channel.guildId)) yield channel;
    }
  }

  /** A deadline that has passed is settled first, so a move that races one gives exactly one result. */
  change<T extends Table>(channel: ChannelRef, cause: string, step: Step<T>): Promise<T | Refusal> {
    return this.#queues.run(keyOf(channel), async () => {
      const world = this.#world(cause);
      const stored = await load(this.#live, channel);
      const before = stored && this.#withTimeKept(stored.table, world);
      const result = step(before, world);
      const unchanged = isRefusal(result) || result === before;
      // While an outage lasts there is always more of it to excuse, which is only worth storing with a move.
      if (unchanged && this.surroundings.outage()?.ongoing) return result;
      const after = isRefusal(result) ? before : result;
      if (!after || after === stored?.table) return result;

      const replacesFinished = before && isOver(before) && stageIdOf(before) !== stageIdOf(after);
      if (replacesFinished) await this.#putAway(before);
      await this.#save(after, replacesFinished ? 1 : (stored?.revision ?? 0) + 1);
      return result;
    });
  }

  /** Settles the clock and nothing else. */
  async refresh(channel: ChannelRef): Promise<Table | undefined> {
    const table = await this.change(channel, 'refresh', (current) => current ?? { refused: 'no-game' });
    return isRefusal(table) ? undefined : table;
  }

  /** Records what the channel now shows. */
  async recordPost(channel: ChannelRef, posted: PostedMessage): Promise<void> {
    await this.#queues.run(keyOf(channel), async () => {
      const stored = await load(this.#live, channel);
      if (stored) await this.#save({ ...stored.table, posted }, stored.revision + 1);
    });
  }

  /** Enters a finished game in the statistics, ahead of its retirement. */
  count(channel: ChannelRef): Promise<void> {
    return this.#queues.run(keyOf(channel), async () => {
      const table = await this.find(channel);
      if (table?.game) await this.stats.count(table);
    });
  }

  /** Moves a table that is over off the live shelf, so that start-up need not read it. */
  retire(channel: ChannelRef, stageId: string): Promise<void> {
    return this.#queues.run(keyOf(channel), async () => {
      const table = await this.find(channel);
      if (table && stageIdOf(table) === stageId) await this.#putAway(table);
    });
  }

  /** Housekeeping: rewrites a table on either shelf, or deletes it if `rewrite` gives nothing. */
  rewrite(
    namespace: NamespaceName,
    channel: ChannelRef,
    rewrite: (table: Table, world: World) => Table | undefined,
  ): Promise<void> {
    return this.#queues.run(keyOf(channel), async () => {
      const stored = await load(this.#namespace(namespace), channel);
      const world = this.#world('housekeeping');
      const before = stored && this.#withTimeKept(stored.table, world);
      const table = before && rewrite(before, world);
      if (!stored || table === before) return;
      if (!table) await this.#namespace(namespace).delete(keyOf(channel));
      else if (namespace === 'live') await this.#save(table, stored.revision + 1);
      else await this.#finished.set(keyOf(channel), { ...makeStored(table, 0), revision: undefined });
    });
  }

  /** Deletes all that is kept for a channel. */
  discard(channel: ChannelRef): Promise<void> {
    return this.#queues.run(keyOf(channel), async () => {
      await this.#finished.delete(keyOf(channel));
      await this.#live.delete(keyOf(channel));
    });
  }

  #namespace(name: NamespaceName): Namespace {
    return name === 'live' ? this.#live : this.#finished;
  }

  #world(cause: string): World {
    return { ...this.surroundings, now: this.surroundings.now(), cause };
  }

  #withTimeKept(table: Table, world: World): Table {
    if (!table.game) return table;
    const game = applyTime(table.game, this.surroundings.outage(), world);
    return game === table.game ? table : { ...table, game };
  }

  async #save(table: Table, revision: number): Promise<void> {
    try {
      await this.#live.set(keyOf(table.channel), makeStored(table, revision));
    } catch (error) {
      this.emit('saveFailed', table.channel);
      throw error;
    }
    this.emit('changed', table);
  }

  async #putAway(table: Table): Promise<void> {
    const key = keyOf(table.channel);
    if (!table.game) return this.#live.delete(key);
    await this.#finished.set(key, { ...makeStored(table, 0), revision: undefined });
    await this.stats.count(table);
    await this.#live.delete(key);
    await this.stats.release(table);
  }
}

async function load(namespace: Namespace, channel: ChannelRef): Promise<StoredTable | undefined> {
  const value = await namespace.get(keyOf(channel));
  return value === undefined ? undefined : parseTable(keyOf(channel), value);
}
