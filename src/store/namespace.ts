import { EventEmitter } from 'node:events';
import Keyv from 'keyv';
import type { KeyvStoreAdapter } from 'keyv';
import type { Backend, Entry } from './backend.js';
import type { Cipher } from './cipher.js';

export interface Revisioned {
  revision: number;
}

/** One keyv namespace of plain JSON values. Every call throws in an outage. */
export interface Namespace {
  /** Gives undefined only if the key is truly absent; a damaged value throws `UnreadableValue`. */
  get(key: string): Promise<unknown>;
  /** Overwrites whatever is stored. If the value has a revision, `save` carries on from it. */
  set(key: string, value: unknown): Promise<void>;
  /** Writes only if the stored revision is `value.revision - 1` (absent is 0), or throws `RevisionConflict`. */
  save(key: string, value: Revisioned): Promise<void>;
  delete(key: string): Promise<void>;
  /** Gives each key once, in no stated order. Reads no values, and is safe while entries are written or deleted. */
  keys(prefix?: string): AsyncIterable<string>;
}

export class UnreadableValue extends Error {
  override readonly name = 'UnreadableValue';
}

export class RevisionConflict extends Error {
  override readonly name = 'RevisionConflict';
}

export function namespaceOn(backend: Backend, namespace: string, cipher?: Cipher): Namespace {
  const adapter = new Adapter(backend, namespace, cipher);
  const keyv = new Keyv<unknown>(adapter, {
    namespace,
    // Otherwise an outage reads as a missing key, and a failed write only returns false.
    throwOnErrors: true,
    // The backend keeps namespaces apart. Keyv's prefix would take `games:1` and `1` for the same key.
    useKeyPrefix: false,
    serialize,
    deserialize,
  });
  const entryFor = (key: string, value: Revisioned): Entry =>
    adapter.entry(key, serialize({ value }), value.revision);
  return {
    get: (key) => keyv.get(key),
    async set(key, value) {
      if (isRevisioned(value)) await backend.write(namespace, key, entryFor(key, value));
      else await keyv.set(key, value);
    },
    async save(key, value) {
      if (await backend.writeIfNext(namespace, key, entryFor(key, value))) return;
      throw new RevisionConflict(`${namespace} ${key} is no longer at revision ${value.revision - 1}.`);
    },
    async delete(key) {
      await keyv.delete(key);
    },
    keys: (prefix = '') => backend.keys(namespace, prefix),
  };
}

/** Keyv's view of one shelf. Encryption is done here, as keyv does not tell a serializer the key. */
class Adapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};

  constructor(
    private readonly backend: Backend,
    public namespace: string,
    private readonly cipher?: Cipher,
  ) {
    super();
  }

  entry(key: string, text: string, revision = 0): Entry {
    return { revision, text: this.cipher?.seal(this.namespace, key, text) ?? text };
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    const entry = await this.backend.read(this.namespace, key);
    if (!entry) return undefined;
    const text = this.cipher ? this.cipher.unseal(this.namespace, key, entry.text) : entry.text;
    if (text === undefined) throw new UnreadableValue('The stored value cannot be decrypted.');
    return text as Value;
  }

  set(key: string, text: string): Promise<void> {
    return this.backend.write(this.namespace, key, this.entry(key, text));
  }

  delete(key: string): Promise<boolean> {
    return this.backend.delete(this.namespace, key);
  }

  async clear(): Promise<void> {
    for await (const key of this.backend.keys(this.namespace, '')) await this.delete(key);
  }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const isRevisioned = (value: unknown): value is Revisioned =>
  isObject(value) && Number.isInteger(value.revision);

function serialize({ value }: { value?: unknown }): string {
  if (value === undefined) throw new TypeError('Only JSON values can be stored.');
  return JSON.stringify({ value });
}

/** Keyv's own would read `null` or `{}` as a missing key. */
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
