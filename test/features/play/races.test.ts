import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../../src/core/rules/durations.js';
import { BlockedError } from '../../../src/platform/jobs/job.js';
import { holdNext, idle, withFault } from '../../support/faults.js';
import { ANN, BOB, CAT, makeItCount, memoryStore, passOut, startServices } from '../../support/service.js';

const PASS = { type: 'pass' };
const MODERATOR = { isModerator: true };

/** A game that is one pass from its end, which `finish` makes. */
async function nearlyOver(options?) {
  const services = await startServices(options);
  const { turns, as, seat, settled } = services;
  const players = await seat();
  await makeItCount(services, players);
  for (const turn of [0, 1, 0, 1, 0]) await turns.act(as(players[turn]), PASS);
  await settled();
  return { ...services, finish: () => turns.act(as(players[1]), PASS) };
}

/** A store whose next call of `method` in one namespace can be held up. */
function holdable(method) {
  const gates = {};
  const store = withFault(memoryStore(), method, async (name) => gates[name]?.pass());
  return { store, hold: (name) => holdNext((gates[name] = { pass() {} }), 'pass') };
}

test.each([
  ['recordPost', ({ tables }, table) => tables.recordPost(table, table.posted)],
  ['reportIfFinished', ({ tables, channel }) => tables.reportIfFinished(channel)],
  ['retire', ({ tables }, table) => tables.retire(table)],
  ['removeChannel', ({ collections, channel }) => collections.removeChannel(channel)],
])('%s waits for a change under way', async (_, operation) => {
  const { store, hold } = holdable('set');
  const services = await nearlyOver({ store });
  services.jobs.stop();
  const table = await services.tables.find(services.channel);
  const write = hold('live');
  const finishing = services.finish();
  await write.reached;
  const later = operation(services, table);
  expect(await Promise.race([later.then(() => 'done'), idle().then(() => 'waiting')])).toBe('waiting');
  write.release();
  await Promise.all([finishing, later]);
});

test('games of the same players that end together all count', async () => {
  const { turns, lobbies, games, stats, jobs, as, tables } = await startServices();
  jobs.stop();
  const lastMoves = [];
  for (const channelId of ['1', '2', '3', '4']) {
    const at = (user) => as(user, { channel: { guildId: '10', channelId } });
    const { lobby } = await lobbies.create(at(ANN), { players: 2 });
    const { players } = (await lobbies.join(at(BOB), lobby.id)).game;
    await makeItCount({ turns, as: at, view: async (user) => (await games.view(at(user))).game }, players);
    for (const turn of [0, 1, 0, 1, 0]) await turns.act(at(players[turn]), PASS);
    lastMoves.push(at(players[1]));
  }
  for (const caller of lastMoves) await turns.act(caller, PASS);
  await Promise.all(lastMoves.map(({ channel }) => tables.reportIfFinished(channel)));
  expect((await stats.career(as(ANN), ANN.id)).games.allTime.games).toBe(4);
});

test('expiry keeps an index entry whose table is about to be stored', async () => {
  const { store, hold } = holdable('set');
  const { lobbies, collections, as, tables } = await startServices({ store });
  const write = hold('live');
  const creating = lobbies.create(as(ANN), { players: 1 });
  await write.reached;
  await collections.expire();
  write.release();
  await creating;
  expect(await tables.gamesOf({ guildId: '10', userId: ANN.id })).toHaveLength(1);
});

test('a /forget that is asked again as the first finishes is carried out again', async () => {
  const { store, hold } = holdable('delete');
  const { lobbies, privacy, as, tables, channel, settled } = await startServices({ store });
  const deletion = hold('tombstones');
  const first = privacy.forget(as(BOB));
  await deletion.reached;
  await lobbies.create(as(BOB), { players: 1 });
  const second = privacy.forget(as(BOB));
  await idle();
  deletion.release();
  await Promise.all([first, second]);
  await settled();
  expect(JSON.stringify(await tables.latest(channel))).not.toContain('Bob');
});

test('a /forget that two runs take up at once spares a game begun after its answer', async () => {
  const { lobbies, privacy, jobs, as, view, access, store } = await startServices();
  await store.namespace('tombstones').set('1/0/2', {});
  const erasing = holdNext(access, 'revoke');
  const periodic = jobs.resume();
  await erasing.reached;
  const playing = privacy.forget(as(BOB)).then(() => lobbies.create(as(BOB), { players: 1 }));
  await idle();
  erasing.release();
  await Promise.all([periodic, playing]);
  expect((await view(BOB)).players).toEqual([BOB]);
});

test('a turn times out before a /forget that comes after its deadline', async () => {
  const { privacy, as, seat, view, time, settled } = await startServices();
  const [, second] = await seat({ minutes: 1 });
  time.skip(MINUTE);
  await privacy.forget(as(second));
  await settled();
  expect((await view(CAT)).events.map(({ type }) => type)).toEqual(['start', 'pass', 'resign', 'end']);
});

test('two who join at once are both seated, and the lobby is posted once for each change at most', async () => {
  const { lobbies, jobs, games, as, publisher, settled } = await startServices();
  const show = vi.spyOn(publisher, 'post');
  const { lobby } = await lobbies.create(as(ANN), {});
  await Promise.all([lobbies.join(as(BOB), lobby.id), lobbies.join(as(CAT), lobby.id)]);
  await Promise.all([jobs.resume(), jobs.resume(), settled()]);
  await settled();
  expect((await games.view(as(ANN))).lobby.players).toEqual([ANN, BOB, CAT]);
  const shown = show.mock.calls.map((call) => call[3].subject.join());
  expect(shown).toEqual([...new Set(shown)]);
});

test('a move made while the board is being posted is kept, and gets the next board', async () => {
  const { turns, as, seat, publisher, tables, channel, settled } = await startServices();
  const [first, second] = await seat();
  await settled();
  const post = holdNext(publisher, 'post');
  await turns.act(as(first), PASS);
  await post.reached;
  await turns.act(as(second), PASS);
  post.release();
  await settled();
  const { game, posted } = await tables.find(channel);
  expect([game.log.length, posted.progress]).toEqual([3, 3]);
});

test('a post that was on its way does not bring back the name of someone forgotten', async () => {
  const { privacy, as, publisher, tables, channel, finish, settled } = await nearlyOver();
  const post = holdNext(publisher, 'post');
  await finish();
  await post.reached;
  await privacy.forget(as(BOB));
  post.release();
  await settled();
  expect(JSON.stringify(await tables.finished(channel))).not.toContain('Bob');
});

test('a result counts though its channel is deleted while the last board is on its way', async () => {
  const { stats, collections, as, publisher, tables, channel, finish, settled } = await nearlyOver();
  const post = holdNext(publisher, 'post');
  await finish();
  await post.reached;
  await collections.removeChannel(channel);
  post.release();
  await settled();
  expect((await stats.career(as(ANN), ANN.id)).games.allTime.games).toBe(1);
  expect(await tables.latest(channel)).toBeUndefined();
});

test('a result that could not be posted is posted before the next game replaces it', async () => {
  const { lobbies, as, publisher, finish, settled } = await nearlyOver({ faulty: true });
  const show = vi.spyOn(publisher, 'post').mockRejectedValueOnce(new BlockedError());
  await finish();
  await settled();
  await lobbies.create(as(CAT), {});
  await settled();
  expect(show.mock.calls.map(([, , { content }]) => (content.includes('Cat') ? 'lobby' : 'result'))).toEqual([
    'result',
    'result',
    'lobby',
  ]);
});

test('a game that ends just as the next is opened is archived, and the next is not', async () => {
  const { lobbies, stats, as, publisher, tables, channel, finish, settled } = await nearlyOver();
  const change = holdNext(tables, 'change');
  const opening = lobbies.create(as(CAT), { players: 1 });
  await change.reached;
  const post = holdNext(publisher, 'post');
  const { view: seen } = await finish();
  await post.reached;
  change.release();
  const { game } = await opening;
  post.release();
  await settled();
  expect((await tables.find(channel))?.game.id).toBe(game.id);
  expect((await tables.finished(channel))?.game.id).toBe(seen.id);
  expect((await stats.career(as(ANN), ANN.id)).games.allTime.games).toBe(1);
});

test('a move that waited while its position changed is not made in the new one', async () => {
  const { turns, lobbies, as, tables, view } = await startServices();
  await lobbies.create(as(ANN), { players: 1 });
  const change = holdNext(tables, 'change');
  const late = turns.act(as(ANN), PASS);
  await change.reached;
  await turns.act(as(ANN), PASS);
  change.release();
  expect([(await late).refused, (await view(ANN)).turn]).toEqual(['stale', 1]);
});

test('nothing meant for one game or lobby acts on the next', async () => {
  const { turns, lobbies, waiting, as, tables, view } = await startServices();
  const { game } = await lobbies.create(as(ANN), { players: 1 });
  const change = holdNext(tables, 'change');
  const late = turns.resign(as(ANN), game.id);
  await change.reached;
  await waiting.voteToAbandon(as(CAT, MODERATOR), game.id);
  const { lobby } = await lobbies.create(as(ANN), {});
  await lobbies.close(as(CAT, MODERATOR), lobby.id);
  const next = (await lobbies.create(as(ANN), {})).lobby;
  expect((await lobbies.join(as(BOB), lobby.id)).refused).toBe('lobby-gone');
  await lobbies.start(as(ANN), next.id);
  change.release();
  const answers = [late, turns.resign(as(ANN), game.id), waiting.voteToAbandon(as(ANN), game.id)];
  expect((await Promise.all(answers)).map(({ refused }) => refused)).toEqual(['stale', 'stale', 'stale']);
  expect((await view(ANN)).ending).toBeUndefined();
});

test('a closed lobby cannot be joined before it is deleted', async () => {
  const { lobbies, jobs, as } = await startServices();
  jobs.stop();
  const { lobby } = await lobbies.create(as(ANN), {});
  await lobbies.leave(as(ANN), lobby.id);
  expect((await lobbies.join(as(BOB), lobby.id)).refused).toBe('lobby-gone');
});

test('an old rematch button does not reach a later game', async () => {
  const services = await startServices();
  const { lobbies, as, view } = services;
  await passOut(services);
  const { id } = await view(ANN);
  services.time.skip(MINUTE);
  await passOut(services);
  expect((await lobbies.rematch(as(ANN), id)).refused).toBe('game-over');
});

/** A game against the computer, in which Ann's pass has set it thinking until `answer` is called. */
async function computerThinks(options?) {
  const services = await startServices(options);
  const { turns, lobbies, as, engines, settled } = services;
  const choose = vi.spyOn(engines, 'choose').mockResolvedValue(PASS);
  const { game } = await lobbies.create(as(ANN), { computer: 'casual' });
  await settled();
  let answer;
  choose.mockClear().mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
  const moved = turns.act(as(ANN), PASS, { awaitReply: true });
  await vi.waitUntil(() => choose.mock.calls.length > 0, { interval: 1 });
  return { ...services, game, choose, answer, moved };
}

test('the computer thinks about a turn once, and is shown its own rack alone', async () => {
  const { turns, as, tables, channel, choose, answer, settled } = await computerThinks();
  await turns.arrangeRack(as(ANN));
  await setImmediate();
  const { racks, players } = (await tables.find(channel)).game;
  answer(PASS);
  await settled();
  expect(choose.mock.calls.map(([{ rack }]) => rack)).toEqual([
    racks[players.findIndex(({ level }) => level)],
  ]);
});

test('a board does not wait for a computer that thinks for long', async () => {
  const { tables, channel, answer, time } = await computerThinks();
  await time.pass(SECOND, idle);
  const unposted = async () => {
    const { game, posted } = await tables.find(channel);
    return game.log.length - posted.progress;
  };
  await expect.poll(unposted, { timeout: 10_000 }).toBe(0);
  answer(PASS);
});

test('a computer’s move for a game that has ended is dropped quietly', async () => {
  const { turns, as, view, game, answer, settled } = await computerThinks();
  await turns.resign(as(ANN), game.id);
  answer(PASS);
  await settled();
  expect((await view(ANN)).events.slice(-2).map(({ type }) => type)).toEqual(['resign', 'end']);
});

test('a computer’s move that the rules refuse is reported, and the move before it is confirmed', async () => {
  const { answer, choose, moved, errors, settled } = await computerThinks({ faulty: true });
  const illegal = { type: 'exchange', tiles: 'ZZ' };
  choose.mockResolvedValueOnce(illegal);
  answer(illegal);
  expect((await moved).view.events.at(-1).type).toBe('pass');
  await settled();
  expect(errors.join()).toContain("computer's move was refused");
});
