import { InputError } from '../input-error.js';
import { COPYING, OWN_SHELF } from './backend.js';
import type { Backend } from './backend.js';
import type { Cipher } from './cipher.js';
import { cipherForCopy } from './encryption.js';
import { checkWhole, openBackend } from './open-backend.js';
import { LEASE_SHELF } from './roll.js';

/**
 * A game that ends is written to `finished`, counted in `statistics`, and then deleted from `live`. Reading these
 * two before the rest means that one which ends during the copy is neither lost nor counted twice.
 */
const FIRST_SHELVES = ['statistics', 'live'];
const BATCH_SIZE = 50;

export interface Copied {
  count: number;
  from: string;
  to: string;
  warnings: string[];
}

/** Copies all but the leases to an empty store. With a `secret`, the copy is encrypted even if the source is not. */
export async function copy(fromUrl: string, toUrl: string, secret?: string): Promise<Copied> {
  const source = await openBackend(fromUrl, 'FROM', { readOnly: true });
  let target: Backend | undefined;
  try {
    await checkWhole(source);
    if ((await source.shelves()).length === 0)
      throw new InputError(`${source.location} holds nothing to copy.`);
    const cipher = secret ? await cipherForCopy(source, secret) : undefined;
    target = await openBackend(toUrl, 'TO');
    if (target.location === source.location) throw new InputError('FROM and TO are the same store.');
    await claim(target);
    const count = await copyEntries(source, target, cipher);
    await target.delete(OWN_SHELF, COPYING);
    return { count, from: source.location, to: target.location, warnings: target.warnings };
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
  const isEmpty = (await target.shelves()).length === 0;
  if (isEmpty && (await target.writeIfNext(OWN_SHELF, COPYING, { revision: 1, text: '' }))) return;
  throw new InputError(
    `${target.location} already holds data. Copy to a new file or an empty Redis database.`,
  );
}

async function copyEntries(source: Backend, target: Backend, cipher?: Cipher): Promise<number> {
  let count = 0;
  async function copyEntry(shelf: string, key: string): Promise<void> {
    const entry = await source.read(shelf, key);
    if (!entry) return;
    await target.write(shelf, key, { ...entry, text: cipher?.seal(shelf, key, entry.text) ?? entry.text });
    if (shelf !== OWN_SHELF) count++;
  }
  for await (const shelf of shelvesInOrder(source)) {
    const keys = [];
    for await (const key of source.keys(shelf, '')) keys.push(key);
    while (keys.length > 0) await Promise.all(keys.splice(-BATCH_SIZE).map((key) => copyEntry(shelf, key)));
  }
  return count;
}

/** The rest are listed late, as the first game to end makes a new shelf. */
async function* shelvesInOrder(source: Backend): AsyncGenerator<string> {
  yield* FIRST_SHELVES;
  yield* (await source.shelves()).filter((shelf) => shelf !== LEASE_SHELF && !FIRST_SHELVES.includes(shelf));
}
