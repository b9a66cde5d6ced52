import type Keyv from 'keyv';
import { InputError } from '../input-error.js';
import { StoreAdapter } from './adapter.js';
import { shutOutRelease1, unlock } from './encryption.js';
import { Namespace } from './namespace.js';
import { checkWhole, openBackend } from './open-backend.js';

export { RevisionConflict, UnreadableValue } from './adapter.js';
export type { Namespace } from './namespace.js';

/** A Keyv, divided into namespaces. */
export interface Store {
  /** Where the data is, for messages. It never holds a password. */
  location: string;
  /** Settings of the database that can lose moves, each with its mend. */
  warnings: string[];
  namespace(name: string): Namespace;
  /** Makes release 1 refuse to open the store, as it would misread a later format. */
  shutOutRelease1(): Promise<void>;
  close(): Promise<void>;
}

/** Makes a store of any Keyv that can list its keys. */
export function storeOn(keyv: Keyv): Store {
  // Otherwise an outage reads as a missing key, and a failed write only returns false.
  keyv.throwOnErrors = true;
  return {
    location: 'keyv',
    warnings: [],
    namespace: (name) => new Namespace(keyv, name),
    shutOutRelease1: () => Promise.resolve(),
    close: () => keyv.disconnect(),
  };
}

/** Opens `sqlite://` and a path, or `redis://` and a server. With a `key`, values are encrypted. */
export async function openStore(url: string, key?: string): Promise<Store> {
  const backend = await openBackend(url, 'DATABASE_URL');
  const { location, warnings } = backend;
  try {
    await checkWhole(backend);
    const adapter = new StoreAdapter(backend, await unlock(backend, key));
    return {
      ...storeOn(adapter.keyv()),
      location,
      warnings,
      shutOutRelease1: () => shutOutRelease1(backend),
    };
  } catch (cause) {
    await backend.close();
    if (cause instanceof InputError) throw cause;
    throw new InputError(`Cannot open the database ${location}: ${(cause as Error).message}`, { cause });
  }
}
