import { homedir } from 'node:os';
import { InputError } from '../../core/input-error.js';
import { type Backend, COPYING, OWN_NAMESPACE } from './backend.js';
import { SqliteFile } from './sqlite-file.js';
import { SqliteBackend } from './sqlite.js';

/** `name` is what errors call the URL. They never repeat it, as it may hold a password. */
export async function openBackend(url: string, name: string, { readOnly = false } = {}): Promise<Backend> {
  const path = /^sqlite:\/\/(.+)$/i.exec(url)?.[1];
  if (path) return new SqliteBackend(SqliteFile.open(path.replace(/^~(?=[/\\])/, homedir), readOnly));
  if (/^rediss?:\/\//i.test(url)) return (await import('./redis.js')).RedisBackend.open(url, name);
  throw new InputError(
    `${name} must be sqlite:// and a path, such as sqlite://data/tripleword.db, or redis://host:port.`,
  );
}

/** Half a copy must not pass for a store with fewer games. */
export async function checkWhole(backend: Backend): Promise<void> {
  if (!(await backend.read(OWN_NAMESPACE, COPYING))) return;
  throw new InputError(
    `${backend.location} is a copy that has not finished. If copy-store was cut short, empty it and copy again.`,
  );
}
