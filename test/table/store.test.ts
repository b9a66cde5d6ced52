import { describe, expect, test } from 'vitest';
import { RevisionConflict, UnreadableValue } from '../../src/table/store.js';
import { STORES, sorted, testBackend, testStore } from '../support/stores.js';

const KINDS = STORES.flatMap(([name, freshUrl]) => [
  [name, freshUrl, undefined],
  [`encrypted ${name}`, freshUrl, 'a key'],
]);

describe.each(KINDS)('%s', (_, freshUrl, key) => {
  async function open() {
    const url = await freshUrl();
    const store = await testStore(url, key);
    return { url, store, shelf: store.shelf('games') };
  }

  test('keeps values as they are, until it is closed and after', async () => {
    const { url, store, shelf } = await open();
    const values = [{ text: ':base64:é\0😀', list: [1, null] }, null, '', 0, false];
    for (const [index, value] of values.entries()) await shelf.set(`é ${index}`, value);
    await store.close();
    await expect(shelf.get('a')).rejects.toThrow('closed');
    await expect(shelf.set('a', 1)).rejects.toThrow('closed');
    await expect(shelf.delete('a')).rejects.toThrow('closed');
    const again = (await testStore(url, key)).shelf('games');
    expect(await Promise.all(values.map((_, index) => again.get(`é ${index}`)))).toEqual(values);
  });

  test('keeps shelves and keys apart', async () => {
    const { store, shelf } = await open();
    await shelf.set('a', 1);
    await shelf.set('games:a', 2);
    await store.shelf('games:games').set('a', 3);
    await shelf.delete('a');
    expect(await shelf.get('a')).toBeUndefined();
    expect(await shelf.get('games:a')).toBe(2);
    expect(await store.shelf('games:games').get('a')).toBe(3);
    expect(await sorted(shelf.keys())).toEqual(['games:a']);
  });

  test('saves only the next revision, and lets one of two rivals win', async () => {
    const { url, shelf } = await open();
    const rival = (await testStore(url, key)).shelf('games');
    await expect(shelf.save('a', { revision: 2 })).rejects.toThrow(RevisionConflict);
    for (let revision = 1; revision <= 12; revision++) {
      const saves = await Promise.allSettled(
        [shelf, rival].map((each, by) => each.save('a', { revision, by })),
      );
      expect(saves.flatMap(({ reason }) => reason ?? [])).toEqual([expect.any(RevisionConflict)]);
      expect(await rival.get('a')).toEqual({ revision, by: saves.findIndex(({ reason }) => !reason) });
    }
  });

  test('saving carries on from a value that was set, and starts again after a delete', async () => {
    const { shelf } = await open();
    await shelf.set('a', { revision: 7 });
    await shelf.save('a', { revision: 8 });
    await shelf.delete('a');
    await shelf.save('a', { revision: 1 });
    expect(await shelf.get('a')).toEqual({ revision: 1 });
  });

  test('takes a prefix literally', async () => {
    const { shelf } = await open();
    const keys = ['%a', '*a', '?a', '[a]a', '\\a', '_a', 'aa'];
    for (const each of keys) await shelf.set(each, 0);
    for (const each of keys) expect(await sorted(shelf.keys(each.slice(0, -1)))).toEqual([each]);
  });

  test('reports damaged text as unreadable', async () => {
    const { url, shelf } = await open();
    const backend = await testBackend(url);
    for (const text of ['{cut', '', 'null', '{}']) {
      await backend.write('games', 'a', { revision: 1, text });
      await expect(shelf.get('a')).rejects.toThrow(UnreadableValue);
    }
    expect(await sorted(shelf.keys())).toEqual(['a']);
  });
});

test.each(STORES)('%s lists each key once across pages, while they are deleted', async (name, freshUrl) => {
  const shelf = (await testStore(name === 'SQLite' ? 'sqlite://:memory:' : await freshUrl())).shelf('games');
  const wanted = Array.from({ length: 2500 }, (_, index) => `b_${index}`).sort();
  for (const key of ['a', 'bx', ...wanted]) await shelf.set(key, 0);
  const seen = [];
  for await (const key of shelf.keys('b_')) if (seen.push(key) % 10 > 0) await shelf.delete(key);
  expect(seen.sort()).toEqual(wanted);
  expect(await sorted(shelf.keys())).toHaveLength(252);
});
