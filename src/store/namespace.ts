import type Keyv from 'keyv';
import { StoreAdapter, keyvKey } from './adapter.js';

/**
 * The JSON values that a Keyv holds under one name. Every call throws in an outage.
 * On our own adapters, a value that has a `revision` is written only if the stored one is just before it (absent
 * is 0). Other adapters do not check, which is safe for a single process.
 */
export class Namespace {
  constructor(
    private readonly keyv: Keyv,
    private readonly name: string,
  ) {}

  /** Gives undefined only if the key is truly absent; a damaged value throws `UnreadableValue`. */
  get(key: string): Promise<unknown> {
    return this.keyv.get<unknown>(keyvKey(this.name, key));
  }

  /** Throws `RevisionConflict` if the value's revision is not the next. */
  async set(key: string, value: unknown): Promise<void> {
    await this.keyv.set(keyvKey(this.name, key), value);
  }

  async delete(key: string): Promise<void> {
    await this.keyv.delete(keyvKey(this.name, key));
  }

  /** Gives each key once, in no stated order, even while entries are written or deleted. */
  keys(prefix = ''): AsyncIterable<string> {
    // Keyv's iterator reads every value of every namespace, which our own adapters can avoid.
    const adapter: unknown = this.keyv.store;
    return adapter instanceof StoreAdapter ? adapter.keys(this.name, prefix) : this.#iterate(prefix);
  }

  async *#iterate(prefix: string): AsyncIterable<string> {
    if (!this.keyv.iterator) throw new Error('This Keyv adapter cannot list its keys.');
    for await (const [key] of this.keyv.iterator(undefined) as AsyncIterable<[string]>) {
      if (key.startsWith(keyvKey(this.name, prefix))) yield key.slice(keyvKey(this.name, '').length);
    }
  }
}
