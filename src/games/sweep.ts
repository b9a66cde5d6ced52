import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { StatsRepository } from './stats-repository.js';
import type { Shards } from '../store/shards.js';
import { UnreadableValue } from '../store/store.js';
import type { Store } from '../store/store.js';
import type { TableRepository } from './table-repository.js';

/** Everything that one process keeps. */
export interface Holdings {
  store: Store;
  shards: Shards;
  tables: TableRepository;
  stats: StatsRepository;
  log: Logger;
}

/** Visits thousands of records without holding players up. One that cannot be read is reported and left. */
export async function sweep<T>(
  items: AsyncIterable<T>,
  log: Logger,
  visit: (item: T) => Promise<unknown>,
): Promise<void> {
  for await (const item of items) {
    try {
      await visit(item);
    } catch (error) {
      if (!(error instanceof UnreadableValue)) throw error;
      log.error({ err: error, item }, 'Left a record that cannot be read');
    }
    // SQLite never yields by itself.
    await setImmediate();
  }
}
