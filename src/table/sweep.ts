import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Ledger } from './ledger.js';
import type { Shards } from './shards.js';
import { UnreadableValue } from './store.js';
import type { Store } from './store.js';
import type { Tables } from './tables.js';

/** Everything that one process keeps. */
export interface Holdings {
  store: Store;
  shards: Shards;
  tables: Tables;
  ledger: Ledger;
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
