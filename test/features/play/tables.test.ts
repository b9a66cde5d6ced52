import { describe, expect, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../../src/core/rules/durations.js';
import { RecentRequests } from '../../../src/platform/recent-requests.js';
import { outageOf, withFault } from '../../support/faults.js';
import { ANN, BOB, CAT, keysIn, memoryStore, startServices } from '../../support/service.js';

const PASS = { type: 'pass' };

/** Services on a store that awaits `fault` before each call of one method. */
async function watching(method, options = {}) {
  const fault = vi.fn(async () => {});
  return { ...(await startServices({ store: withFault(memoryStore(), method, fault), ...options })), fault };
}

describe('a table', () => {
  test('is not written for a refusal or a look at its clock', async () => {
    const { turns, as, seat, tables, channel, fault, settled } = await watching('set');
    const [, second] = await seat();
    await settled();
    fault.mockClear();
    await turns.act(as(second), PASS);
    await tables.refresh(channel);
    expect(fault).not.toHaveBeenCalled();
  });

  test('whose write failed, and yet was stored, is posted', async () => {
    const memory = memoryStore();
    const fault = vi.fn(async () => {});
    const { turns, as, seat, tables, channel, time, settled } = await startServices({
      store: withFault(memory, 'set', fault),
    });
    const [first] = await seat();
    await settled();
    fault.mockImplementationOnce(async (name, ...entry) => {
      await memory.namespace(name).set(...entry);
      throw new Error('no answer');
    });
    await expect(turns.act(as(first), PASS)).rejects.toThrow('no answer');
    await time.pass(SECOND, settled);
    expect((await tables.find(channel)).posted.progress).toBe(2);
  });

  test('tells its subscribers only of a change that was stored', async () => {
    const { turns, games, as, seat, fault, settled } = await watching('set');
    const [first] = await seat();
    await settled();
    const listener = vi.fn();
    games.subscribe(as(CAT), listener);
    fault.mockImplementation(outageOf('live'));
    await expect(turns.act(as(first), PASS)).rejects.toThrow('disk gone');
    expect(listener).not.toHaveBeenCalled();
  });

  test('is changed even if the index cannot be tidied afterwards', async () => {
    const { lobbies, as, fault } = await watching('delete');
    const { lobby } = await lobbies.create(as(ANN), { guests: [BOB.id] });
    fault.mockImplementation(outageOf('members'));
    expect((await lobbies.leave(as(BOB), lobby.id)).lobby.invited).toEqual([]);
  });

  test('leaves the index with its players, and with its deletion', async () => {
    const services = await startServices();
    const { lobbies, waiting, collections, as, view, channel, settled } = services;
    const { lobby } = await lobbies.create(as(ANN), {});
    await lobbies.join(as(BOB), lobby.id);
    await lobbies.leave(as(BOB), lobby.id);
    expect(await keysIn(services, 'members')).toEqual(['10/1']);
    await lobbies.start(as(ANN), lobby.id);
    await waiting.voteToAbandon(as(ANN), (await view(ANN)).id);
    await lobbies.create(as(CAT), {});
    await settled();
    await collections.removeChannel(channel);
    expect(await keysIn(services, 'members')).toEqual([]);
  });

  test('that cannot be read is tried ever more slowly, until the bot stops', async () => {
    const { seat, jobs, fault, errors, time, settled } = await watching('get', { faulty: true });
    await seat();
    await settled();
    fault.mockImplementation(outageOf('live'));
    await expect(jobs.resume()).rejects.toThrow('Could not resume 1');
    await settled();
    await time.pass(MINUTE, settled);
    expect(errors).toHaveLength(8);
    jobs.stop();
    await time.pass(60 * MINUTE, settled);
    expect(errors).toHaveLength(8);
    await expect(jobs.resume()).rejects.toThrow('stopped');
  });

  test('is not posted once the bot has stopped, and no timer acts while the bot is down', async () => {
    const { turns, jobs, as, seat, view, publisher, time, settled } = await startServices({ resumes: false });
    const [first] = await seat({ minutes: 1 });
    await time.pass(MINUTE, settled);
    expect((await view(ANN)).events).toHaveLength(1);
    await settled();
    jobs.stop();
    const show = vi.spyOn(publisher, 'post');
    await turns.act(as(first), PASS);
    await settled();
    expect(show).not.toHaveBeenCalled();
  });

  test('keeps only the latest offers of a thread', async () => {
    const { lobbies, as, seat, tables, channel } = await startServices();
    await seat();
    for (let offer = 0; offer < 25; offer++) await lobbies.requestThread(as(CAT), {}, `offer${offer}`);
    expect((await tables.find(channel)).offersTaken).toHaveLength(20);
  });
});

test('only the latest request ids are kept', () => {
  const requests = new RecentRequests();
  for (let id = 0; id <= 10_000; id++) requests.isRepeat(`${id}`);
  expect([requests.isRepeat('1'), requests.isRepeat('0')]).toEqual([true, false]);
});

test('a member’s games are listed last begun first, and never one that they are not in', async () => {
  const { lobbies, as, tables, store, time } = await startServices();
  const start = async (user, channelId) => {
    time.skip(MINUTE);
    const { game } = await lobbies.create(as(user, { channel: { guildId: '10', channelId } }), {
      players: 1,
    });
    return { id: game.id, channelId, at: time.now() };
  };
  const [first, second, others] = [await start(ANN, '1'), await start(ANN, '2'), await start(BOB, '3')];
  await store.namespace('members').set('10/1', { entries: [first, others, second] });
  expect((await tables.gamesOf({ guildId: '10', userId: ANN.id })).map(({ game }) => game.id)).toEqual([
    second.id,
    first.id,
  ]);
});
