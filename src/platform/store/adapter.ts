import { EventEmitter } from 'node:events';
import type { KeyvStoreAdapter } from 'keyv';
import type { Backend, WriteOptions } from './backend.js';
import type { Cipher } from './cipher.js';

export class UnreadableValue extends Error {
  override readonly name = 'UnreadableValue';

  /** `text` is the value as it is stored. It may hold a rack, so is never logged. */
  constructor(
    message: string,
    readonly text: string,
  ) {
    super(message);
  }
}

export class RevisionConflict extends Error {
  override readonly name = 'RevisionConflict';
}

/** How keyv's text begins for a value whose first field is a `revision` from 1. */
const REVISED = /^\{"value":\{"revision":([1-9]\d*)/;

/**
 * A keyv adapter over SQLite or Redis, for one namespace. It adds the two things that keyv cannot do:
 *
 * - **Compare-and-set.** A value that begins with a `revision` is written only over the revision before it. An absent
 *   value is at 0, and a value at 0 is written regardless.
 * - **A scoped listing,** `keys`. Keyv's iterator reads every value of a namespace.
 */
export class StoreAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};
  /** Keyv sets it. */
  namespace = '';

  constructor(
    private readonly backend: Backend,
    private readonly cipher?: Cipher,
    private readonly options?: WriteOptions,
  ) {
    super();
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    const entry = await this.backend.read(this.namespace, key);
    if (!entry) return undefined;
    const text = this.cipher ? this.cipher.unseal(this.namespace, key, entry.text) : entry.text;
    if (text === undefined) throw new UnreadableValue('It cannot be decrypted.', entry.text);
    return text as Value;
  }

  async set(key: string, json: string): Promise<void> {
    const { backend, namespace } = this;
    const revision = Number(REVISED.exec(json)?.[1] ?? 0);
    const entry = { revision, text: this.cipher?.seal(namespace, key, json) ?? json };
    if (revision === 0) return backend.write(namespace, key, entry);
    if (!(await backend.writeIfNext(namespace, key, entry, this.options)))
      throw new RevisionConflict(`${namespace} ${key} is no longer at revision ${revision - 1}.`);
  }

  delete(key: string): Promise<boolean> {
    return this.backend.delete(this.namespace, key);
  }

  /** Gives each key once, in no stated order, even while entries are written or deleted. */
  keys(prefix = ''): AsyncIterable<string> {
    return this.backend.keys(this.namespace, prefix);
  }

  /** Keyv requires the method, but nothing here has a reason to delete every game. */
  clear(): Promise<void> {
    return Promise.reject(new Error('The store cannot be cleared.'));
  }
}
