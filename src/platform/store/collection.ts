import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { memoize } from '../../core/memoize.js';
import type { MemberRef } from '../caller.js';
import { Queues } from '../queues.js';
import { UnreadableValue } from './adapter.js';
import type { WriteOptions } from './backend.js';
import { readValue } from './read-value.js';
import type { Namespace } from './store.js';

type Awaitable<T> = T | Promise<T>;

/** A kind of record. Its expiry, `/forget` and its deletion with a server or a channel all follow from this. */
export interface Definition<T> {
  name: string;
  /**
   * What the parts of its key are, such as `server/channel`. A key that begins with `server` goes with that server,
   * and is written only by that server's process; with `server/channel`, it goes with the channel too. One that has a
   * `user` goes when they are forgotten. Any other record belongs to the whole bot.
   */
  scope: string;
  schema: z.ZodType<T>;
  /** The reverse of the schema's transform, if it has one. */
  toStored?: (record: T) => object;
  /** How long it is kept after the `time` or `day` in its key. It expires without being read. */
  keepFor?: number;
  /** Asked once a day for what is still to be kept of a record, if anything. */
  expire?: (record: T, now: number, key: string) => Awaitable<T | undefined>;
  /** Takes a user out of a server's record that names them but is not theirs. Giving nothing deletes it. */
  forget?: (record: T, userId: string) => Awaitable<T | undefined>;
  /** The keys of the records that `forget` must see. Without it, all of the server's. */
  keysNaming?: (member: MemberRef) => Promise<string[]>;
  /** Makes a damaged record again from others. Without it, a damaged record counts as absent. */
  rebuild?: (key: string) => Awaitable<T | undefined>;
  /** Runs before a write or a deletion, which does not happen if this fails. */
  beforeChange?: (before: T | undefined, after: T | undefined, key: string) => Awaitable<void>;
  afterChange?: (before: T | undefined, after: T | undefined, key: string) => Awaitable<void>;
}

export interface CollectionDependencies {
  namespace: Namespace;
  /** The same, for writes that need not wait for the disk. */
  unsynced: Namespace;
  /** Keeps a copy of a damaged record. */
  setAside: (key: string, damage: UnreadableValue) => Promise<void>;
  /** Runs before a key's first write. */
  beforeCreate: (key: string) => Promise<void>;
}

interface Stored<T> {
  record: T | undefined;
  revision: number;
}

/**
 * The records of one kind. Changes to a record take turns, and each is a compare-and-set. A record may be
 * shared between its readers, so must not be altered.
 */
export class Collection<T extends object> {
  readonly #queues = new Queues();
  readonly #stored: Pick<z.ZodType<Stored<T>>, 'safeParse'>;

  constructor(
    readonly definition: Definition<T>,
    private readonly dependencies: CollectionDependencies,
  ) {
    // The record's fields stand beside its revision.
    const stored = z
      .looseObject({ revision: z.int().nonnegative().default(0) })
      .transform((value): Stored<unknown> => ({ revision: value.revision, record: value }))
      .pipe(z.object({ revision: z.int(), record: definition.schema }));
    // A move reads its table several times.
    const parse = memoize((value: object) => stored.safeParse(value));
    this.#stored = {
      safeParse: (value) => (value instanceof Object ? parse(value) : stored.safeParse(value)),
    };
  }

  /** It does not wait for changes that are under way. */
  async get(key: string): Promise<T | undefined> {
    const stored = await this.#read(key);
    return (
      stored instanceof UnreadableValue ? await this.#queues.acquire(key, () => this.#load(key)) : stored
    ).record;
  }

  /** Stores and returns what `change` gives, or deletes the record if that is nothing. */
  change<After extends T | undefined>(
    key: string,
    change: (before: T | undefined) => Awaitable<After>,
    options?: WriteOptions,
  ): Promise<After> {
    const { beforeChange, afterChange } = this.definition;
    return this.#queues.acquire(key, async () => {
      const { record: before, revision } = await this.#load(key);
      const after = await change(before);
      if (isDeepStrictEqual(after, before)) return after;
      if (!before) await this.dependencies.beforeCreate(key);
      await beforeChange?.(before, after, key);
      await this.#write(key, after, revision + 1, options);
      await afterChange?.(before, after, key);
      return after;
    });
  }

  async delete(key: string): Promise<void> {
    const { beforeChange, afterChange } = this.definition;
    if (beforeChange ?? afterChange) await this.change(key, () => undefined);
    else await this.#queues.acquire(key, () => this.#write(key, undefined, 0));
  }

  /** The keys that begin with these whole parts, or else all of them. */
  async *keys(path = ''): AsyncIterable<string> {
    const { namespace } = this.dependencies;
    const isWhole = path.split('/').length === this.definition.scope.split('/').length;
    for await (const key of namespace.keys(path && !isWhole ? `${path}/` : path))
      if (!path || !isWhole || key === path) yield key;
  }

  /** Reads a record in its queue, and replaces a damaged one once a copy of it is safe. */
  async #load(key: string): Promise<Stored<T>> {
    const stored = await this.#read(key);
    if (!(stored instanceof UnreadableValue)) return stored;
    await this.dependencies.setAside(key, stored);
    const record = await this.definition.rebuild?.(key);
    await this.#write(key, record, 0);
    return { record, revision: 0 };
  }

  async #read(key: string): Promise<Stored<T> | UnreadableValue> {
    return (
      (await readValue(this.dependencies.namespace, key, this.#stored)) ?? { record: undefined, revision: 0 }
    );
  }

  async #write(key: string, record: T | undefined, revision: number, options?: WriteOptions): Promise<void> {
    const namespace = options?.unsynced ? this.dependencies.unsynced : this.dependencies.namespace;
    if (record) await namespace.set(key, { revision, ...(this.definition.toStored?.(record) ?? record) });
    else await namespace.delete(key);
  }
}
