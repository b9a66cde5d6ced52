import { describe, expect, test } from 'vitest';
import { RevisionConflict, UnreadableValue } from '../../../src/platform/store/adapter.js';
import { sorted, STORES, testBackend, testStore } from '../../support/stores.js';

const KINDS = STORES.flatMap(([name, freshUrl]) => [
  [name, freshUrl, undefined],
  [`encrypted ${name}`, freshUrl, 'a key'],
]);

describe.each(KINDS)('%s', (_, freshUrl, key) => {
  async function open() {
    const url = await freshUrl();
    const store = await testStore(url, key);
    return { url, store, namespace: store.namespace('games') };
  }

  test('keeps values as they are, until it is closed and after', async () => {
    const { url, store, namespace } = await open();
    const values = [{ text: ':base64:é\0😀', list: [1, null] }, null, '', 0, false];
    for (const [index, value] of values.entries()) await namespace.set(`é ${index}`, value);
    await store.close();
    await expect(namespace.get('a')).rejects.toThrow('closed');
    await expect(namespace.set('a', 1)).rejects.toThrow('closed');
    await expect(namespace.delete('a')).rejects.toThrow('closed');
    const again = (await testStore(url, key)).namespace('games');
    expect(await Promise.all(values.map((_, index) => again.get(`é ${index}`)))).toEqual(values);
  });

  test('keeps namespaces and keys apart', async () => {
    const { store, namespace } = await open();
    await namespace.set('a', 1);
    await namespace.set('games:a', 2);
    await store.namespace('games:games').set('a', 3);
    await namespace.delete('a');
    expect(await namespace.get('a')).toBeUndefined();
    expect(await namespace.get('games:a')).toBe(2);
    expect(await store.namespace('games:games').get('a')).toBe(3);
    expect(await sorted(namespace.keys())).toEqual(['games:a']);
  });

  test('saves only the next revision, and lets one of two rivals win', async () => {
    const { url, namespace } = await open();
    const rival = (await testStore(url, key)).namespace('games');
    await expect(namespace.set('a', { revision: 2 })).rejects.toThrow(RevisionConflict);
    for (let revision = 1; revision <= 12; revision++) {
      const saves = await Promise.allSettled(
        [namespace, rival].map((each, by) => each.set('a', { revision, by })),
      );
      expect(saves.flatMap(({ reason }) => reason ?? [])).toEqual([expect.any(RevisionConflict)]);
      expect(await rival.get('a')).toEqual({ revision, by: saves.findIndex(({ reason }) => !reason) });
    }
  });

  test('revisions carry on from the stored one, and start again after a delete', async () => {
    const { url, namespace } = await open();
    await (await testBackend(url)).write('games', 'a', { revision: 7, text: '' });
    await namespace.set('a', { revision: 8 });
    await namespace.delete('a');
    await namespace.set('a', { revision: 1 });
    expect(await namespace.get('a')).toEqual({ revision: 1 });
  });

  test('takes a prefix literally', async () => {
    const { namespace } = await open();
    const keys = ['%a', '*a', '?a', '[a]a', '\\a', '_a', 'aa'];
    for (const each of keys) await namespace.set(each, 0);
    for (const each of keys) expect(await sorted(namespace.keys(each.slice(0, -1)))).toEqual([each]);
  });

  test('reports damaged text as unreadable, and never quotes it', async () => {
    const { url, namespace } = await open();
    const backend = await testBackend(url);
    for (const text of ['QUIXOTE', '{cut', '', 'null', '{}']) {
      await backend.write('games', 'a', { revision: 1, text });
      await expect(namespace.get('a')).rejects.toThrow(UnreadableValue);
      await expect(namespace.get('a')).rejects.not.toThrow('QUIXOTE');
    }
    expect(await sorted(namespace.keys())).toEqual(['a']);
  });
});

test.each(STORES)('%s lists each key once across pages, while they are deleted', async (name, freshUrl) => {
  const namespace = (await testStore(name === 'SQLite' ? 'sqlite://:memory:' : await freshUrl())).namespace(
    'games',
  );
  const wanted = Array.from({ length: 2500 }, (_, index) => `b_${index}`).sort();
  for (const key of ['a', 'bx', ...wanted]) await namespace.set(key, 0);
  const seen = [];
  for await (const key of namespace.keys('b_')) if (seen.push(key) % 10 > 0) await namespace.delete(key);
  expect(seen.sort()).toEqual(wanted);
  expect(await sorted(namespace.keys())).toHaveLength(252);
});
