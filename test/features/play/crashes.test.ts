import { describe, expect, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../../src/core/rules/durations.js';
import { withWriteLimit } from '../../support/faults.js';
import {
  ANN,
  BOB,
  makeItCount,
  memoryStore,
  passOut,
  startServices,
  TRACE_OF_BOB,
} from '../../support/service.js';
import { sorted } from '../../support/stores.js';

/** Each prepares a state, and gives the operation that is to be cut short. */
const OPERATIONS = {
  async 'the start of a game'({ lobbies, as }) {
    const { lobby } = await lobbies.create(as(ANN), { players: 2 });
    return () => lobbies.join(as(BOB), lobby.id);
  },
  async 'leaving a lobby'({ lobbies, as }) {
    const { lobby } = await lobbies.create(as(ANN), {});
    await lobbies.join(as(BOB), lobby.id);
    return () => lobbies.leave(as(BOB), lobby.id);
  },
  async 'the end of a game'(services) {
    const { turns, as, seat } = services;
    await passOut(services);
    const players = await seat();
    await makeItCount(services, players);
    for (const turn of [0, 1, 0, 1, 0]) await turns.act(as(players[turn]), { type: 'pass' });
    return () => turns.act(as(players[1]), { type: 'pass' });
  },
  async 'the deletion of a channel'(services) {
    await twoGames(services);
    return () => services.collections.removeChannel(services.channel);
  },
  async 'the expiry of old games'(services) {
    await twoGames(services);
    services.time.skip(90 * DAY);
    return () => services.collections.expire();
  },
  async '/forget'(services) {
    await twoGames(services);
    return () => services.privacy.forget(services.as(BOB));
  },
};

async function twoGames(services) {
  await passOut(services);
  await services.seat();
}

/** Runs an operation again and again from the same state, with one more write each time, and yields after each run. */
async function* crashes(prepare) {
  const { store, writes } = withWriteLimit(memoryStore());
  const services = await startServices({ store, faulty: true });
  vi.spyOn(services.privacy.platform, 'checkRateLimit').mockResolvedValue(undefined);
  const operation = await prepare(services);
  await services.settled();
  const restore = store.snapshot();

  for (let written = 0, crashed = true; crashed; written++) {
    restore();
    services.time.skip(MINUTE);
    writes.left = written;
    await operation().catch(() => {});
    await services.settled();
    crashed = writes.left < 0;
    writes.left = Infinity;
    expect(crashed || written > 1).toBe(true);
    yield { ...services, written, operation };
    await services.settled();
  }
}

describe.each(Object.keys(OPERATIONS))('after a crash at any write of %s', (name) => {
  test('/forget still finds everything', async () => {
    for await (const { privacy, as, settled, store } of crashes(OPERATIONS[name])) {
      await privacy.forget(as(BOB));
      await settled();
      expect(
        JSON.parse(store.contents()).filter((record) => TRACE_OF_BOB.test(JSON.stringify(record))),
      ).toEqual([]);
    }
  });

  test('removing the server leaves no game and no name', async () => {
    for await (const { collections, channel, store } of crashes(OPERATIONS[name])) {
      await collections.removeServer(channel.guildId);
      expect(store.contents()).not.toMatch(/Ann|Bob|"(live|finished|rankings):/);
    }
  });
});

test('after a crash at any write of its end, a game is archived, counted and ranked once', async () => {
  const outcomes = new Set();
  for await (const run of crashes(OPERATIONS['the end of a game'])) {
    const { stats, tables, as, channel } = run;
    if (run.written === 0) await run.operation();
    await run.jobs.resume();
    await run.settled();
    const { places } = await stats.ratings(as(ANN));
    expect(places.map(({ member }) => member.games)).toEqual([2, 2]);
    expect([await tables.find(channel), (await tables.finished(channel)).votes]).toEqual([undefined, []]);
    expect(await sorted(run.store.namespace('finished').keys())).toHaveLength(2);
    outcomes.add(JSON.stringify(places));
  }
  expect(outcomes.size).toBe(1);
});

test('a /forget that was stored is finished at the next start, wherever it was cut short', async () => {
  for await (const { jobs, settled, written, store } of crashes(OPERATIONS['/forget'])) {
    await jobs.resume();
    await settled();
    expect(TRACE_OF_BOB.test(store.contents())).toBe(written === 0);
  }
});

test('a server whose removal was cut short loses all its data in the end', async () => {
  const removing = async (services) => {
    await twoGames(services);
    return () => services.collections.removeServer(services.channel.guildId);
  };
  for await (const { collections, departures, time, store } of crashes(removing)) {
    await departures.checkServers(() => false);
    time.skip(7 * DAY);
    await departures.checkServers(() => false);
    await collections.expire();
    expect(store.contents()).not.toMatch(/[:/]10\b/);
  }
});

test('a join that was cut short and made again is listed once', async () => {
  const joining = async ({ lobbies, as }) => {
    const { lobby } = await lobbies.create(as(ANN), {});
    return () => lobbies.join(as(BOB), lobby.id);
  };
  for await (const { operation, store } of crashes(joining)) {
    await operation();
    expect((await store.namespace('members').get('10/2')).entries).toHaveLength(1);
  }
});
