import { z } from 'zod';
import { InputError } from '../core/input-error.js';
import { SECOND } from '../core/rules/durations.js';
import { UnreadableValue } from '../platform/store/adapter.js';
import { FORMAT_KEY, OWN_NAMESPACE } from '../platform/store/backend.js';
import { Lease, type LeaseOptions } from '../platform/store/lease.js';
import { readValue } from '../platform/store/read-value.js';
import type { Store } from '../platform/store/store.js';
import { migrateFormat1 } from './format-1.js';
import { migrateFormat2 } from './format-2.js';
import type { MigrationContext } from './migration.js';

/** One shard of one overlaps every process, however they are divided. */
const ALL_SHARDS = { count: 1, ids: [0] };
/** Each takes a store to the next format, from format 1. Optional fields and new collections need none. */
const MIGRATIONS = [migrateFormat1, migrateFormat2];
export const FORMAT = MIGRATIONS.length + 1;

/** The format that the store is in, or is on its way to. */
const formatNote = z.object({ format: z.int(), isComplete: z.boolean() });

export type UpgradeOptions = LeaseOptions & Pick<MigrationContext, 'wordList'>;

/**
 * Brings a store to the current format, holding every shard's lease so that no other process runs meanwhile.
 * Call it before taking this process's own lease.
 */
export async function upgrade(store: Store, options: UpgradeOptions): Promise<void> {
  await migrate(store, options);
  await store.indexKeys();
}

async function migrate(store: Store, options: UpgradeOptions): Promise<void> {
  const notes = store.namespace(OWN_NAMESPACE);

  /** Without a note that can be read, every migration runs. Each leaves what it has already converted alone. */
  async function currentFormat(): Promise<number> {
    const note = await readValue(notes, FORMAT_KEY, formatNote);
    const { format = 1, isComplete = true } = note instanceof UnreadableValue ? {} : (note ?? {});
    if (format > FORMAT)
      throw new InputError(
        `${store.location} was written by a newer release. Run that, or restore a backup.`,
      );
    return isComplete ? format : format - 1;
  }
  const isNeeded = async (): Promise<boolean> => (await currentFormat()) < FORMAT;

  if (!(await isNeeded())) return;
  // Of several processes that start together, one upgrades the store and the rest stop waiting when it has.
  const done = new AbortController();
  const watching = setInterval(
    () =>
      void isNeeded().then(
        (needed) => needed || done.abort(),
        () => {},
      ),
    SECOND / 4,
  );
  const lease = await Lease.acquire(store, ALL_SHARDS, {
    ...options,
    signal: AbortSignal.any([done.signal, options.signal ?? done.signal]),
    remedy:
      'The store must be upgraded, so stop every process of the older release, or wait for the one that is upgrading it',
  })
    .catch((error: unknown) => {
      if (!done.signal.aborted) throw error;
    })
    .finally(() => clearInterval(watching));
  if (!lease) return;

  const lost = new AbortController();
  void lease.lost.then(() =>
    lost.abort(new InputError('Another process took over the store during its upgrade.')),
  );
  try {
    const signal = AbortSignal.any([lost.signal, options.signal ?? lost.signal]);
    for (let format = await currentFormat(); format < FORMAT; format++) {
      await notes.set(FORMAT_KEY, { format: format + 1, isComplete: false });
      await MIGRATIONS[format - 1]!({ ...options, store, signal });
      await notes.set(FORMAT_KEY, { format: format + 1, isComplete: true });
    }
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const reason = (cause as Error).message;
    throw new InputError(`The store's upgrade stopped (${reason}). Start again to carry on.`, { cause });
  } finally {
    await lease.release();
  }
}
