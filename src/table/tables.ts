import { EventEmitter } from 'node:events';
import type { World } from '../rules/act.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import { keepTime } from '../rules/timekeeping.js';
import type { Outage } from '../rules/timekeeping.js';
import { makeStored, parseTable } from './format.js';
import type { StoredTable } from './format.js';
import type { Ledger } from './ledger.js';
import { Queues } from './queues.js';
import { owns } from './shards.js';
import type { Shards } from './shards.js';
import type { Shelf, Store } from './store.js';
import { isOver, keyOf, placeAt, stageIdOf } from './table.js';
import type { Place, Shown, Table } from './table.js';

/** A pure change to a channel's table, which may not exist yet. */
export type Step<T extends Table = Table> = (table: Table | undefined, world: World) => T | Refusal;

/** In the order that a game moves through them. Only the last finished game of a channel is kept. */
export const SHELVES = ['live', 'finished'] as const;
type ShelfName = (typeof SHELVES)[number];

export interface Surroundings extends Pick<World, 'random' | 'isWord'> {
  now: () => number;
  /** The latest time that the bot was down. */
  outage: () => Outage | undefined;
}

/** The one write path. `changed` is emitted once a table is safely stored, and `doubtful` if it may have been. */
export class Tables extends EventEmitter<{ changed: [Table]; doubtful: [Place] }> {
  readonly #queues = new Queues();
  readonly #live: Shelf;
  readonly #finished: Shelf;

  constructor(
    store: Store,
    private readonly shards: Shards,
    private readonly ledger: Ledger,
    private readonly surroundings: Surroundings,
  ) {
    super();
    this.#live = store.shelf('live');
    this.#finished = store.shelf('finished');
  }

  /** Reads without waiting in the channel's queue. */
  async find(place: Place): Promise<Table | undefined> {
    return (await load(this.#live, place))?.table;
  }

  /** The last game finished here. */
  async finished(place: Place): Promise<Table | undefined> {
    const live = await this.find(place);
    return live?.game && isOver(live) ? live : (await load(this.#finished, place))?.table;
  }

  /** The live table, or else the last game finished here. */
  async latest(place: Place): Promise<Table | undefined> {
    return (await this.find(place)) ?? (await load(this.#finished, place))?.table;
  }

  /** This process's channels, or those of one server. */
  async *places(shelf: ShelfName, guildId?: string): AsyncIterable<Place> {
    for await (const key of this.#shelf(shelf).keys(guildId && `${guildId}/`)) {
      const place = placeAt(key);
      if (owns(this.shards, place.guildId)) yield place;
    }
  }

  /** A deadline that has passed is settled first, so a move that races one gives exactly one result. */
  change<T extends Table>(place: Place, cause: string, step: Step<T>): Promise<T | Refusal> {
    return this.#queues.run(keyOf(place), async () => {
      const world = this.#world(cause);
      const stored = await load(this.#live, place);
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
  async refresh(place: Place): Promise<Table | undefined> {
    const table = await this.change(place, 'refresh', (current) => current ?? { refused: 'no-game' });
    return isRefusal(table) ? undefined : table;
  }

  /** Records what the channel now shows. */
  async mark(place: Place, shown: Shown): Promise<void> {
    await this.#queues.run(keyOf(place), async () => {
      const stored = await load(this.#live, place);
      if (stored) await this.#save({ ...stored.table, shown }, stored.revision + 1);
    });
  }

  /** Enters a finished game in the statistics, ahead of its retirement. */
  count(place: Place): Promise<void> {
    return this.#queues.run(keyOf(place), async () => {
      const table = await this.find(place);
      if (table?.game) await this.ledger.count(table);
    });
  }

  /** Moves a table that is over off the live shelf, so that start-up need not read it. */
  retire(place: Place, stageId: string): Promise<void> {
    return this.#queues.run(keyOf(place), async () => {
      const table = await this.find(place);
      if (table && stageIdOf(table) === stageId) await this.#putAway(table);
    });
  }

  /** Housekeeping: rewrites a table on either shelf, or deletes it if `rewrite` gives nothing. */
  amend(
    shelf: ShelfName,
    place: Place,
    rewrite: (table: Table, world: World) => Table | undefined,
  ): Promise<void> {
    return this.#queues.run(keyOf(place), async () => {
      const stored = await load(this.#shelf(shelf), place);
      const world = this.#world('housekeeping');
      const before = stored && this.#withTimeKept(stored.table, world);
      const table = before && rewrite(before, world);
      if (!stored || table === before) return;
      if (!table) await this.#shelf(shelf).delete(keyOf(place));
      else if (shelf === 'live') await this.#save(table, stored.revision + 1);
      else await this.#finished.set(keyOf(place), makeStored(table, 0));
    });
  }

  /** Deletes all that is kept for a channel. */
  discard(place: Place): Promise<void> {
    return this.#queues.run(keyOf(place), async () => {
      await this.#finished.delete(keyOf(place));
      await this.#live.delete(keyOf(place));
    });
  }

  #shelf(name: ShelfName): Shelf {
    return name === 'live' ? this.#live : this.#finished;
  }

  #world(cause: string): World {
    return { ...this.surroundings, now: this.surroundings.now(), cause };
  }

  #withTimeKept(table: Table, world: World): Table {
    if (!table.game) return table;
    const game = keepTime(table.game, this.surroundings.outage(), world);
    return game === table.game ? table : { ...table, game };
  }

  async #save(table: Table, revision: number): Promise<void> {
    try {
      await this.#live.save(keyOf(table.place), makeStored(table, revision));
    } catch (error) {
      this.emit('doubtful', table.place);
      throw error;
    }
    this.emit('changed', table);
  }

  async #putAway(table: Table): Promise<void> {
    const key = keyOf(table.place);
    if (!table.game) return this.#live.delete(key);
    await this.#finished.set(key, makeStored(table, 0));
    await this.ledger.count(table);
    await this.#live.delete(key);
    await this.ledger.release(table);
  }
}

async function load(shelf: Shelf, place: Place): Promise<StoredTable | undefined> {
  const value = await shelf.get(keyOf(place));
  return value === undefined ? undefined : parseTable(keyOf(place), value);
}
