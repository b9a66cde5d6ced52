import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { DAY } from '../../../src/core/rules/durations.js';
import { outageOf, withFault } from '../../support/faults.js';
import { keysIn, memoryStore, testPlatform } from '../../support/service.js';
import { freshStoreUrl, sorted, testStore } from '../../support/stores.js';
import { TestTime } from '../../support/time.js';

const addOne = ({ n } = { n: 0 }) => ({ n: n + 1 });

async function counters(definition = {}, store = memoryStore()) {
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const { collections, time } = await testPlatform({ store, log, time: new TestTime(0) });
  const schema = z.object({ n: z.int() });
  const collection = collections.define({
    name: 'counters',
    scope: 'server/channel/user',
    schema,
    ...definition,
  });
  return { collection, collections, store, time, logged, keys: () => sorted(collection.keys()) };
}

test('changes and deletions of a record take turns', async () => {
  const { collection } = await counters();
  const add = () => collection.change('1/2/3', addOne);
  const results = await Promise.all([add(), add(), collection.delete('1/2/3'), add()]);
  expect(results.map((record) => record?.n)).toEqual([1, 2, undefined, 1]);
});

test('a record is parsed once for as long as its text stays the same, whatever its revision', async () => {
  const { collection, store } = await counters({}, await testStore(await freshStoreUrl()));
  await store.namespace('counters').set('1/2/3', { n: 1 });
  expect(await collection.get('1/2/3')).toBe(await collection.get('1/2/3'));
  await store.namespace('counters').set('1/2/3', { n: 2 });
  expect(await collection.get('1/2/3')).toEqual({ n: 2 });
});

test('nothing is written if nothing changed, and an outage is not taken for damage', async () => {
  const store = memoryStore();
  await (await counters({}, store)).collection.change('1/2/3', addOne);
  const { collection } = await counters({}, withFault(store, 'set', outageOf('counters')));
  await collection.change('1/2/3', () => ({ n: 1 }));
  await expect(collection.change('1/2/3', addOne)).rejects.toThrow('disk gone');
  expect(await collection.get('1/2/3')).toEqual({ n: 1 });
});

test.each([
  [
    'a channel',
    (collections) => collections.removeChannel({ guildId: '1', channelId: '2' }),
    ['1/22/4', '11/2/3'],
  ],
  ['a server', (collections) => collections.removeServer('1'), ['11/2/3']],
  ['a user', (collections) => collections.forget('3'), ['1/2/33', '1/22/4']],
])('the scope alone says what goes with %s', async (_, remove, left) => {
  const { collection, collections, keys } = await counters();
  for (const key of ['1/2/3', '1/2/33', '1/22/4', '11/2/3']) await collection.change(key, addOne);
  await remove(collections);
  expect(await keys()).toEqual(left);
});

test('a record expires by the time in its key', async () => {
  const { collection, collections, time, keys } = await counters({ scope: 'server/time', keepFor: 10 });
  for (const key of ['1/0', '1/1']) await collection.change(key, addOne);
  time.skip(10);
  await collections.expire();
  expect(await keys()).toEqual(['1/1']);
});

test.each([
  [undefined, 1],
  [() => ({ n: 41 }), 42],
])('a damaged record is copied and logged by key, and then rebuilt or begun again', async (rebuild, n) => {
  const { collection, store, logged } = await counters({ rebuild });
  await store.namespace('counters').set('1/2/3', { n: 'QUIXOTE' });
  expect(await collection.change('1/2/3', addOne)).toEqual({ n });
  expect(logged).toMatchObject([{ collection: 'counters', key: '1/2/3' }]);
  expect(JSON.stringify(logged)).not.toContain('QUIXOTE');
  expect((await store.namespace('damaged').get(logged[0].copy)).text).toContain('QUIXOTE');
});

test('a damaged record stays as it is until its copy is safe', async () => {
  const { collection, store } = await counters({}, withFault(memoryStore(), 'set', outageOf('damaged')));
  await store.namespace('counters').set('1/2/3', 'rubbish');
  await expect(collection.change('1/2/3', addOne)).rejects.toThrow('disk gone');
  expect(await store.namespace('counters').get('1/2/3')).toBe('rubbish');
});

test.each([
  ['its user is forgotten', ({ collections }) => collections.forget('3')],
  ['90 days have passed', ({ collections, time }) => (time.skip(90 * DAY), collections.expire())],
])('the copy of a damaged record goes when %s', async (_, remove) => {
  const made = await counters();
  await made.collection.change('1/2/3', addOne);
  await made.store.namespace('counters').set('1/2/3', 'rubbish');
  await made.collection.get('1/2/3');
  expect(await keysIn(made, 'damaged')).toHaveLength(1);
  await remove(made);
  expect(await keysIn(made, 'damaged')).toEqual([]);
});

test('/forget lists nothing of another server’s', async () => {
  const store = memoryStore();
  const listed = vi.fn();
  const namespace = (name) => {
    const real = store.namespace(name);
    const { keys } = real;
    return Object.assign(real, { keys: (prefix) => (listed(`${name}:${prefix}`), keys(prefix)) });
  };
  const { collection, collections } = await counters({}, { ...store, namespace });
  for (const key of ['1/2/3', '5/6/7']) await collection.change(key, addOne);
  await collections.forget('3');
  const elsewhere = listed.mock.calls.flat().filter((call) => !/^users:3\/|[:/]1\//.test(call));
  expect([listed.mock.calls.length > 2, elsewhere]).toEqual([true, []]);
});
