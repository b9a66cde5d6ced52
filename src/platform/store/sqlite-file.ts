import { accessSync, constants, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import pRetry from 'p-retry';
import type { Options } from 'p-retry';
import { InputError } from '../../core/input-error.js';
import type { WriteOptions } from './backend.js';

const IN_MEMORY = ':memory:';

/** How a write waits for another process's lock: about 0.9 s in all. */
const WHILE_LOCKED: Options = {
  retries: 9,
  minTimeout: 2,
  maxTimeout: 400,
  shouldRetry: ({ error }) => (error as NodeJS.ErrnoException).code?.startsWith('SQLITE_BUSY') ?? false,
};

// Once the file is open SQLite itself waits for no lock, because the whole process would stand still.
const SET_UP = `
  PRAGMA busy_timeout = 2000;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA secure_delete = ON;
  CREATE TABLE IF NOT EXISTS entries (
    namespace TEXT NOT NULL,
    key TEXT NOT NULL,
    revision INTEGER NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (namespace, key)
  );
  PRAGMA busy_timeout = 0`;

// One long transaction sees the file as it was at one instant, and holds up no writer.
const SNAPSHOT = 'PRAGMA busy_timeout = 2000; PRAGMA query_only = ON; BEGIN; SELECT 1 FROM entries LIMIT 1';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  EEXIST: 'part of that path is a file, not a folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  SQLITE_NOTADB: 'it is not an SQLite database',
};

type Parameter = string | number;

interface Batch {
  changes: (() => unknown)[];
  /** Whether any of the changes must wait for the disk. */
  isSynced: boolean;
  results: Promise<unknown[]>;
}

/** One connection to an SQLite file. */
export class SqliteFile {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  #batch?: Batch;

  private constructor(
    readonly location: string,
    private readonly readOnly: boolean,
  ) {
    this.#database = new Database(readOnly ? nameForReading(location) : location);
    try {
      this.#database.exec(readOnly ? SNAPSHOT : SET_UP);
    } catch (error) {
      disconnect(this.#database);
      throw error;
    }
  }

  /** Creates the file and its folders if need be, unless it is only to be read. */
  static open(path: string, readOnly = false): SqliteFile {
    const location = path === IN_MEMORY ? path : resolve(path);
    try {
      if (location !== IN_MEMORY) prepareFile(location, readOnly);
      return new SqliteFile(location, readOnly);
    } catch (cause) {
      const { code = '', message } = cause as NodeJS.ErrnoException;
      throw new InputError(`Cannot open the database ${location}: ${CAUSES[code] ?? message}.`, { cause });
    }
  }

  /** The rows that a query gives, or none for a change. */
  query<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    this.#checkOpen();
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement.all(parameters) as Row[];
  }

  /**
   * Every change needs this: after one SQLITE_BUSY, libsql acknowledges bare writes and never commits them.
   * Changes that come together share a commit, and so one wait for the disk.
   */
  async transaction<Result>(change: () => Result, { unsynced }: WriteOptions = {}): Promise<Result> {
    const batch = (this.#batch ??= this.#openBatch());
    batch.isSynced ||= !unsynced;
    const index = batch.changes.push(change) - 1;
    return (await batch.results)[index] as Result;
  }

  #openBatch(): Batch {
    const results = setImmediate().then(() => {
      this.#batch = undefined;
      return pRetry(() => this.#commit(batch), WHILE_LOCKED);
    });
    const batch: Batch = { changes: [], isSynced: false, results };
    return batch;
  }

  #commit({ changes, isSynced }: Batch): unknown[] {
    this.#checkOpen();
    this.#database.exec(`PRAGMA synchronous = ${isSynced ? 'FULL' : 'NORMAL'}; BEGIN IMMEDIATE`);
    try {
      const results = changes.map((change) => change());
      this.#database.exec('COMMIT');
      return results;
    } catch (error) {
      // A full disk has rolled back already, and a second rollback would hide that cause.
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
      throw error;
    }
  }

  async close(): Promise<void> {
    // A write that has been asked for is still on its way through keyv.
    await setImmediate();
    await Promise.allSettled([this.#batch?.results]);
    if (!this.#database.open) return;
    try {
      // libsql holds the file until its statements are collected; this makes it whole and safe to copy now.
      this.#database.exec(this.readOnly ? 'ROLLBACK' : 'PRAGMA wal_checkpoint(TRUNCATE)');
    } finally {
      this.#statements.clear();
      disconnect(this.#database);
    }
  }

  #checkOpen(): void {
    if (!this.#database.open) throw new Error('The database is closed.');
  }
}

/** libsql closes a connection twice, reading freed memory, unless a statement outlives the call. */
export function disconnect(database: Database.Database): void {
  database.prepare('SELECT 1');
  database.close();
}

/**
 * The name by which to read a file. SQLite makes a write-ahead log beside a file even to read it, which a read-only
 * folder forbids. With no log there, nobody is writing, so the file can be read as immutable.
 */
function nameForReading(path: string): string {
  try {
    accessSync(dirname(path), constants.W_OK);
    return path;
  } catch {
    const hasLog = statSync(`${path}-wal`, { throwIfNoEntry: false })?.size;
    return `${pathToFileURL(path).href}?${hasLog ? 'mode=ro' : 'immutable=1'}`;
  }
}

/** SQLite would create a missing file, and would open a read-only one only to fail at the first move. */
function prepareFile(path: string, readOnly: boolean): void {
  if (!readOnly) mkdirSync(dirname(path), { recursive: true });
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new Error('it is a folder, not a file');
  if (readOnly) return accessSync(path, constants.R_OK);
  accessSync(dirname(path), constants.W_OK);
  // It will hold racks and names, so a new file is for its owner alone.
  if (stats) accessSync(path, constants.W_OK);
  else writeFileSync(path, '', { flag: 'a', mode: 0o600 });
}
