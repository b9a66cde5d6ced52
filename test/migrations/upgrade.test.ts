import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { FORMAT, upgrade } from '../../src/migrations/upgrade.js';
import { copy } from '../../src/platform/store/copy.js';
import { Lease } from '../../src/platform/store/lease.js';
import { withFault, withWriteLimit } from '../support/faults.js';
import { copyOfFixture, inFormat3, readFixture, UPGRADE_OPTIONS, upgraded } from '../support/fixtures.js';
import { memoryStore } from '../support/service.js';
import { contentsOf, freshStoreUrl, testBackend, testStore } from '../support/stores.js';

const PLAIN = readFixture('release-1/plain.json');
const QUICK = { renewal: 40, silence: 400, maxWait: 1000 };
const release1 = (name = 'plain') => copyOfFixture(`release-1/${name}.db`);
const keyOf = (channel) => `${PLAIN.guildId}/${PLAIN.channels[channel]}`;

/** What a store holds, apart from how many writes it took and in what order its lists were filled. */
const meaningOf = async (url, key?) => meaningIn(await contentsOf(url, key));

function meaningIn(contents) {
  const isUnordered = (name) => ['entries', 'rows'].includes(name);
  const tidy = (name, value) =>
    name === 'revision'
      ? undefined
      : isUnordered(name)
        ? value.map((each) => JSON.stringify(each)).sort()
        : value;
  return JSON.parse(JSON.stringify(contents, tidy));
}

test('every table is kept whole, and gains a language and a word list', async () => {
  const url = await release1();
  const before = await contentsOf(url);
  const after = await contentsOf(await upgraded(url));
  const tables = Object.entries(before).filter(([, { table }]) => table);
  expect(tables).toHaveLength(11);
  for (const [
    key,
    {
      table: { place, shown, ...rest },
    },
  ] of tables) {
    const stage = rest.game ?? rest.lobby;
    Object.assign(stage.settings, { language: 'en', wordList: 'club.txt' });
    const { table } = Object.values(after).find(
      ({ table }) => (table?.game ?? table?.lobby)?.id === stage.id,
    );
    expect(table, key).toEqual(inFormat3({ ...rest, channel: place, posted: shown }));
  }
  expect(Object.values(after).filter(({ table, members }) => table?.place ?? members)).toEqual([]);
});

describe.each(['plain', 'encrypted'])('the %s store', (name) => {
  const key = readFixture(`release-1/${name}.json`).storeKey ?? undefined;

  test('ends the same after a SIGKILL in each stage of its upgrade', async () => {
    const url = await release1(name);
    const dist = (path) => new URL(`../../dist/src/${path}.js`, import.meta.url).href;
    const script = `
      import { openStore } from '${dist('platform/store/store')}';
      import { StoreAdapter } from '${dist('platform/store/adapter')}';
      import { upgrade } from '${dist('migrations/upgrade')}';
      const [url, fatal, key] = process.argv.slice(1);
      const { set } = StoreAdapter.prototype;
      StoreAdapter.prototype.set = async function (...args) {
        await set.apply(this, args);
        if (this.namespace === fatal) process.kill(process.pid, 'SIGKILL');
      };
      const log = { info() {}, warn() {}, error: console.error };
      await upgrade(await openStore(url, key), { wordList: 'club.txt', log, timing: ${JSON.stringify({ ...QUICK, maxWait: 20_000 })} });`;
    for (const namespace of ['live', 'finished', 'statistics', 'rankings', 'members', 'users']) {
      const args = ['--input-type=module', '-e', script, url, namespace, ...(key ? [key] : [])];
      const [code] = await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit');
      expect(code).toBe(process.platform === 'win32' ? 1 : null);
    }
    await upgraded(url, key, { timing: { ...QUICK, maxWait: 20_000 } });
    expect(await meaningOf(url, key)).toEqual(
      await meaningOf(await upgraded(await release1(name), key), key),
    );
  }, 120_000);

  test('once upgraded, is copied whole', async () => {
    const [url, backup] = [await upgraded(await release1(name), key), await freshStoreUrl()];
    await copy(url, backup, key ?? 'new key');
    expect(await contentsOf(backup, key ?? 'new key')).toEqual(await contentsOf(url, key));

    await expect(testStore(backup, 'wrong')).rejects.toThrow('does not open');
  });
});

test('it ends the same after a crash at any write', async () => {
  const before = Object.entries(await contentsOf(await release1()));
  const outcomes = [];
  for (let written = 0, crashed = true; crashed; written++) {
    const { store, writes } = withWriteLimit(memoryStore());
    for (const [name, value] of before)
      await store.namespace(name.split(' ')[0]).set(name.split(' ')[1], value);
    writes.left = written;
    crashed = await upgrade(store, UPGRADE_OPTIONS).then(
      () => false,
      () => true,
    );
    await setImmediate();
    writes.left = Infinity;
    await upgrade(store, UPGRADE_OPTIONS);
    outcomes.push(meaningIn(Object.fromEntries(JSON.parse(store.contents()))));
  }
  expect(outcomes.length).toBeGreaterThan(30);
  for (const outcome of outcomes) expect(outcome).toEqual(outcomes.at(-1));
});

test.each([
  ['it is told to', 'stopped', (_, stop) => stop.abort()],
  ['its lease is taken', 'took over', (store) => takeLease(store)],
])('it stops at once if %s', async (_, message, interrupt) => {
  const url = await release1();
  const [store, stop] = [await testStore(url), new AbortController()];
  let interrupted;
  const fault = async (name) => name === 'live' && (interrupted ??= interrupt(store, stop));
  const options = { ...UPGRADE_OPTIONS, signal: stop.signal, timing: QUICK };
  await expect(upgrade(withFault(store, 'set', fault), options)).rejects.toThrow(message);
  expect((await store.namespace('statistics').get(PLAIN.guildId)).version).toBe(1);
});

/** Replaces the holder of the lease, and waits until that one must have tried to renew it. */
async function takeLease(store) {
  const lease = await Lease.acquire(
    store,
    { count: 1, ids: [0] },
    { ...UPGRADE_OPTIONS, timing: { ...QUICK, silence: 0 } },
  );
  const revision = async () => (await store.namespace('leases').get('holders')).revision;
  await expect.poll(revision, { timeout: 20_000 }).toBeGreaterThan((await revision()) + 3);
  await lease.release();
}

test('it leaves a store that a newer release upgraded while it waited for the lease', async () => {
  const store = await testStore(await release1());
  const fault = async (name) =>
    name === 'leases' && store.namespace('store').set('format', { format: FORMAT + 1, isComplete: true });
  await expect(upgrade(withFault(store, 'set', fault), UPGRADE_OPTIONS)).rejects.toThrow('newer release');
  expect((await store.namespace('live').get(keyOf('text'))).version).toBe(1);
});

test('it waits for a running process of any shard, and changes nothing', async () => {
  const url = await release1();
  const before = await contentsOf(url);
  const options = { ...UPGRADE_OPTIONS, timing: { ...QUICK, silence: 60_000 } };
  const lease = await Lease.acquire(await testStore(url), { count: 4, ids: [3] }, options);
  await expect(upgraded(url, undefined, options)).rejects.toThrow('stop every process of the older release');
  await lease.release();
  expect(await contentsOf(url)).toEqual(before);
});

test('of two processes that start together, neither waits for the other to stop', async () => {
  const url = await release1();
  const start = async (id) => {
    const store = await testStore(url);
    await upgrade(store, UPGRADE_OPTIONS);
    return Lease.acquire(store, { count: 2, ids: [id] }, UPGRADE_OPTIONS);
  };
  for (const lease of await Promise.all([start(0), start(1)])) await lease.release();
  expect(await meaningOf(url)).toEqual(await meaningOf(await upgraded(await release1())));
});

test('it shows progress, and sets a damaged record aside', async () => {
  const url = await release1();
  const backend = await testBackend(url);
  const damaged = { revision: 9, text: '{"value":{"version":1,"revision":9,"table":{}}}' };
  await backend.write('live', keyOf('casual'), damaged);
  let output = '';
  await upgraded(url, undefined, { log: pino({}, { write: (line) => (output += line) }) });
  expect(output).toContain('9 of 9 live records');
  expect(output).toMatch(new RegExp(`${keyOf('casual')}.*Set a damaged record aside`));
  const after = await contentsOf(url);
  expect(
    Object.entries(after).filter(
      ([key]) => key.includes(`live ${keyOf('casual')}`) || key.startsWith('damaged'),
    ),
  ).toEqual([
    [
      expect.stringContaining(`damaged live/${keyOf('casual')}`),
      { text: expect.stringContaining('"table":{}') },
    ],
  ]);
  expect(after[`live ${keyOf('text')}`].table.channel).toBeDefined();
});

test('a game that release 1 had counted but not retired is marked as counted', async () => {
  const url = await release1();
  const store = await testStore(url);
  const { id } = PLAIN.games.finished;
  const finished = await store.namespace('finished').get(keyOf('finished'));
  await store.namespace('live').set(keyOf('finished'), { ...finished, revision: 1 });
  await store.namespace('statistics').set(PLAIN.guildId, { ...PLAIN.statistics, revision: 5, counted: [id] });
  const after = await contentsOf(await upgraded(url));
  const countedFor = (name) => after[`statistics ${PLAIN.guildId}/${PLAIN.users[name]}`].counted;
  expect([countedFor('Ann'), countedFor('Dan')]).toEqual([
    [{ gameId: id, channelId: PLAIN.channels.finished }],
    [],
  ]);
});

test('an upgraded table is not reported as damaged when the upgrade runs again', async () => {
  const url = await upgraded(await release1());
  await (await testStore(url)).namespace('store').set('format', { format: 2, isComplete: false });
  const errors = [];
  await upgraded(url, undefined, { log: pino({ level: 'error' }, { write: (line) => errors.push(line) }) });
  expect(errors).toEqual([]);
});

test('a store of a later format is refused', async () => {
  const url = await freshStoreUrl();
  await (await testStore(url)).namespace('store').set('format', { format: FORMAT + 1, isComplete: true });
  await expect(upgraded(url)).rejects.toThrow('newer release');
});
