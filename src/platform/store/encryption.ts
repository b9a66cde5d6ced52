import { InputError } from '../../core/input-error.js';
import { type Backend, FORMAT_KEY, OWN_NAMESPACE } from './backend.js';
import { Cipher, saltOf } from './cipher.js';

/** A store's first entry, which settles whether it is encrypted, and with what. */
const MARK = 'mark';
const MARK_TEXT = '{"value":"tripleword"}';

interface Sample {
  namespace: string;
  key: string;
  text: string;
}

/** The cipher that this store is kept with, if any. Throws unless `secret` is exactly what the store needs. */
export async function unlock(backend: Backend, secret?: string): Promise<Cipher | undefined> {
  const sample = await findSample(backend);
  if (sample) return cipherFor(sample, backend.location, secret);

  const cipher = secret ? new Cipher(secret) : undefined;
  const mark = { revision: 1, text: cipher?.seal(OWN_NAMESPACE, MARK, MARK_TEXT) ?? MARK_TEXT };
  if (await backend.writeIfNext(OWN_NAMESPACE, MARK, mark)) return cipher;
  // Either another process was first, or the mark is damaged and nothing else can be read.
  const rival = await findSample(backend);
  if (rival) return cipherFor(rival, backend.location, secret);
  await backend.write(OWN_NAMESPACE, MARK, mark);
  return cipher;
}

/** The cipher that a copy of this store needs to be encrypted: none if it is so already, with this secret. */
export async function cipherForCopy(source: Backend, secret: string): Promise<Cipher | undefined> {
  const sample = await findSample(source);
  if (!sample || !saltOf(sample.text)) return new Cipher(secret);
  cipherFor(sample, source.location, secret);
  return undefined;
}

function cipherFor({ namespace, key, text }: Sample, location: string, secret?: string): Cipher | undefined {
  const salt = saltOf(text);
  if (!salt && !secret) return undefined;
  if (!secret)
    throw new InputError(`${location} is encrypted. Set STORE_KEY to the key that it was made with.`);
  if (!salt) {
    throw new InputError(
      `STORE_KEY is set, but ${location} is not encrypted. Unset it, or run "tripleword copy-store FROM TO" with it set and use that encrypted copy.`,
    );
  }
  const cipher = new Cipher(secret, salt);
  if (cipher.unseal(namespace, key, text) !== undefined) return cipher;
  throw new InputError(
    `STORE_KEY does not open ${location}. Set it to the key that the store was made with.`,
  );
}

/** An entry that shows how the store is kept: the mark or, if that has been lost, any other. */
async function findSample(backend: Backend): Promise<Sample | undefined> {
  for await (const [namespace, key] of candidates(backend)) {
    const text = (await backend.read(namespace, key))?.text ?? '';

    if (saltOf(text) || text.startsWith('{"value":')) return { namespace, key, text };
  }
  return undefined;
}

async function* candidates(backend: Backend): AsyncGenerator<[string, string]> {
  yield [OWN_NAMESPACE, MARK];
  yield [OWN_NAMESPACE, FORMAT_KEY];
  for (const namespace of await backend.namespaces()) {
    for await (const key of backend.keys(namespace, '')) yield [namespace, key];
  }
}
