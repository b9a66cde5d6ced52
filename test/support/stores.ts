import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { RedisServer } from '../../bench/rig/redis-server.js';
import { openBackend } from '../../src/platform/store/open-backend.js';
import { openStore } from '../../src/platform/store/store.js';
import { scratchFolder } from './scratch.js';

/** A server for tests alone: they wipe its databases 1 to 15, and note in 0 which are in use. */
const REDIS_URL = process.env.TEST_REDIS_URL;
const DATABASES = 15;

export const hasRedis = Boolean(REDIS_URL);

/** An empty store that lasts as long as the current test: in Redis if TEST_REDIS_URL is set, or else a file. */
export const freshStoreUrl = () => (hasRedis ? freshRedisUrl() : freshSqliteUrl());

export const freshSqliteUrl = async () => `sqlite://${join(scratchFolder(), 'test.db')}`;

async function freshRedisUrl() {
  const client = await redisClient(new URL('/0', REDIS_URL).href);
  for (let tries = 0; ; tries++) {
    const database = 1 + (tries % DATABASES);
    // The claim expires, in case this process is killed.
    if (await client.set(`claim:${database}`, 'taken', { NX: true, EX: 600 })) {
      onTestFinished(() => client.del(`claim:${database}`));
      await client.multi().select(database).flushDb().select(0).exec();
      return new URL(`/${database}`, REDIS_URL).href;
    }
    if (database === DATABASES) await sleep(50);
  }
}

/** The kinds of store that can be tested here, as rows for `describe.each`. */
export const STORES = [['SQLite', freshSqliteUrl], ...(hasRedis ? [['Redis', freshRedisUrl]] : [])];

function closedAfterTest(opened) {
  onTestFinished(() => opened.close());
  return opened;
}

export const testStore = (url, key?) => openStore(url, key).then(closedAfterTest);

/** The entries as they are stored, to inspect or damage. */
export const testBackend = (url) => openBackend(url, 'URL').then(closedAfterTest);

export async function sorted(keys: AsyncIterable<string>) {
  const all = [];
  for await (const key of keys) all.push(key);
  return all.sort();
}

export async function redisClient(url) {
  const { createClient } = await import('@keyv/redis');
  const client = createClient({ url, socket: { reconnectStrategy: false } }).on('error', () => {});
  onTestFinished(() => void (client.isOpen && client.destroy()));
  return client.connect();
}

/** A Redis server of this test's own, to kill, freeze or fill. */
export async function ownRedis(...settings: string[]) {
  const server = await RedisServer.start(scratchFolder(), settings);
  onTestFinished(() => server.kill());
  return server;
}

/** Every record of a store, by `namespace key`. */
export async function contentsOf(url, key?) {
  const [store, backend] = [await openStore(url, key), await openBackend(url, 'URL')];
  const contents = {};
  for (const name of await backend.namespaces()) {
    if (['store', 'leases', 'word-lists'].includes(name)) continue;
    for await (const key of backend.keys(name, ''))
      contents[`${name} ${key}`] = await store.namespace(name).get(key);
  }
  await Promise.all([store.close(), backend.close()]);
  return contents;
}
