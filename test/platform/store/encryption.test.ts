import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/core/input-error.js';
import { UnreadableValue } from '../../../src/platform/store/adapter.js';
import { STORES, testBackend, testStore } from '../../support/stores.js';

describe.each(STORES)('%s', (_, freshUrl) => {
  async function filled(key) {
    const url = await freshUrl();
    const store = await testStore(url, key);
    await store.namespace('live').set('a', 'QUIXOTE');
    return { url, store, backend: await testBackend(url) };
  }

  test('a value is hidden, and unreadable if it is altered or moved', async () => {
    const { store, backend } = await filled('right');
    const entry = await backend.read('live', 'a');
    expect(entry.text + Buffer.from(entry.text.split('.')[2], 'base64url')).not.toContain('QUIXOTE');
    for (const [namespace, key, text] of [
      ['live', 'b', entry.text],
      ['finished', 'a', entry.text],
      ['live', 'a', entry.text.slice(0, -2)],
      ['live', 'a', '{"value":"plain"}'],
    ]) {
      await backend.write(namespace, key, { ...entry, text });
      await expect(store.namespace(namespace).get(key)).rejects.toThrow(UnreadableValue);
    }
  });

  test.each([
    ['right', 'wrong', 'STORE_KEY does not open'],
    ['right', undefined, 'is encrypted. Set STORE_KEY'],
    [undefined, 'new', 'copy-store'],
  ])('made with the key %s, it refuses %s, even if its mark is lost', async (made, given, mend) => {
    const { url, backend } = await filled(made);
    await expect(testStore(url, given)).rejects.toThrow(InputError);
    await backend.delete('store', 'mark');
    await expect(testStore(url, given)).rejects.toThrow(mend);
    expect(await (await testStore(url, made)).namespace('live').get('a')).toBe('QUIXOTE');
  });

  test('the same value is never sealed the same way twice', async () => {
    const { store, backend } = await filled('right');
    const before = await backend.read('live', 'a');
    await store.namespace('live').set('a', 'QUIXOTE');
    expect((await backend.read('live', 'a')).text).not.toBe(before.text);
  });

  test('a key opens the store however its accents were typed', async () => {
    const { url } = await filled('cl\u00e9');
    expect(await (await testStore(url, 'cle\u0301')).namespace('live').get('a')).toBe('QUIXOTE');
  });

  test('an empty store whose mark is damaged is marked afresh', async () => {
    const url = await freshUrl();
    await (await testBackend(url)).write('store', 'mark', { revision: 1, text: 'rubbish' });
    await testStore(url, 'right');
    await expect(testStore(url)).rejects.toThrow('is encrypted');
  });

  test('two processes that start together share one cipher', async () => {
    const url = await freshUrl();
    const [one, other] = await Promise.all([testStore(url, 'same'), testStore(url, 'same')]);
    await one.namespace('live').set('a', 1);
    expect(await other.namespace('live').get('a')).toBe(1);
  });

  test.each(['other', undefined])(
    'of two that start together, with one key and %s, one stops',
    async (key) => {
      const url = await freshUrl();
      const results = await Promise.allSettled([testStore(url, 'one'), testStore(url, key)]);
      expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
        expect.stringContaining('STORE_KEY'),
      ]);
    },
  );
});
