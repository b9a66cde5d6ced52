// What the migrations share. Each is frozen: it describes the shapes that it reads and writes, and borrows no live schema.

import type { Logger } from 'pino';
import type { z } from 'zod';
import { SECOND } from '../core/rules/durations.js';
import { REAL_TIME } from '../platform/jobs/time.js';
import { UnreadableValue } from '../platform/store/adapter.js';
import { DamagedRecords } from '../platform/store/damaged-records.js';
import { readValue } from '../platform/store/read-value.js';
import type { Store } from '../platform/store/store.js';
import { sweep, toArray } from '../platform/store/sweep.js';

const RECORDS_AT_A_TIME = 100;
const PROGRESS_INTERVAL = 2 * SECOND;

export interface MigrationContext {
  store: Store;
  log: Logger;
  signal: AbortSignal;
  /** The name of the operator's word list, which games of format 1 did not record. */
  wordList: string;
}

/**
 * Visits the records of a namespace whose keys match, and sets aside those that do not fit the schema. A migration
 * deletes an old record only after all that comes of it is stored, so it is safe to kill at any point.
 */
export async function eachRecord<T>(
  { store, log, signal }: MigrationContext,
  [name, keyPattern]: [name: string, keyPattern?: RegExp],
  schema: z.ZodType<T>,
  visit: (key: string, record: T) => unknown,
): Promise<void> {
  const namespace = store.namespace(name);
  const keys = (await toArray(namespace.keys())).filter((key) => keyPattern?.test(key) ?? true);
  if (keys.length === 0) return;
  let started = 0;

  async function visitKey(key: string): Promise<void> {
    signal.throwIfAborted();
    started++;
    const record = await readValue(namespace, key, schema);
    if (!(record instanceof UnreadableValue))
      return void (record !== undefined && (await visit(key, record)));
    await new DamagedRecords({ store, log, time: REAL_TIME }).add(name, key, record);
    await namespace.delete(key);
  }
  const report = (): void => log.info(`Upgrading the store: ${started} of ${keys.length} ${name} records`);
  report();
  const reporting = setInterval(report, PROGRESS_INTERVAL);
  await sweep(keys, visitKey, RECORDS_AT_A_TIME).finally(() => clearInterval(reporting));
  report();
}
