/* eslint-disable @typescript-eslint/require-await -- libsql is synchronous; `async` makes its errors rejections. */
import { type Backend, type Entry, LAST_CHARACTER, PAGE_SIZE, type WriteOptions } from './backend.js';
import type { SqliteFile } from './sqlite-file.js';

/** Every entry is a row of one table. */
export class SqliteBackend implements Backend {
  readonly location: string;

  constructor(private readonly file: SqliteFile) {
    this.location = file.location;
  }

  async read(namespace: string, key: string): Promise<Entry | undefined> {
    // Read as bytes, so that even a damaged value arrives as text.
    const sql = 'SELECT revision, CAST(value AS BLOB) AS value FROM entries WHERE namespace = ? AND key = ?';
    const [row] = this.file.query<{ revision: number; value: ArrayBuffer }>(sql, namespace, key);
    return row && { revision: row.revision, text: Buffer.from(row.value).toString() };
  }

  async write(namespace: string, key: string, entry: Entry): Promise<void> {
    await this.file.transaction(() => this.#replace(namespace, key, entry));
  }

  async writeIfNext(namespace: string, key: string, entry: Entry, options?: WriteOptions): Promise<boolean> {
    return this.file.transaction(() => {
      const sql = 'SELECT revision FROM entries WHERE namespace = ? AND key = ?';
      const [stored] = this.file.query<{ revision: number }>(sql, namespace, key);
      const isNext = entry.revision === (stored?.revision ?? 0) + 1;
      if (isNext) this.#replace(namespace, key, entry);
      return isNext;
    }, options);
  }

  async delete(namespace: string, key: string): Promise<boolean> {
    const sql = 'DELETE FROM entries WHERE namespace = ? AND key = ? RETURNING key';
    return this.file.transaction(() => this.file.query(sql, namespace, key).length > 0);
  }

  /** Each page starts after the last key seen, so changes in between neither skip nor repeat a key. */
  async *keys(namespace: string, prefix: string): AsyncGenerator<string> {
    const pageFrom = (comparison: '>=' | '>', start: string): string[] => {
      const sql = `SELECT key FROM entries WHERE namespace = ? AND key ${comparison} ? AND key < ? ORDER BY key LIMIT ${PAGE_SIZE}`;
      return this.file
        .query<{ key: string }>(sql, namespace, start, prefix + LAST_CHARACTER)
        .map(({ key }) => key);
    };
    let page = pageFrom('>=', prefix);
    while (page.length === PAGE_SIZE) {
      yield* page;
      page = pageFrom('>', page.at(-1) ?? prefix);
    }
    yield* page;
  }

  async namespaces(): Promise<string[]> {
    const rows = this.file.query<{ namespace: string }>('SELECT DISTINCT namespace FROM entries');
    return rows.map(({ namespace }) => namespace);
  }

  close(): Promise<void> {
    return this.file.close();
  }

  #replace(namespace: string, key: string, { revision, text }: Entry): void {
    // An update in place writes fewer pages than REPLACE, which moves the row and changes the index.
    const sql = `INSERT INTO entries (namespace, key, revision, value) VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET revision = excluded.revision, value = excluded.value`;
    this.file.query(sql, namespace, key, revision, text);
  }
}
