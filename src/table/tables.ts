import { EventEmitter } from 'node:events';
import type { World } from '../rules/act.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import { makeStored, parseTable } from './format.js';
import type { StoredTable } from './format.js';
import { Queues } from './queues.js';
import type { Shelf, Store } from './store.js';
import { isOver, keyOf, placeAt, stageIdOf } from './table.js';
import type { Place, Table } from './table.js';

/** A pure change to a channel's table, which may not exist yet. */
export type Step<T extends Table = Table> = (table: Table | undefined, world: World) => T | Refusal;

export interface Surroundings extends Pick<World, 'random' | 'isWord'> {
  now: () => number;
}

/** The one write path. `changed` is emitted once a table is safely stored. */
export class Tables extends EventEmitter<{ changed: [Table] }> {
  readonly #queues = new Queues();
  readonly #live: Shelf;
  readonly #finished: Shelf;

  constructor(
    store: Store,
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

  /** The live table, or else the last game finished here. */
  async latest(place: Place): Promise<Table | undefined> {
    return (await this.find(place)) ?? (await load(this.#finished, place))?.table;
  }

  async *places(): AsyncIterable<Place> {
    for await (const key of this.#live.keys()) yield placeAt(key);
  }

  change<T extends Table>(place: Place, cause: string, step: Step<T>): Promise<T | Refusal> {
    return this.#queues.run(keyOf(place), async () => {
      const { table: before, revision = 0 } = (await load(this.#live, place)) ?? {};
      const after = step(before, { ...this.surroundings, now: this.surroundings.now(), cause });
      if (isRefusal(after)) return after;

      if (before && isOver(before) && stageIdOf(before) !== stageIdOf(after)) await this.#archive(before);
      await this.#live.save(keyOf(place), makeStored(after, revision + 1));
      this.emit('changed', after);
      return after;
    });
  }

  /** Moves a table that is over off the live shelf, so that start-up need not read it. */
  retire(place: Place, stageId: string): Promise<void> {
    return this.#queues.run(keyOf(place), async () => {
      const table = await this.find(place);
      if (!table || stageIdOf(table) !== stageId) return;
      await this.#archive(table);
      await this.#live.delete(keyOf(place));
    });
  }

  async #archive(table: Table): Promise<void> {
    if (table.game) await this.#finished.set(keyOf(table.place), makeStored(table, 0));
  }
}

async function load(shelf: Shelf, place: Place): Promise<StoredTable | undefined> {
  const value = await shelf.get(keyOf(place));
  return value === undefined ? undefined : parseTable(keyOf(place), value);
}
