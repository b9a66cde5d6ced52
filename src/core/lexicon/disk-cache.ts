// Files in the user's cache folder, named by a hash of what they were made from. A cache that fails only costs time.
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { MEGABYTE } from '../text-file.js';

const NAME_LENGTH = 24;
/** A file starts with a checksum of the rest. */
const CHECKSUM_BYTES = 32;

/** Where to cache what is made from `inputs`. */
export function cachePath(inputs: (string | Buffer)[], extension: string): string {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(`${input.length}:`).update(input);
  const name = `${hash.digest('hex').slice(0, NAME_LENGTH)}.${extension}`;
  return join(envPaths('tripleword', { suffix: '' }).cache, name);
}

/** A file's contents, in memory that threads can share. Nothing if it is missing or damaged. */
export const readCache = (path: string): Promise<SharedArrayBuffer | undefined> =>
  read(path).catch(() => undefined);

export const writeCache = (path: string, contents: Uint8Array): Promise<void> =>
  write(path, contents).catch(() => undefined);

async function read(path: string): Promise<SharedArrayBuffer | undefined> {
  const file = await open(path);
  try {
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    const contents = new Uint8Array(new SharedArrayBuffer((await file.stat()).size - CHECKSUM_BYTES));
    const hash = createHash('sha256');
    await file.readv([checksum]);
    // In pieces, so that hashing a large graph does not hold up the games.
    for (let start = 0; start < contents.length; start += MEGABYTE) {
      const piece = contents.subarray(start, start + MEGABYTE);
      await file.readv([piece]);
      hash.update(piece);
    }
    return checksum.equals(hash.digest()) ? contents.buffer : undefined;
  } finally {
    await file.close();
  }
}

/** Others may be reading or writing the same file, so it appears whole or not at all. */
async function write(path: string, contents: Uint8Array): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, [createHash('sha256').update(contents).digest(), contents]);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
