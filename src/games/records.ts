import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import type { z } from 'zod';
import { Queues } from '../queues.js';
import { UnreadableValue } from '../store/store.js';
import type { Namespace } from '../store/store.js';
import { FORMAT, header, parseStored } from './schema.js';

/** A namespace whose records share a schema. Changes to one record take turns. */
export class Records<T extends object> {
  readonly #queues = new Queues();

  constructor(
    private readonly namespace: Namespace,
    private readonly schema: z.ZodType<T>,
    private readonly log: Logger,
  ) {}

  /** Throws `UnreadableValue` for a damaged record. */
  async get(key: string): Promise<T | undefined> {
    return (await this.#queues.run(key, () => this.#read(key))).record;
  }

  /** Like `get`, but a damaged record is reported and counts as absent. */
  getIfReadable(key: string): Promise<T | undefined> {
    return skipUnreadable(this.get(key), this.log, key);
  }

  /** Like `change`, but a damaged record is reported and left, so that it holds up no game. */
  update(key: string, change: (before: T | undefined) => T | undefined): Promise<T | undefined> {
    return skipUnreadable(this.change(key, change), this.log, key);
  }

  /** Stores and returns what `change` gives, or deletes the record if that is nothing. */
  change<After extends T | undefined>(key: string, change: (before: T | undefined) => After): Promise<After> {
    return this.#queues.run(key, async () => {
      const { record, revision } = await this.#read(key);
      const after = change(record);
      if (isDeepStrictEqual(after, record)) return after;
      if (after) await this.namespace.set(key, { ...after, version: FORMAT, revision: revision + 1 });
      else await this.namespace.delete(key);
      return after;
    });
  }

  /** Deletes a record, even a damaged one. */
  delete(key: string): Promise<void> {
    return this.#queues.run(key, () => this.namespace.delete(key));
  }

  keys(prefix?: string): AsyncIterable<string> {
    return this.namespace.keys(prefix);
  }

  async #read(key: string): Promise<{ record?: T; revision: number }> {
    const value = await this.namespace.get(key);
    if (value === undefined) return { revision: 0 };
    return {
      record: parseStored(this.schema, key, value),
      revision: parseStored(header, key, value).revision,
    };
  }
}

/** The result of some work, or nothing if it met a damaged record, which is reported. */
export function skipUnreadable<T>(work: Promise<T>, log: Logger, item: unknown): Promise<T | undefined> {
  return work.catch((err: unknown) => {
    if (!(err instanceof UnreadableValue)) throw err;
    log.error({ err, item }, 'Left a record that cannot be read');
    return undefined;
  });
}

/**
 * Visits thousands of records without holding players up, and skips damaged ones. Those visited together share
 * their waits for the disk or the network.
 */
export async function sweep<T>(
  items: AsyncIterable<T> | Iterable<T>,
  log: Logger,
  visit: (item: T) => Promise<unknown>,
  together = 1,
): Promise<void> {
  const batch: T[] = [];
  async function flush(): Promise<void> {
    await Promise.all(batch.splice(0).map((item) => skipUnreadable(visit(item), log, item)));
    // SQLite never yields by itself.
    await setImmediate();
  }
  for await (const item of items) if (batch.push(item) === together) await flush();
  await flush();
}
