import { EventEmitter } from 'node:events';
import Keyv from 'keyv';
import type { KeyvStoreAdapter } from 'keyv';
import type { Backend } from './backend.js';
import type { Cipher } from './cipher.js';

export class UnreadableValue extends Error {
  override readonly name = 'UnreadableValue';
}

export class RevisionConflict extends Error {
  override readonly name = 'RevisionConflict';
}

export const keyvKey = (namespace: string, key: string): string => `${encodeURIComponent(namespace)}:${key}`;

function split(keyvKey: string): [namespace: string, key: string] {
  const colon = keyvKey.indexOf(':');
  return [decodeURIComponent(keyvKey.slice(0, colon)), keyvKey.slice(colon + 1)];
}

/**
 * The keyv adapter over SQLite or Redis. It serializes values itself, since it needs the revision for the
 * compare-and-set and the key for encryption, and keyv gives an adapter's serializer neither.
 */
export class StoreAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};

  constructor(
    private readonly backend: Backend,
    private readonly cipher?: Cipher,
  ) {
    super();
  }

  /** A Keyv on this adapter, which leaves keys and values to it. */
  keyv(): Keyv {
    return new Keyv(this, { useKeyPrefix: false, serialize: undefined, deserialize: undefined });
  }

  async get<Value>(keyvKey: string): Promise<{ value: Value } | undefined> {
    const [namespace, key] = split(keyvKey);
    const entry = await this.backend.read(namespace, key);
    if (!entry) return undefined;
    const text = this.cipher ? this.cipher.unseal(namespace, key, entry.text) : entry.text;
    if (text === undefined) throw new UnreadableValue('The stored value cannot be decrypted.');
    return deserialize(text);
  }

  async set(keyvKey: string, { value }: { value?: unknown }): Promise<void> {
    if (value === undefined) throw new TypeError('Only JSON values can be stored.');
    const [namespace, key] = split(keyvKey);
    const json = JSON.stringify({ value });
    const text = this.cipher?.seal(namespace, key, json) ?? json;
    const revision = isObject(value) ? value.revision : undefined;
    if (typeof revision !== 'number') return this.backend.write(namespace, key, { revision: 0, text });
    if (!(await this.backend.writeIfNext(namespace, key, { revision, text })))
      throw new RevisionConflict(`${namespace} ${key} is no longer at revision ${revision - 1}.`);
  }

  delete(keyvKey: string): Promise<boolean> {
    return this.backend.delete(...split(keyvKey));
  }

  keys(namespace: string, prefix: string): AsyncIterable<string> {
    return this.backend.keys(namespace, prefix);
  }

  /** Keyv requires the method, but nothing here has a reason to delete every game. */
  clear(): Promise<void> {
    return Promise.reject(new Error('The store cannot be cleared.'));
  }

  disconnect(): Promise<void> {
    return this.backend.close();
  }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function deserialize<Value>(text: string): { value: Value } {
  let envelope: unknown;
  try {
    envelope = JSON.parse(text);
  } catch {
    // The parser's error quotes the text, which may hold a rack.
    throw new UnreadableValue('The stored value is not JSON.');
  }
  if (!isObject(envelope) || !('value' in envelope)) {
    throw new UnreadableValue('The stored value is not in the form that keyv writes.');
  }
  return { value: envelope.value as Value };
}
