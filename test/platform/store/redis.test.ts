import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../../../src/core/input-error.js';
import { RedisConnection } from '../../../src/platform/store/redis-connection.js';
import { openStore } from '../../../src/platform/store/store.js';
import { hasRedis, ownRedis, redisClient, sorted, testStore } from '../../support/stores.js';

async function refusal(url) {
  const error = await openStore(url).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).not.toContain('hunter');
  return error.message;
}

test.each([
  'redis://',
  'redis://:hunter/2@127.0.0.1',
  'redis://:hunter%@127.0.0.1',
  'redis://127.0.0.1/hunter',
])('refuses the address %s', async (url) => {
  expect(await refusal(url)).toContain('must look like');
});

describe.runIf(hasRedis)('on a server of its own', () => {
  async function open(...settings) {
    const server = await ownRedis(...settings);
    const store = await testStore(server.url);
    const namespace = store.namespace('live');
    await namespace.set('a', { revision: 1 });
    return { server, store, namespace };
  }

  async function expectOutage(namespace, cause) {
    const calls = [
      namespace.get('a'),
      namespace.set('a', { revision: 2 }),
      namespace.set('b', 1),
      namespace.delete('a'),
      sorted(namespace.keys()),
    ];
    await Promise.all(calls.map((call) => expect(call).rejects.toThrow(cause)));
  }

  async function expectRecovery(namespace) {
    expect([await namespace.get('a'), await namespace.get('b')]).toEqual([{ revision: 1 }, undefined]);
    await namespace.set('a', { revision: 2 });
  }

  test('every call fails while it is down, and none is applied afterwards', async () => {
    const { server, namespace } = await open();
    await server.kill();
    await expectOutage(namespace, 'Redis failed');
    await expectOutage(namespace, 'Redis failed');
    expect(await refusal(server.url.replace('//', '//:hunter2@'))).toContain('ECONNREFUSED');
    await server.start();
    await expectRecovery(namespace);
  });

  test('every call fails while it is frozen, and none is applied on waking', async () => {
    const { server, namespace } = await open();
    server.signal('SIGSTOP');
    const [message] = await Promise.all([refusal(server.url), expectOutage(namespace, 'did not answer')]);
    expect(message).toContain('did not answer');
    server.signal('SIGCONT');
    await expectRecovery(namespace);
  });

  test('a write that reached the server, and was held past its time, is dropped', async () => {
    const { server, namespace } = await open();
    const admin = await redisClient(server.url);
    await admin.sendCommand(['CLIENT', 'PAUSE', '60000', 'WRITE']);
    await expect(namespace.set('a', { revision: 2 })).rejects.toThrow('did not answer');
    const serverTime = async () => (await admin.sendCommand(['TIME'])).reduce((s, us) => s * 1e3 + us / 1e3);
    const givenUp = await serverTime();
    await expect.poll(serverTime, { interval: 1 }).toBeGreaterThan(givenUp + 20);
    await admin.sendCommand(['CLIENT', 'UNPAUSE']);
    await expectRecovery(namespace);
  });

  test('when it is full, writes fail while reads and deletes go on', async () => {
    const { server, namespace } = await open();
    await namespace.set('c', 1);
    const admin = await redisClient(server.url);
    await admin.configSet('maxmemory', '1');
    await expect(namespace.set('a', { revision: 2 })).rejects.toThrow('OOM');
    await expect(namespace.set('b', 1)).rejects.toThrow('OOM');
    await namespace.delete('c');
    expect(await sorted(namespace.keys())).toEqual(['a']);
    await admin.configSet('maxmemory', '0');
    await expectRecovery(namespace);
  });

  test('after a failover, the next call dials again', async () => {
    const { server, namespace } = await open();
    const admin = await redisClient(server.url);
    const dials = async () => Number(/total_connections_received:(\d+)/.exec(await admin.info('stats'))[1]);
    await admin.sendCommand(['REPLICAOF', '127.0.0.1', new URL((await ownRedis()).url).port]);
    await expect(namespace.set('b', 1)).rejects.toThrow('READONLY');
    await admin.sendCommand(['REPLICAOF', 'NO', 'ONE']);
    const before = await dials();
    await namespace.set('b', 1);
    expect(await dials()).toBe(before + 1);
  });

  test('a listing gives each key once, though SCAN repeats a key', async () => {
    const { namespace } = await open();
    const pages = ['0', '7'].map((cursor) => ({ cursor, keys: ['tripleword:live:a'] }));
    const scan = async () => pages.pop();
    const spy = vi
      .spyOn(RedisConnection.prototype, 'call')
      .mockImplementation((work) => work({ client: { scan, exists: async () => 0 } }));
    onTestFinished(() => spy.mockRestore());
    expect(await sorted(namespace.keys())).toEqual(['a']);
  });

  test('a read that the server refuses is not a missing key', async () => {
    const { server, namespace } = await open();
    await (await redisClient(server.url)).lPush('tripleword:live:list', 'x');
    await expect(namespace.get('list')).rejects.toThrow('WRONGTYPE');
  });

  test('needs the right password, and never shows it', async () => {
    const { url } = await ownRedis('--requirepass', 'hunter/2');
    expect(await refusal(url)).toContain('Check the user and password');
    expect(await refusal(url.replace('//', '//:hunter3@'))).toContain('Check the user and password');
    expect((await testStore(url.replace('//', '//:hunter%2F2@'))).location).toBe(`${url}/0`);
    await refusal((await ownRedis('--rename-command', 'AUTH', '')).url.replace('//', '//:hunter2@'));
  });

  test.each([
    [[], false],
    [['--appendonly', 'no'], true],
    [['--maxmemory-policy', 'allkeys-lru'], true],
    [['--appendonly', 'no', '--rename-command', 'INFO', ''], false],
  ])('with the settings %j, counts as volatile: %s', async (settings, isVolatile) => {
    expect((await open(...settings)).store.isVolatile).toBe(isVolatile);
  });

  test('once its keys are indexed, a listing scans nothing', async () => {
    const { server, store, namespace } = await open();
    const admin = await redisClient(server.url);
    await admin.set('tripleword:live:a/older', '0 {"value":1}');
    await store.indexKeys();
    await admin.configResetStat();
    expect(await sorted(namespace.keys('a/'))).toEqual(['a/older']);
    expect(await admin.info('commandstats')).not.toContain('cmdstat_scan');
  });
});
