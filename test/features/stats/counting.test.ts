import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/core/rules/durations.js';
import { ANN, keysIn, passOut, startServices } from '../../support/service.js';
import { TestTime } from '../../support/time.js';

const PASS = { type: 'pass' };

describe('statistics', () => {
  test('leave out a game in a DM', async () => {
    const services = await startServices();
    const { turns, lobbies, as, settled } = services;
    const dm = { channel: { guildId: null, channelId: '20' } };
    await lobbies.create(as(ANN, dm), { players: 1 });
    for (let turn = 0; turn < 3; turn++) await turns.act(as(ANN, dm), PASS);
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
    const services = await startServices();
    await passOut(services);
    services.time.skip(31 * DAY);
    const ranked = (month) => services.rankings.rows({ guildId: '10', kind: 'games', language: 'en', month });
    expect([(await ranked('2026-01')).length, await ranked('2026-02')]).toEqual([2, []]);
  });

  test('rebuild a damaged part of a ranking from the members’ own records', async () => {
    const services = await startServices({ faulty: true });
    const { stats, store, as } = services;
    await passOut(services);
    const before = await stats.ratings(as(ANN));
    for (const key of await keysIn(services, 'rankings'))
      await store.namespace('rankings').set(key, 'rubbish');
    expect([before.places.length, await stats.ratings(as(ANN))]).toEqual([2, before]);
  });
});
