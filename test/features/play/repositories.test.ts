import Keyv from 'keyv';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { DAY, MINUTE } from '../../../src/core/rules/durations.js';
import { Rankings } from '../../../src/features/stats/rankings.js';
import { OutageTracker } from '../../../src/platform/jobs/outages.js';
import { RecentRequests } from '../../../src/platform/recent-requests.js';
import { sweep } from '../../../src/platform/store/sweep.js';
import { outageOf, withFault } from '../../support/faults.js';
import { ANN, BOB, CAT, passOut, startServices } from '../../support/service.js';
import { sorted } from '../../support/stores.js';
import { TestTime } from '../../support/time.js';

const PASS = { type: 'pass' };
const log = pino({ level: 'silent' });
const memory = () => storeOn(new Keyv());
const keysIn = ({ store }, name) => sorted(store.namespace(name).keys());

/** Services on a store that awaits `fault` before each call of one method. */
async function watching(method, options = {}) {
  const fault = vi.fn(async () => {});
  return { ...(await startServices({ store: withFault(memory(), method, fault), ...options })), fault };
}

describe('records', () => {
  const counters = (store) => new Records(store.namespace('counters'), z.object({ n: z.int() }), log);
  const addOne = ({ n } = { n: 0 }) => ({ n: n + 1 });

  test('take their changes, deletions and reads in turn', async () => {
    const records = counters(memory());
    const [add, get] = [() => records.update('a', addOne), () => records.get('a')];
    const results = await Promise.all([add(), add(), get(), records.delete('a'), add()]);
    expect(results.map((record) => record?.n)).toEqual([1, 2, 2, undefined, 1]);
  });

  test('are not written if nothing changed, and do not take an outage for damage', async () => {
    const store = memory();
    await counters(store).update('a', addOne);
    const records = counters(withFault(store, 'set', outageOf('counters')));
    await records.update('a', () => ({ n: 1 }));
    await expect(records.update('a', addOne)).rejects.toThrow('disk gone');
  });

  test('are swept past a damaged one, with pauses for other work', async () => {
    const store = memory();
    await store.namespace('counters').set('a', 'rubbish');
    const order = [];
    setImmediate(() => order.push('other work'));
    await sweep(['a', 'b'], log, (key) =>
      counters(store)
        .get(key)
        .then(() => order.push(key)),
    );
    expect(order).toEqual(['other work', 'b']);
  });
});

describe('a table', () => {
  test('is not written for a refusal or a look at its clock', async () => {
    const { games, as, seat, tables, channel, fault, settled } = await watching('set');
    const [, second] = await seat();
    await settled();
    fault.mockClear();
    await games.act(as(second), PASS);
    await tables.refresh(channel);
    await tables.rewrite(channel, (table) => table);
    expect(fault).not.toHaveBeenCalled();
  });

  test('whose write failed, and yet was stored, is posted', async () => {
    const store = memory();
    const { games, as, seat, tables, channel, settled } = await startServices({ store });
    const [first] = await seat();
    await settled();
    const prototype = Object.getPrototypeOf(store.namespace('live'));
    const { set } = prototype;
    const spy = vi.spyOn(prototype, 'set').mockImplementationOnce(async function (...args) {
      await set.apply(this, args);
      throw new Error('no answer');
    });
    onTestFinished(() => spy.mockRestore());
    await expect(games.act(as(first), PASS)).rejects.toThrow('no answer');
    await expect.poll(async () => (await tables.find(channel)).posted.progress, { timeout: 10_000 }).toBe(2);
  });

  test('tells its subscribers only of a change that was stored', async () => {
    const { games, as, seat, fault, settled } = await watching('set');
    const [first] = await seat();
    await settled();
    const listener = vi.fn();
    games.subscribe(as(CAT), listener);
    fault.mockImplementation(outageOf('live'));
    await expect(games.act(as(first), PASS)).rejects.toThrow('disk gone');
    expect(listener).not.toHaveBeenCalled();
  });

  test('is changed even if the index cannot be tidied afterwards', async () => {
    const { games, as, fault } = await watching('delete');
    const { lobby } = await games.create(as(ANN), { guests: [BOB.id] });
    fault.mockImplementation(outageOf('members'));
    expect((await games.leave(as(BOB), lobby.id)).lobby.invited).toEqual([]);
  });

  test('leaves the index with its players, and with its deletion', async () => {
    const services = await startServices();
    const { games, as, tables, channel, settled } = services;
    const { lobby } = await games.create(as(ANN), { guests: [BOB.id] });
    await games.leave(as(BOB), lobby.id);
    expect(await keysIn(services, 'members')).toEqual(['1/10']);
    await games.start(as(ANN), lobby.id);
    await games.voteToAbandon(as(ANN));
    await games.create(as(CAT), {});
    await settled();
    await tables.discard(channel);
    expect(await keysIn(services, 'members')).toEqual([]);
  });

  test('that is damaged holds up no start, is not tried again, and goes with its channel', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const services = await startServices({ faulty: true });
    await services.store.namespace('live').set('10/20', 'rubbish');
    await services.scheduler.resumeAll();
    await vi.advanceTimersByTimeAsync(MINUTE);
    expect(services.errors).toHaveLength(1);
    await services.tables.discard(services.channel);
    expect(await keysIn(services, 'live')).toEqual([]);
  });

  test('that cannot be read is tried ever more slowly, until the bot stops', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const { seat, scheduler, fault, errors, settled } = await watching('get', { faulty: true });
    await seat();
    await settled();
    fault.mockImplementation(outageOf('live'));
    await expect(scheduler.resumeAll()).rejects.toThrow('Could not resume 1');
    await vi.advanceTimersByTimeAsync(MINUTE);
    expect(errors).toHaveLength(7);
    scheduler.stop();
    await vi.advanceTimersByTimeAsync(60 * MINUTE);
    expect(errors).toHaveLength(7);
    await expect(scheduler.resumeAll()).rejects.toThrow('stopped');
  });

  test('is not posted once the bot has stopped, and no timer acts while the bot is down', async () => {
    const { games, as, seat, view, scheduler, publisher, time, settled } = await startServices();
    const [first] = await seat({ minutes: 1 });
    await time.pass(MINUTE, settled);
    expect((await view(ANN)).events).toHaveLength(1);
    await settled();
    scheduler.stop();
    const show = vi.spyOn(publisher, 'show');
    await games.act(as(first), PASS);
    await settled();
    expect(show).not.toHaveBeenCalled();
  });

  test('keeps only the latest offers of a thread', async () => {
    const { games, as, seat, tables, channel } = await startServices();
    await seat();
    for (let offer = 0; offer < 25; offer++) await games.requestThread(as(CAT), {}, `offer${offer}`);
    expect((await tables.find(channel)).offersTaken).toHaveLength(20);
  });
});

test('only the latest request ids are kept', () => {
  const requests = new RecentRequests();
  for (let id = 0; id <= 10_000; id++) requests.isRepeat(`${id}`);
  expect([requests.isRepeat('1'), requests.isRepeat('0')]).toEqual([true, false]);
});

test('a member’s games are listed last begun first, and never one that they are not in', async () => {
  const { games, as, tables, store, time } = await startServices();
  const start = async (user, channelId) => {
    time.skip(MINUTE);
    const { game } = await games.create(as(user, { channel: { guildId: '10', channelId } }), { players: 1 });
    return { id: game.id, channelId, at: time.now() };
  };
  const [first, second, others] = [await start(ANN, '1'), await start(ANN, '2'), await start(BOB, '3')];
  // An upgrade lists games in any order.
  await store.namespace('members').set('1/10', { version: 2, revision: 9, entries: [second, others, first] });
  expect((await tables.gamesOf('10', ANN.id)).map(({ game }) => game.id)).toEqual([second.id, first.id]);
});

test('an outage runs from the oldest heartbeat of a process’s shards', async () => {
  const notes = memory().namespace('notes');
  for (const [shard, at] of [9, 5, 7].entries()) await notes.set(`heartbeat/${shard}`, { version: 1, at });
  expect((await OutageTracker.load(notes, [0, 1, 2], () => 100)).outage()).toMatchObject({ from: 5 });
});

describe('statistics', () => {
  test('leave out a game in a DM', async () => {
    const services = await startServices();
    const { games, as, settled } = services;
    const dm = { channel: { guildId: null, channelId: '20' } };
    await games.create(as(ANN, dm), { players: 1 });
    for (let turn = 0; turn < 3; turn++) await games.act(as(ANN, dm), PASS);
    await settled();
    expect([(await keysIn(services, 'finished')).length, await keysIn(services, 'statistics')]).toEqual([
      1,
      [],
    ]);
  });

  test('keep the latest month when a game of the month before is counted late', async () => {
    const services = await startServices({ time: new TestTime(Date.UTC(2026, 1, 1)) });
    await passOut(services);
    services.time.skip(-DAY);
    await passOut(services);
    expect((await services.store.namespace('statistics').get('10/1')).languages.en).toMatchObject({
      allTime: { games: 2 },
      monthly: { games: 1, month: '2026-02' },
    });
  });

  test('rank a month by its own results alone', async () => {
    const rankings = new Rankings(memory(), log);
    const ranking = (month) => ({ guildId: '10', kind: 'games', language: 'en', month });
    const rowsOf = (prefix) =>
      Array.from({ length: 100 }, (_, i) => ({ userId: `${prefix}${i}`, rating: i }));
    for (const month of ['2026-01', '2026-02', '2026-01']) await rankings.set(ranking(month), rowsOf(month));
    const rows = await rankings.rows(ranking('2026-02'));
    expect(rows.toSorted((a, b) => a.rating - b.rating)).toEqual(rowsOf('2026-02'));
  });

  test('do not rank a member whose record is damaged', async () => {
    const services = await startServices({ faulty: true });
    await services.store.namespace('statistics').set('10/2', 'rubbish');
    await passOut(services);
    const rows = await new Rankings(services.store, log).rows({
      guildId: '10',
      kind: 'games',
      language: 'en',
    });
    expect(rows.map(({ userId }) => userId)).toEqual([ANN.id]);
  });
});

describe('deleting', () => {
  test('leaves alone the servers of another process', async () => {
    const here = await startServices();
    await passOut(here);
    await here.seat();
    await here.settled();
    await here.store.namespace('live').delete('10/20');
    const contents = () =>
      Promise.all(
        ['finished', 'members', 'statistics', 'departures'].map(async (name) =>
          Promise.all((await keysIn(here, name)).map((key) => here.store.namespace(name).get(key))),
        ),
      );
    const before = await contents();
    const { retention, userDeletion, time } = await startServices({
      store: here.store,
      shards: { count: 2, ids: [1] },
    });
    time.skip(91 * DAY);
    await retention.expire();
    await retention.checkServers(() => false);
    await userDeletion.request(BOB.id);
    expect(await contents()).toEqual(before);
    expect(await keysIn(here, 'tombstones')).toEqual(['2/0/2']);
  });

  test('a user finds their statistics, which outlast their games', async () => {
    const services = await startServices();
    const { games, as, retention, time } = services;
    await passOut(services);
    time.skip(90 * DAY);
    await retention.expire();
    await games.forget(as(BOB));
    expect(await keysIn(services, 'statistics')).toEqual(['10/1']);
  });

  test('a user is asked of every new shard, once the shards have been redivided', async () => {
    const services = await startServices({ shards: { count: 3, ids: [1] } });
    await services.store.namespace('tombstones').set('2/0/2', { version: 1 });
    await services.userDeletion.apply();
    expect(await keysIn(services, 'tombstones')).toEqual(expect.arrayContaining(['3/0/2', '3/2/2']));
  });

  test('a channel takes even a damaged finished game', async () => {
    const services = await startServices({ faulty: true });
    await passOut(services);
    await services.store.namespace('finished').set((await services.view(ANN)).id, 'rubbish');
    await services.tables.discard(services.channel);
    expect(await keysIn(services, 'finished')).toEqual([]);
  });

  test('gives a server that came back a new week’s grace', async () => {
    const services = await startServices();
    await services.seat();
    for (const isMember of [false, true, false]) {
      await services.retention.checkServers(() => isMember);
      services.time.skip(7 * DAY);
    }
    services.time.skip(-1);
    await services.retention.checkServers(() => false);
    expect(await keysIn(services, 'live')).toHaveLength(1);
  });

  test('forgets a missing server whose last game expired during its grace', async () => {
    const services = await startServices();
    const { seat, retention, time, settled } = services;
    await seat();
    await settled();
    await retention.checkServers(() => false);
    time.skip(90 * DAY);
    await retention.expire();
    await retention.checkServers(() => false);
    expect(await keysIn(services, 'departures')).toEqual([]);
  });

  test('replaces a channel’s damaged list of games, which still last their 90 days', async () => {
    const services = await startServices({ faulty: true });
    const { games, as, store, retention, time } = services;
    await passOut(services);
    await store.namespace('histories').set('10/20', 'rubbish');
    time.skip(90 * DAY - 1);
    await retention.expire();
    expect((await games.view(as(ANN))).refused).toBe('no-game');
    expect(await keysIn(services, 'finished')).toHaveLength(1);
    time.skip(1);
    await retention.expire();
    expect(await keysIn(services, 'finished')).toEqual([]);
  });

  test('keeps a game that began over 90 days ago and ended since', async () => {
    const services = await startServices();
    const { games, as, tables, retention, time, settled } = services;
    const { game } = await games.create(as(ANN), { players: 1 });
    time.skip(89 * DAY);
    await games.resign(as(ANN), game.id);
    await settled();
    time.skip(2 * DAY);
    await retention.expire();
    expect(await tables.gamesOf('10', ANN.id)).toHaveLength(1);
  });

  test('a user takes their name out of a game that they had resigned', async () => {
    const { games, as, tables, channel, settled } = await startServices();
    const { lobby } = await games.create(as(ANN), { players: 3 });
    await games.join(as(BOB), lobby.id);
    const { game } = await games.join(as(CAT), lobby.id);
    await games.resign(as(BOB), game.id);
    await settled();
    await games.forget(as(BOB));
    await settled();
    expect(JSON.stringify(await tables.find(channel))).not.toMatch(/Bob|"2"/);
  });

  test('a user takes their vote out of a finished game, and their name out of a lobby’s post', async () => {
    const { games, as, seat, tables, scheduler, channel, settled } = await startServices();
    await seat();
    await games.voteToAbandon(as(BOB));
    await games.voteToAbandon(as(ANN));
    await games.join(as(BOB), (await games.create(as(ANN), {})).lobby.id);
    await settled();
    scheduler.stop();
    await games.forget(as(BOB));
    expect(JSON.stringify([await tables.find(channel), await tables.finished(channel)])).not.toMatch(
      /Bob|"2"/,
    );
  });
});
