/* eslint-disable @typescript-eslint/require-await -- libsql is synchronous; `async` makes its errors rejections. */
import { EventEmitter } from 'node:events';
import type { KeyvStoreAdapter } from 'keyv';
import Database from 'libsql';

/** Short, because the whole process stands still while SQLite waits for a lock. */
const BUSY_TIMEOUT_MS = 100;
const PAGE_SIZE = 500;

const SET_UP = `
  PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS};
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  CREATE TABLE IF NOT EXISTS entries (
    namespace TEXT NOT NULL,
    key TEXT NOT NULL,
    revision INTEGER NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (namespace, key)
  )`;

type Parameter = string | number;

/** One connection, which the adapters of all namespaces share. */
export class SqliteFile {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(path: string) {
    this.#database = new Database(path);
    try {
      this.#database.exec(SET_UP);
    } catch (error) {
      this.#database.close();
      throw error;
    }
  }

  /** The rows that a query gives, or none for a change. */
  query<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    this.#checkOpen();
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement.all(parameters) as Row[];
  }

  /** Every change needs this: after one SQLITE_BUSY, libsql acknowledges bare writes and never commits them. */
  transaction<Result>(change: () => Result): Result {
    this.#checkOpen();
    this.#database.exec('BEGIN IMMEDIATE');
    try {
      const result = change();
      this.#database.exec('COMMIT');
      return result;
    } catch (error) {
      // A full disk has rolled back already, and a second rollback would hide that cause.
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    if (!this.#database.open) return;
    try {
      // libsql holds the file until its statements are collected; this makes it whole and safe to copy now.
      this.#database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } finally {
      this.#statements.clear();
      this.#database.close();
    }
  }

  #checkOpen(): void {
    if (!this.#database.open) throw new Error('The database is closed.');
  }
}

/** A keyv adapter for one namespace, with what keyv lacks: revisions, and a list of keys alone. */
export class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = { dialect: 'sqlite' };

  constructor(
    private readonly file: SqliteFile,
    public namespace: string,
  ) {
    super();
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    // Read as bytes, so that damaged text still reaches keyv as a string: it takes anything else for a miss.
    const sql = 'SELECT CAST(value AS BLOB) AS value FROM entries WHERE namespace = ? AND key = ?';
    const [row] = this.file.query<{ value: ArrayBuffer }>(sql, this.namespace, key);
    return row && (Buffer.from(row.value).toString() as Value);
  }

  async set(key: string, value: string): Promise<void> {
    await this.setAtRevision(key, value, 0);
  }

  async setAtRevision(key: string, value: string, revision: number): Promise<void> {
    this.file.transaction(() => this.#write(key, value, revision));
  }

  /** Writes only if `revision` is the one after the stored revision, and says whether it did. */
  async setIfNext(key: string, value: string, revision: number): Promise<boolean> {
    return this.file.transaction(() => {
      const sql = 'SELECT revision FROM entries WHERE namespace = ? AND key = ?';
      const [stored] = this.file.query<{ revision: number }>(sql, this.namespace, key);
      const isNext = revision === (stored?.revision ?? 0) + 1;
      if (isNext) this.#write(key, value, revision);
      return isNext;
    });
  }

  async delete(key: string): Promise<boolean> {
    const sql = 'DELETE FROM entries WHERE namespace = ? AND key = ? RETURNING key';
    return this.file.transaction(() => this.file.query(sql, this.namespace, key).length > 0);
  }

  async clear(): Promise<void> {
    this.file.transaction(() => this.file.query('DELETE FROM entries WHERE namespace = ?', this.namespace));
  }

  /** Each page starts after the last key seen, so changes in between neither skip nor repeat a key. */
  async *keys(prefix: string): AsyncGenerator<string> {
    const pageFrom = (comparison: '>=' | '>', start: string): string[] => {
      const sql = `SELECT key FROM entries WHERE namespace = ? AND key ${comparison} ? ORDER BY key LIMIT ${PAGE_SIZE}`;
      const rows = this.file.query<{ key: string }>(sql, this.namespace, start);
      return rows.map(({ key }) => key).filter((key) => key.startsWith(prefix));
    };
    let page = pageFrom('>=', prefix);
    while (page.length === PAGE_SIZE) {
      yield* page;
      page = pageFrom('>', page.at(-1) ?? prefix);
    }
    yield* page;
  }

  #write(key: string, value: string, revision: number): void {
    const sql = 'REPLACE INTO entries (namespace, key, revision, value) VALUES (?, ?, ?, ?)';
    this.file.query(sql, this.namespace, key, revision, value);
  }
}
