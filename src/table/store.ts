import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Keyv from 'keyv';
import { InputError } from '../words/input-error.js';
import { SqliteAdapter, SqliteFile } from './sqlite.js';

export interface Revisioned {
  revision: number;
}

/** One keyv namespace of plain JSON values. Every call throws in an outage. */
export interface Shelf {
  /** Gives undefined only if the key is truly absent; a damaged value throws `UnreadableValue`. */
  get(key: string): Promise<unknown>;
  /** Writes whatever is stored. If the value has a revision, `save` carries on from it. */
  set(key: string, value: unknown): Promise<void>;
  /** Writes only if the stored revision is `value.revision - 1` (absent is 0), or throws `RevisionConflict`. */
  save(key: string, value: Revisioned): Promise<void>;
  delete(key: string): Promise<void>;
  /** Reads no values, and is safe while entries are written or deleted. */
  keys(prefix?: string): AsyncIterable<string>;
}

export interface Store {
  location: string;
  shelf(name: string): Shelf;
  close(): Promise<void>;
}

export class UnreadableValue extends Error {
  override readonly name = 'UnreadableValue';
}

export class RevisionConflict extends Error {
  override readonly name = 'RevisionConflict';
}

const IN_MEMORY = ':memory:';
const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission to write there is denied',
  EROFS: 'the disk is read-only',
  EEXIST: 'part of that path is a file, not a folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  SQLITE_NOTADB: 'it is not an SQLite database',
};

/** Opens `sqlite://` and a path, creating the file and its folders if need be. */
// eslint-disable-next-line @typescript-eslint/require-await -- a failure to open must be a rejection
export async function openStore(url: string): Promise<Store> {
  const path = /^sqlite:\/\/(.+)$/i.exec(url)?.[1];
  // The URL is not repeated, as it may hold a password.
  if (!path)
    throw new InputError('DATABASE_URL must be sqlite:// and a path, such as sqlite://data/tripleword.db.');
  const location = path === IN_MEMORY ? path : resolve(path);
  const file = openFile(location);
  return {
    location,
    shelf: (name) => shelfOn(new SqliteAdapter(file, name)),
    close: () => Promise.resolve().then(() => file.close()),
  };
}

function openFile(location: string): SqliteFile {
  try {
    if (location !== IN_MEMORY) ensureWritable(location);
    return new SqliteFile(location);
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new InputError(`Cannot open the database ${location}: ${CAUSES[code] ?? message}.`, { cause });
  }
}

/** SQLite would open a read-only file without complaint, and fail at the first move. */
function ensureWritable(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new Error('it is a folder, not a file');
  accessSync(dirname(path), constants.W_OK);
  if (stats) accessSync(path, constants.W_OK);
}

function shelfOn(adapter: SqliteAdapter): Shelf {
  const { namespace } = adapter;
  const keyv = new Keyv<unknown>(adapter, {
    namespace,
    // Otherwise an outage reads as a missing key, and a failed write only returns false.
    throwOnErrors: true,
    // The adapter keeps namespaces apart. Keyv's prefix would take `games:1` and `1` for the same key.
    useKeyPrefix: false,
    serialize,
    deserialize,
  });
  return {
    get: (key) => keyv.get(key),
    async set(key, value) {
      if (isRevisioned(value)) await adapter.setAtRevision(key, serialize({ value }), value.revision);
      else await keyv.set(key, value);
    },
    async save(key, value) {
      if (await adapter.setIfNext(key, serialize({ value }), value.revision)) return;
      throw new RevisionConflict(`${namespace} ${key} is no longer at revision ${value.revision - 1}.`);
    },
    async delete(key) {
      await keyv.delete(key);
    },
    keys: (prefix = '') => adapter.keys(prefix),
  };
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
