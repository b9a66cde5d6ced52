import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { RevisionConflict, UnreadableValue, openStore } from '../../src/table/store.js';
import { InputError } from '../../src/words/input-error.js';
import { scratchFile, scratchFolder } from '../words/scratch-folder.js';

async function open(path = join(scratchFolder(), 'new folder', 'test.db')) {
  const store = await openStore(`sqlite://${path}`);
  onTestFinished(() => store.close());
  return { store, shelf: store.shelf('games'), path };
}

function connectTo(path: string) {
  const database = new Database(path);
  onTestFinished(() => void database.close());
  return database;
}

async function collect(keys: AsyncIterable<string>) {
  const all = [];
  for await (const key of keys) all.push(key);
  return all;
}

test('a closed store is one whole file', async () => {
  const { store, shelf, path } = await open();
  const value = { text: ':base64:é\0😀', list: [1, null] };
  await shelf.set('a', value);
  await store.close();
  copyFileSync(path, `${path}.copy`);
  expect(store.location).toBe(path);
  expect(await (await open(`${path}.copy`)).shelf.get('a')).toEqual(value);
});

test('keeps shelves and keys apart', async () => {
  const { store, shelf } = await open(':memory:');
  await shelf.set('a', 1);
  await shelf.set('games:a', 2);
  await store.shelf('other').set('a', 3);
  await shelf.delete('a');
  expect(await shelf.get('a')).toBeUndefined();
  expect(await shelf.get('games:a')).toBe(2);
  expect(await store.shelf('other').get('a')).toBe(3);
});

test('saves only the next revision, whoever else has the file open', async () => {
  const { shelf, path } = await open();
  const rival = (await open(path)).shelf;
  await expect(shelf.save('a', { revision: 2 })).rejects.toThrow(RevisionConflict);
  await shelf.save('a', { revision: 1 });
  await expect(rival.save('a', { revision: 1 })).rejects.toThrow(RevisionConflict);
  await rival.save('a', { revision: 2 });
  expect(await shelf.get('a')).toEqual({ revision: 2 });
});

test('saving carries on from a value that was set, and starts again after a delete', async () => {
  const { shelf } = await open(':memory:');
  await shelf.set('a', { revision: 7 });
  await shelf.save('a', { revision: 8 });
  await shelf.delete('a');
  await shelf.save('a', { revision: 1 });
  expect(await shelf.get('a')).toEqual({ revision: 1 });
});

test('lists keys by prefix across pages, while they are deleted', async () => {
  const { shelf } = await open(':memory:');
  const wanted = Array.from({ length: 1100 }, (_, index) => `b_${index}`).sort();
  for (const key of ['a', 'bx', ...wanted]) await shelf.set(key, 0);
  const seen = [];
  for await (const key of shelf.keys('b_')) {
    seen.push(key);
    if (seen.length % 2 === 1) await shelf.delete(key);
  }
  expect(seen).toEqual(wanted);
  expect(await collect(shelf.keys())).toHaveLength(552);
});

test.each(["'{cut'", "''", "'null'", "'{}'", '7', "x'ff00'"])(
  'reports the stored value %s as unreadable',
  async (sql) => {
    const { shelf, path } = await open();
    await shelf.set('a', 1);
    connectTo(path).exec(`UPDATE entries SET value = ${sql}`);
    await expect(shelf.get('a')).rejects.toThrow(UnreadableValue);
    expect(await collect(shelf.keys())).toEqual(['a']);
  },
);

test('writes fail while the file is locked, and are really committed afterwards', async () => {
  const { shelf, path } = await open();
  await shelf.save('a', { revision: 1 });
  const other = connectTo(path);
  other.exec('BEGIN IMMEDIATE');
  await expect(shelf.save('a', { revision: 2 })).rejects.toThrow('locked');
  await expect(shelf.set('b', 1)).rejects.toThrow('locked');
  await expect(shelf.delete('a')).rejects.toThrow('locked');
  other.exec('COMMIT');

  await shelf.save('a', { revision: 2 });
  await shelf.set('b', 2);
  const reader = (await open(path)).shelf;
  expect([await reader.get('a'), await reader.get('b')]).toEqual([{ revision: 2 }, 2]);
});

test('every call throws during an outage, and works after it', async () => {
  const { shelf, path } = await open();
  const calls = [
    () => shelf.get('a'),
    () => shelf.delete('a'),
    () => shelf.save('a', { revision: 1 }),
    () => shelf.set('a', 1),
    () => collect(shelf.keys()),
  ];
  for (const call of calls) await call();
  const other = connectTo(path);
  other.exec('ALTER TABLE entries RENAME TO hidden');
  for (const call of calls) await expect(call()).rejects.toThrow('no such table');
  other.exec('ALTER TABLE hidden RENAME TO entries');
  for (const call of calls) await call();
  expect(await (await open(path)).shelf.get('a')).toBe(1);
});

test('a closed store throws', async () => {
  const { store, shelf } = await open(':memory:');
  await store.close();
  await expect(shelf.get('a')).rejects.toThrow('closed');
  await expect(shelf.set('a', 1)).rejects.toThrow('closed');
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

test('a write that SQLite rolls back throws its own cause, and the next one is stored', async () => {
  const { shelf, path } = await open();
  connectTo(path).exec(`CREATE TRIGGER full BEFORE INSERT ON entries WHEN new.key = 'big'
    BEGIN SELECT RAISE(ROLLBACK, 'disk is full'); END`);
  await expect(shelf.save('big', { revision: 1 })).rejects.toThrow('disk is full');
  await shelf.save('a', { revision: 1 });
  expect(await collect((await open(path)).shelf.keys())).toEqual(['a']);
});
