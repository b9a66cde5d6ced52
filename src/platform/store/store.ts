import Keyv from 'keyv';
import { LRUCache } from 'lru-cache';
import { InputError } from '../../core/input-error.js';
import { StoreAdapter, UnreadableValue } from './adapter.js';
import type { Backend, WriteOptions } from './backend.js';
import { unlock } from './encryption.js';
import { checkWhole, openBackend } from './open-backend.js';

/** How many characters of JSON are remembered with their values: enough for the moves that are under way. */
const REMEMBERED = 200_000;

/** One namespace's Keyv, and the listing that its adapter adds. Every call throws in an outage. */
export interface Namespace {
  /**
   * Gives undefined only if the key is absent; a damaged value throws `UnreadableValue`. It always asks the store, but
   * may give the same object as before if the text is the same, so a value must not be altered.
   */
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<unknown>;
  delete(key: string): Promise<unknown>;
  keys(prefix?: string): AsyncIterable<string>;
}

export interface Store extends Pick<Backend, 'location' | 'isVolatile'> {
  namespace(name: string, options?: WriteOptions): Namespace;
  indexKeys(): Promise<void>;
  close(): Promise<void>;
}

/** Opens `sqlite://` and a path, or `redis://` and a server. With a `key`, values are encrypted. */
export async function openStore(url: string, key?: string): Promise<Store> {
  const backend = await openBackend(url, 'DATABASE_URL');
  const { location, isVolatile } = backend;
  try {
    await checkWhole(backend);
    const cipher = await unlock(backend, key);
    const values = new LRUCache<string, { value: unknown }>({
      maxSize: REMEMBERED,
      // A larger value is no game, and would push out many that are.
      maxEntrySize: REMEMBERED / 8,
      sizeCalculation: (_, text) => text.length,
      memoMethod: deserialize,
    });
    return {
      location,
      isVolatile,
      namespace: (name, options) => keyvOn(new StoreAdapter(backend, cipher, options), name, values),
      indexKeys: async () => backend.indexKeys?.(),
      close: () => backend.close(),
    };
  } catch (cause) {
    await backend.close();
    if (cause instanceof InputError) throw cause;
    throw new InputError(`Cannot open the database ${location}: ${(cause as Error).message}`, { cause });
  }
}

function keyvOn(
  store: StoreAdapter,
  namespace: string,
  values: LRUCache<string, { value: unknown }>,
): Namespace {
  const keyv = new Keyv({
    store,
    namespace,
    useKeyPrefix: false,
    // Otherwise an outage reads as a missing key, and a failed write only returns false.
    throwOnErrors: true,
    // Keyv's default also handles buffers, by taking a leading colon off every string that it reads, such as a name.
    serialize: JSON.stringify,
    deserialize: <Value>(text: string) => values.memo(text) as { value: Value },
  });
  return Object.assign(keyv, { keys: (prefix?: string) => store.keys(prefix) });
}

function deserialize(text: string): { value: unknown } {
  try {
    const { value } = JSON.parse(text) as { value?: unknown };
    if (value !== undefined) return { value };
  } catch {
    // The parser's error quotes the text, which may hold a rack.
  }
  throw new UnreadableValue('It is not JSON in the form that keyv writes.', text);
}
