import { InputError } from '../input-error.js';
import { unlock } from './encryption.js';
import { checkWhole, openBackend } from './open-backend.js';
import { namespaceOn } from './namespace.js';
import type { Namespace } from './namespace.js';

export { RevisionConflict, UnreadableValue } from './namespace.js';
export type { Revisioned, Namespace } from './namespace.js';

export interface Store {
  /** Never holds a password. */
  location: string;
  /** Settings of the database that can lose moves, each with its mend. */
  warnings: string[];
  namespace(name: string): Namespace;
  close(): Promise<void>;
}

/** Opens `sqlite://` and a path, or `redis://` and a server. With a `key`, values are encrypted. */
export async function openStore(url: string, key?: string): Promise<Store> {
  const backend = await openBackend(url, 'DATABASE_URL');
  const { location, warnings } = backend;
  try {
    await checkWhole(backend);
    const cipher = await unlock(backend, key);
    return {
      location,
      warnings,
      namespace: (name) => namespaceOn(backend, name, cipher),
      close: () => backend.close(),
    };
  } catch (cause) {
    await backend.close();
    if (cause instanceof InputError) throw cause;
    throw new InputError(`Cannot open the database ${location}: ${(cause as Error).message}`, { cause });
  }
}
