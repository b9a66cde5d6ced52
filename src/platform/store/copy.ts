import { InputError } from '../../core/input-error.js';
import { type Backend, COPYING, OWN_NAMESPACE } from './backend.js';
import type { Cipher } from './cipher.js';
import { cipherForCopy } from './encryption.js';
import { LEASE_NAMESPACE } from './lease-registry.js';
import { checkWhole, openBackend } from './open-backend.js';

/**
 * A game is counted and archived before it leaves its live record, and counting it again changes nothing. Reading the
 * totals first and the live records next means that one which ends during the copy is neither lost nor counted twice.
 */
const FIRST_NAMESPACES = ['statistics', 'live'];
const BATCH_SIZE = 50;

export interface Copied {
  count: number;
  from: string;
  to: string;
}

/** Copies all but the leases to an empty store. With a `secret`, the copy is encrypted even if the source is not. */
export async function copy(fromUrl: string, toUrl: string, secret?: string): Promise<Copied> {
  const source = await openBackend(fromUrl, 'FROM', { readOnly: true });
  let target: Backend | undefined;
  try {
    await checkWhole(source);
    if ((await source.namespaces()).length === 0)
      throw new InputError(`${source.location} holds nothing to copy.`);
    const cipher = secret ? await cipherForCopy(source, secret) : undefined;
    target = await openBackend(toUrl, 'TO');
    if (target.location === source.location) throw new InputError('FROM and TO are the same store.');
    await claim(target);
    const count = await copyEntries(source, target, cipher);
    await target.delete(OWN_NAMESPACE, COPYING);
    return { count, from: source.location, to: target.location };
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(`The copy failed, and the source is unchanged: ${(cause as Error).message}`, {
      cause,
    });
  } finally {
    await Promise.all([source.close(), target?.close()]);
  }
}

async function claim(target: Backend): Promise<void> {
  const isEmpty = (await target.namespaces()).length === 0;
  if (isEmpty && (await target.writeIfNext(OWN_NAMESPACE, COPYING, { revision: 1, text: '' }))) return;
  throw new InputError(
    `${target.location} already holds data. Copy to a new file or an empty Redis database.`,
  );
}

async function copyEntries(source: Backend, target: Backend, cipher?: Cipher): Promise<number> {
  let count = 0;
  async function copyEntry(namespace: string, key: string): Promise<void> {
    const entry = await source.read(namespace, key);
    if (!entry) return;
    const text = cipher?.seal(namespace, key, entry.text) ?? entry.text;
    await target.write(namespace, key, { ...entry, text });
    if (namespace !== OWN_NAMESPACE) count++;
  }
  for await (const namespace of namespacesInOrder(source)) {
    const keys = [];
    for await (const key of source.keys(namespace, '')) keys.push(key);
    while (keys.length > 0)
      await Promise.all(keys.splice(-BATCH_SIZE).map((key) => copyEntry(namespace, key)));
  }
  return count;
}

/** The rest are listed late, as the first game to end makes a new namespace. */
async function* namespacesInOrder(source: Backend): AsyncGenerator<string> {
  yield* FIRST_NAMESPACES;
  yield* (await source.namespaces()).filter(
    (namespace) => namespace !== LEASE_NAMESPACE && !FIRST_NAMESPACES.includes(namespace),
  );
}
