import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/core/rules/durations.js';
import { ANN, BOB, CAT, keysIn, passOut, startServices } from '../../support/service.js';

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
    const { privacy, collections, departures, as, time } = await startServices({
      store: here.store,
      shards: { count: 2, ids: [1] },
    });
    time.skip(91 * DAY);
    await collections.expire();
    await departures.checkServers(() => false);
    await privacy.forget(as(BOB));
    expect(await contents()).toEqual(before);
    expect(await keysIn(here, 'tombstones')).toEqual(['2/0/2']);
  });

  test('a user finds their statistics, which outlast their games', async () => {
    const services = await startServices();
    const { privacy, collections, as, time } = services;
    await passOut(services);
    time.skip(90 * DAY);
    await collections.expire();
    await privacy.forget(as(BOB));
    expect(await keysIn(services, 'statistics')).toEqual(['10/1']);
  });

  test('a user is asked of every new shard, once the shards have been redivided', async () => {
    const services = await startServices({ shards: { count: 3, ids: [1] } });
    await services.store.namespace('tombstones').set('2/0/2', {});
    await services.jobs.resume();
    await services.settled();
    expect(await keysIn(services, 'tombstones')).toEqual(expect.arrayContaining(['3/0/2', '3/2/2']));
  });

  test('a channel takes even a damaged finished game', async () => {
    const services = await startServices({ faulty: true });
    await passOut(services);
    await services.store.namespace('finished').set((await keysIn(services, 'finished'))[0], 'rubbish');
    await services.collections.removeChannel(services.channel);
    expect(await keysIn(services, 'finished')).toEqual([]);
  });

  test('gives a server that came back a new week’s grace', async () => {
    const services = await startServices();
    await services.seat();
    for (const isMember of [false, true, false]) {
      await services.departures.checkServers(() => isMember);
      services.time.skip(7 * DAY);
    }
    services.time.skip(-1);
    await services.departures.checkServers(() => false);
    expect(await keysIn(services, 'live')).toHaveLength(1);
  });

  test('forgets a missing server whose last game expired during its grace', async () => {
    const services = await startServices();
    const { collections, departures, seat, time, settled } = services;
    await seat();
    await settled();
    await departures.checkServers(() => false);
    time.skip(90 * DAY);
    await collections.expire();
    await departures.checkServers(() => false);
    expect(await keysIn(services, 'departures')).toEqual([]);
  });

  test('keeps a game that began over 90 days ago and ended since', async () => {
    const services = await startServices();
    const { turns, lobbies, collections, as, tables, time, settled } = services;
    const { game } = await lobbies.create(as(ANN), { players: 1 });
    time.skip(89 * DAY);
    await turns.resign(as(ANN), game.id);
    await settled();
    time.skip(2 * DAY);
    await collections.expire();
    expect(await tables.gamesOf({ guildId: '10', userId: ANN.id })).toHaveLength(1);
  });

  test('a user takes their name out of a game that they had resigned', async () => {
    const { turns, lobbies, privacy, as, tables, channel, settled } = await startServices();
    const { lobby } = await lobbies.create(as(ANN), { players: 3 });
    await lobbies.join(as(BOB), lobby.id);
    const { game } = await lobbies.join(as(CAT), lobby.id);
    await turns.resign(as(BOB), game.id);
    await settled();
    await privacy.forget(as(BOB));
    await settled();
    expect(JSON.stringify(await tables.find(channel))).not.toMatch(/Bob|"2"/);
  });

  test('a user takes their vote out of a finished game, and their name out of a lobby’s post', async () => {
    const { lobbies, waiting, collections, jobs, as, view, seat, tables, channel, settled } =
      await startServices();
    await seat();
    await waiting.voteToAbandon(as(BOB), (await view(BOB)).id);
    await waiting.voteToAbandon(as(ANN), (await view(ANN)).id);
    await lobbies.join(as(BOB), (await lobbies.create(as(ANN), {})).lobby.id);
    await settled();
    jobs.stop();
    await collections.forget(BOB.id);
    expect(JSON.stringify([await tables.find(channel), await tables.finished(channel)])).not.toMatch(
      /Bob|"2"/,
    );
  });
});
