import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { UnreadableValue } from '../../../src/platform/store/adapter.js';
import { copy } from '../../../src/platform/store/copy.js';
import { run } from '../../support/cli.js';
import {
  freshSqliteUrl,
  freshStoreUrl,
  sorted,
  STORES,
  testBackend,
  testStore,
} from '../../support/stores.js';

const GAME = { revision: 7, rack: 'QUIXOTE' };
const DAMAGED = { revision: 3, text: '{"value":{"rack":"ZEBRA\0' };

async function filled(url, key?) {
  const store = await testStore(url, key);
  for (let revision = 1; revision <= GAME.revision; revision++)
    await store.namespace('live').set('1/2', { ...GAME, revision });
  await store.namespace('any: name*').set('a:b', 'text');
  await store.namespace('leases').set('holders', []);
  await (await testBackend(url)).write('live', 'damaged', DAMAGED);
  return url;
}

/** Has `action` run before each read or write of one kind of backend. */
async function before(method, url, action) {
  const prototype = Object.getPrototypeOf(await testBackend(url));
  const real = prototype[method];
  const spy = vi.spyOn(prototype, method).mockImplementation(async function (...args) {
    await action(...args);
    return real.apply(this, args);
  });
  onTestFinished(() => spy.mockRestore());
}

const PAIRS = STORES.flatMap(([from, freshFrom]) =>
  STORES.map(([to, freshTo]) => [from, to, freshFrom, freshTo]),
);

describe.each(PAIRS)('from %s to %s', (_, __, freshFrom, freshTo) => {
  test('copies every namespace but the leases, with revisions and damaged values', async () => {
    const to = await freshTo();
    expect(await copy(await filled(await freshFrom()), to)).toMatchObject({ count: 3 });
    const store = await testStore(to);
    expect(await store.namespace('live').get('1/2')).toEqual(GAME);
    await store.namespace('live').set('1/2', { revision: 8 });
    expect(await store.namespace('any: name*').get('a:b')).toBe('text');
    expect(await sorted(store.namespace('leases').keys())).toEqual([]);
    expect(await (await testBackend(to)).read('live', 'damaged')).toEqual(DAMAGED);
  });
});

test.each([
  ['a plain store with a key', undefined, 'key'],
  ['an encrypted store with its key', 'key', 'key'],
  ['an encrypted store with no key', 'key', undefined],
])('a copy of %s is encrypted', async (_, made, given) => {
  const to = await freshStoreUrl();
  await copy(await filled(await freshStoreUrl(), made), to, given);
  await expect(testStore(to)).rejects.toThrow('is encrypted');
  const live = (await testStore(to, 'key')).namespace('live');
  expect(await live.get('1/2')).toEqual(GAME);
  await expect(live.get('damaged')).rejects.toThrow(UnreadableValue);
});

test('refuses a wrong key, a used target, the same store, and a missing or empty source', async () => {
  const [from, used] = [await filled(await freshStoreUrl(), 'key'), await filled(await freshStoreUrl())];
  const [absent, to, empty] = [await freshSqliteUrl(), await freshSqliteUrl(), await freshStoreUrl()];
  await testBackend(empty);
  await expect(copy(from, to, 'wrong')).rejects.toThrow('STORE_KEY does not open');
  await expect(copy(from, used)).rejects.toThrow('already holds data');
  await expect(copy(from, from)).rejects.toThrow('same store');
  await expect(copy(absent, to)).rejects.toThrow('no such file');
  await expect(copy(empty, to)).rejects.toThrow('nothing to copy');
  await expect(copy(from, 'backup.db')).rejects.toThrow('TO must be');
  expect([absent, to].map((url) => existsSync(url.replace('sqlite://', '')))).toEqual([false, false]);
  expect(await (await testStore(used)).namespace('live').get('1/2')).toEqual(GAME);
});

test.skipIf(process.platform === 'win32')('a backup is restored from a read-only folder', async () => {
  const [backup, restored] = [await freshSqliteUrl(), await freshSqliteUrl()];
  await run(['copy-store', await filled(await freshStoreUrl()), backup]);
  const [file, target] = [backup, restored].map((url) => url.replace('sqlite://', ''));
  chmodSync(file, 0o444);
  chmodSync(dirname(file), 0o555);
  chmodSync(dirname(target), 0o777);
  onTestFinished(() => chmodSync(dirname(file), 0o700));
  // Permissions do not bind root, so the copy then runs as nobody.
  const script = `
    const { copy } = await import('${new URL('../../../dist/src/platform/store/copy.js', import.meta.url).href}');
    if (process.getuid() === 0) process.setuid(65534);
    await copy(...process.argv.slice(1));`;
  execFileSync(process.execPath, ['--input-type=module', '-e', script, backup, restored]);
  expect(await (await testStore(restored)).namespace('live').get('1/2')).toEqual(GAME);
});

test('a copy that was cut short cannot be used', async () => {
  const [from, to] = [await filled(await freshStoreUrl()), await freshStoreUrl()];
  await before('write', to, (namespace) =>
    namespace === 'live' ? undefined : Promise.reject(new Error('disk gone')),
  );
  await expect(copy(from, to)).rejects.toThrow('disk gone');
  await expect(testStore(to)).rejects.toThrow('has not finished');
  await expect(copy(to, await freshSqliteUrl())).rejects.toThrow('has not finished');
});

test('a copy of an SQLite file is of one instant', async () => {
  const [from, to] = [await filled(await freshSqliteUrl()), await freshSqliteUrl()];
  const bot = await testStore(from);
  await before('read', from, (name) => name === 'live' && bot.namespace('any: name*').set('a:b', 'later'));
  await copy(from, to);
  expect(await (await testStore(to)).namespace('any: name*').get('a:b')).toBe('text');
});

describe.each(STORES)('from a running bot on %s', (_, freshUrl) => {
  test('a record that is deleted during the copy does not stop it', async () => {
    const from = await filled(await freshUrl());
    const bot = await testStore(from);
    await before('read', from, (name) => name === 'live' && bot.namespace('live').delete('damaged'));
    expect((await copy(from, await freshSqliteUrl())).count).toBeGreaterThanOrEqual(2);
  });

  test.each(['statistics', 'live'])(
    'a game that ends as %s is read is kept, and counts once at most',
    async (at) => {
      const [from, to] = [await freshUrl(), await freshSqliteUrl()];
      const bot = await testStore(from);
      await bot.namespace('live').set('game', 1);
      await bot.namespace('statistics').set('games', 0);
      await before('read', from, async (namespace) => {
        if (namespace !== at) return;
        await bot.namespace('finished').set('game', 1);
        await bot.namespace('statistics').set('games', 1);
        await bot.namespace('live').delete('game');
      });
      await copy(from, to);
      vi.restoreAllMocks();
      const backup = await testStore(to);
      const [live, finished] = await Promise.all(
        ['live', 'finished'].map((name) => backup.namespace(name).get('game')),
      );
      expect(live ?? finished).toBe(1);
      expect((live ?? 0) + (await backup.namespace('statistics').get('games'))).toBeLessThanOrEqual(1);
      expect(await bot.namespace('live').get('game')).toBeUndefined();
    },
  );
});

test('the command prints a count, and then refuses in one line', async () => {
  const args = ['copy-store', await filled(await freshStoreUrl()), await freshSqliteUrl()];
  const { stdout, code } = await run(args, { env: { STORE_KEY: 'key' } });
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/^Copied 3 records .* encrypted with STORE_KEY.\n$/),
  ]);
  expect(await run(args)).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^.*holds data.*\n$/),
  });
});
