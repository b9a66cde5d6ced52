import Keyv from 'keyv';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '../../../src/core/rules/durations.js';
import { withWriteLimit } from '../../support/faults.js';
import { ANN, BOB, passOut, startServices, TRACE_OF_BOB } from '../../support/service.js';

/** Each prepares a state, and gives the operation that is to be cut short. */
const OPERATIONS = {
  async 'the start of a game'({ games, as }) {
    const { lobby } = await games.create(as(ANN), { players: 2 });
    return () => games.join(as(BOB), lobby.id);
  },
  async 'leaving a lobby'({ games, as }) {
    const { lobby } = await games.create(as(ANN), {});
    await games.join(as(BOB), lobby.id);
    return () => games.leave(as(BOB), lobby.id);
  },
  async 'the end of a game'(services) {
    const { games, as, seat } = services;
    await passOut(services);
    const players = await seat();
    for (const turn of [0, 1, 0, 1, 0]) await games.act(as(players[turn]), { type: 'pass' });
    return () => games.act(as(players[1]), { type: 'pass' });
  },
  async 'the deletion of a channel'(services) {
    await twoGames(services);
    return () => services.tables.discard(services.channel);
  },
  async 'the expiry of old games'(services) {
    await twoGames(services);
    services.time.skip(90 * DAY);
    return () => services.retention.expire();
  },
  async '/forget'(services) {
    await twoGames(services);
    return () => services.userDeletion.request(BOB.id);
  },
};

async function twoGames(services) {
  await passOut(services);
  await services.seat();
}

/** Runs an operation again and again from the same state, with one more write each time, and yields after each run. */
async function* crashes(prepare) {
  // A dead process does not try again.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const records = new Map();
  const { store, writes } = withWriteLimit(storeOn(new Keyv(records)));
  const services = await startServices({ store, faulty: true });
  const operation = await prepare(services);
  await services.settled();
  const before = [...records];

  for (let written = 0, crashed = true; crashed; written++) {
    records.clear();
    for (const [key, value] of before) records.set(key, value);
    writes.left = written;
    await operation().catch(() => {});
    await services.settled();
    crashed = writes.left < 0;
    writes.left = Infinity;
    expect(crashed || written > 1).toBe(true);
    yield { ...services, written, operation, records };
    await services.settled();
  }
}

const textOf = (records) => [...records].map((entry) => entry.join(' ')).join('\n');

describe.each(Object.keys(OPERATIONS))('after a crash at any write of %s', (name) => {
  test('/forget still finds everything', async () => {
    for await (const { userDeletion, settled, records } of crashes(OPERATIONS[name])) {
      await userDeletion.request(BOB.id);
      await settled();
      expect(textOf(records)).not.toMatch(TRACE_OF_BOB);
    }
  });

  test('removing the server leaves no game and no name', async () => {
    for await (const { retention, channel, records } of crashes(OPERATIONS[name])) {
      await retention.removeServer(channel.guildId);
      expect(textOf(records)).not.toMatch(/Ann|Bob|:(live|finished|histories|rankings):/);
    }
  });
});

test('after a crash at any write of its end, a game is archived, counted and ranked once', async () => {
  const outcomes = new Set();
  for await (const run of crashes(OPERATIONS['the end of a game'])) {
    const { games, tables, as, channel } = run;
    if (run.written === 0) await run.operation();
    await run.scheduler.resumeAll();
    await run.settled();
    const { places } = await games.leaderboard(as(ANN));
    expect(places.map(({ member }) => member.games)).toEqual([2, 2]);
    expect([await tables.find(channel), (await tables.finished(channel)).votes]).toEqual([undefined, []]);
    expect((await run.store.namespace('histories').get('10/20')).games).toHaveLength(2);
    outcomes.add(JSON.stringify(places));
  }
  expect(outcomes.size).toBe(1);
});

test('a /forget that was stored is finished at the next start, wherever it was cut short', async () => {
  for await (const { userDeletion, settled, written, records } of crashes(OPERATIONS['/forget'])) {
    await userDeletion.apply();
    await settled();
    expect(TRACE_OF_BOB.test(textOf(records))).toBe(written === 0);
  }
});

test('a server whose removal was cut short loses all its data in the end', async () => {
  const removing = async (services) => {
    await twoGames(services);
    return () => services.retention.removeServer(services.channel.guildId);
  };
  for await (const { retention, time, records } of crashes(removing)) {
    await retention.checkServers(() => false);
    time.skip(7 * DAY);
    await retention.checkServers(() => false);
    expect(textOf(records)).toBe('');
  }
});

test('a join that was cut short and made again is listed once', async () => {
  const joining = async ({ games, as }) => {
    const { lobby } = await games.create(as(ANN), {});
    return () => games.join(as(BOB), lobby.id);
  };
  for await (const { operation, store } of crashes(joining)) {
    await operation();
    expect((await store.namespace('members').get('2/10')).entries).toHaveLength(1);
  }
});
