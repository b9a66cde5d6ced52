import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Keyv from 'keyv';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../../src/core/input-error.js';
import { StoreAdapter, UnreadableValue } from '../../../src/platform/store/adapter.js';
import { disconnect, SqliteFile } from '../../../src/platform/store/sqlite-file.js';
import { SqliteBackend } from '../../../src/platform/store/sqlite.js';
import { openStore } from '../../../src/platform/store/store.js';
import { idle } from '../../support/faults.js';
import { scratchFile, scratchFolder } from '../../support/scratch.js';
import { sorted } from '../../support/stores.js';

async function open(path = join(scratchFolder(), 'new folder', 'test.db')) {
  const store = await openStore(`sqlite://${path}`);
  onTestFinished(() => store.close());
  return { store, namespace: store.namespace('games'), path };
}

function connectTo(path: string) {
  const database = new Database(path);
  onTestFinished(() => disconnect(database));
  return database;
}

test('a closed store is one whole file', async () => {
  const { store, namespace, path } = await open();
  const value = { text: ':base64:é\0😀', list: [1, null] };
  await namespace.set('a', value);
  await store.close();
  copyFileSync(path, `${path}.copy`);
  expect(store.location).toBe(path);
  expect(await (await open(`${path}.copy`)).namespace.get('a')).toEqual(value);
});

test.each(['7', "x'ff00'"])('reports the stored value %s as unreadable', async (sql) => {
  const { namespace, path } = await open();
  await namespace.set('a', 1);
  connectTo(path).exec(`UPDATE entries SET value = ${sql}`);
  await expect(namespace.get('a')).rejects.toThrow(UnreadableValue);
  expect(await sorted(namespace.keys())).toEqual(['a']);
});

test('writes fail while the file is locked, and are really committed afterwards', async () => {
  const { namespace, path } = await open();
  await namespace.set('a', { revision: 1 });
  const other = connectTo(path);
  other.exec('BEGIN IMMEDIATE');
  await expect(namespace.set('a', { revision: 2 })).rejects.toThrow('locked');
  await expect(namespace.set('b', 1)).rejects.toThrow('locked');
  await expect(namespace.delete('a')).rejects.toThrow('locked');
  other.exec('COMMIT');

  await namespace.set('a', { revision: 2 });
  await namespace.set('b', 2);
  const reader = (await open(path)).namespace;
  expect([await reader.get('a'), await reader.get('b')]).toEqual([{ revision: 2 }, 2]);
});

test('every call throws during an outage, and works after it', async () => {
  const { namespace, path } = await open();
  const calls = [
    () => namespace.get('a'),
    () => namespace.delete('a'),
    () => namespace.set('a', { revision: 1 }),
    () => namespace.set('a', 1),
    () => sorted(namespace.keys()),
  ];
  for (const call of calls) await call();
  const other = connectTo(path);
  other.exec('ALTER TABLE entries RENAME TO hidden');
  for (const call of calls) await expect(call()).rejects.toThrow('no such table');
  other.exec('ALTER TABLE hidden RENAME TO entries');
  for (const call of calls) await call();
  expect(await (await open(path)).namespace.get('a')).toBe(1);
});

test.each([
  ['must be sqlite://', () => 'data/games.db'],
  ['must be sqlite://', () => 'sqlite://'],
  ['it is a folder', () => `sqlite://${scratchFolder()}`],
  ['part of that path is a file', () => `sqlite://${scratchFile('file', '')}/games.db`],
])('refuses a bad URL: %s', async (cause, makeUrl) => {
  const opening = openStore(makeUrl());
  await expect(opening).rejects.toThrow(InputError);
  await expect(opening).rejects.toThrow(cause);
});

test('refuses a file that is not a database, and leaves it alone', async () => {
  const path = scratchFile('notes.txt', 'Buy more vowels.');
  await expect(openStore(`sqlite://${path}`)).rejects.toThrow('not an SQLite database');
  expect(readFileSync(path, 'utf8')).toBe('Buy more vowels.');
});

test('a full file refuses writes and still reads, and takes them once there is room', async () => {
  const { path, namespace: reader } = await open();
  const file = SqliteFile.open(path);
  onTestFinished(() => file.close());
  const namespace = new Keyv({
    store: new StoreAdapter(new SqliteBackend(file)),
    namespace: 'games',
    useKeyPrefix: false,
    throwOnErrors: true,
  });
  const big = { revision: 2, text: 'x'.repeat(100_000) };
  await namespace.set('a', { revision: 1 });
  file.query('PRAGMA max_page_count = 1');
  await expect(namespace.set('a', big)).rejects.toThrow('full');
  await expect(namespace.set('b', big.text)).rejects.toThrow('full');
  expect(await namespace.get('a')).toEqual({ revision: 1 });
  file.query('PRAGMA max_page_count = 1000');
  await namespace.set('a', big);
  expect([await reader.get('a'), await reader.get('b')]).toEqual([big, undefined]);
});

test('a commit waits for the disk, unless none of its changes need to', async () => {
  const file = SqliteFile.open(join(scratchFolder(), 'test.db'));
  onTestFinished(() => file.close());
  const isSynced = (options) =>
    file.transaction(() => file.query('PRAGMA synchronous')[0].synchronous === 2, options);
  const unsynced = { unsynced: true };
  expect([await isSynced(), await isSynced(unsynced), await isSynced()]).toEqual([true, false, true]);
  expect(await Promise.all([isSynced(unsynced), isSynced(), isSynced(unsynced)])).toEqual([true, true, true]);
});

test('a deleted value leaves no trace in the closed file', async () => {
  const { store, namespace, path } = await open();
  await namespace.set('a', 'QUIXOTE');
  await namespace.delete('a');
  await store.close();
  expect(readFileSync(path).includes('QUIXOTE')).toBe(false);
});

test('a write waits out a short lock without holding up the process', async () => {
  const { namespace, path } = await open();
  const other = connectTo(path);
  other.exec('BEGIN IMMEDIATE');
  const writing = namespace.set('a', { revision: 1 });
  await idle();
  other.exec('COMMIT');
  await writing;
  expect(await namespace.get('a')).toEqual({ revision: 1 });
});

test.skipIf(process.platform === 'win32')('a new file and its log are for their owner alone', async () => {
  const { path } = await open();
  expect([path, `${path}-wal`].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
});

test('changes that come together each get their own result, and fail together', async () => {
  const { namespace, path } = await open();
  const saveAll = (...keys) => Promise.allSettled(keys.map((key) => namespace.set(key, { revision: 1 })));
  const outcomes = async (saving) => (await saving).map(({ reason }) => reason?.name ?? 'saved');
  expect(await outcomes(saveAll('a', 'a', 'b'))).toEqual(['saved', 'RevisionConflict', 'saved']);
  connectTo(path).exec(
    "CREATE TRIGGER jam BEFORE INSERT ON entries WHEN NEW.key = 'd' BEGIN SELECT RAISE(ABORT, 'jammed'); END",
  );
  expect(await outcomes(saveAll('c', 'd'))).not.toContain('saved');
  expect(await sorted(namespace.keys())).toEqual(['a', 'b']);
});

test('closing lets a write under way finish', async () => {
  const { store, namespace, path } = await open();
  await Promise.all([namespace.set('a', { revision: 1 }), store.close()]);
  expect(await (await open(path)).namespace.get('a')).toEqual({ revision: 1 });
});
