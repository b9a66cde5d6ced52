import { setImmediate } from 'node:timers/promises';
import Keyv from 'keyv';
import { expect, test, vi } from 'vitest';
import { MINUTE } from '../../../src/core/rules/durations.js';
import { holdNext, withFault } from '../../support/faults.js';
import { ANN, BOB, CAT, passOut, startServices } from '../../support/service.js';

const PASS = { type: 'pass' };
const MODERATOR = { isModerator: true };

/** A game that is one pass from its end, which `finish` makes. */
async function nearlyOver(options?) {
  const services = await startServices(options);
  const { games, as, seat, settled } = services;
  const players = await seat();
  for (const turn of [0, 1, 0, 1, 0]) await games.act(as(players[turn]), PASS);
  await settled();
  return { ...services, finish: () => games.act(as(players[1]), PASS) };
}

/** A store whose next call of `method` in one namespace can be held up. */
function holdable(method) {
  const gates = {};
  const store = withFault(storeOn(new Keyv()), method, async (name) => gates[name]?.pass());
  return { store, hold: (name) => holdNext((gates[name] = { pass() {} }), 'pass') };
}

/** Lets whatever is not waiting for something run to its end. */
async function idle() {
  for (let turn = 0; turn < 100; turn++) await setImmediate();
}

test.each([
  ['recordPost', ({ tables }, table) => tables.recordPost(table, table.posted)],
  ['count', ({ tables, channel }) => tables.count(channel)],
  ['retire', ({ tables, channel }, table) => tables.retire(channel, table.game.id)],
  ['rewrite', ({ tables, channel }) => tables.rewrite(channel, () => undefined)],
  ['discard', ({ tables, channel }) => tables.discard(channel)],
])('%s waits for a change under way', async (_, operation) => {
  const { store, hold } = holdable('set');
  const services = await nearlyOver({ store });
  services.scheduler.stop();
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
  const { games, as, tables, scheduler } = await startServices();
  scheduler.stop();
  const lastMoves = [];
  for (const channelId of ['1', '2', '3', '4']) {
    const at = (user) => as(user, { channel: { guildId: '10', channelId } });
    const { lobby } = await games.create(at(ANN), { players: 2 });
    const { players } = (await games.join(at(BOB), lobby.id)).game;
    for (const turn of [0, 1, 0, 1, 0]) await games.act(at(players[turn]), PASS);
    lastMoves.push(at(players[1]));
  }
  for (const caller of lastMoves) await games.act(caller, PASS);
  await Promise.all(lastMoves.map(({ channel }) => tables.count(channel)));
  expect(await games.stats(as(ANN), ANN.id)).toMatchObject({ games: 4 });
});

test('expiry keeps an index entry whose table is about to be stored', async () => {
  const { store, hold } = holdable('set');
  const { games, as, tables, retention } = await startServices({ store });
  const write = hold('live');
  const creating = games.create(as(ANN), { players: 1 });
  await write.reached;
  await retention.expire();
  write.release();
  await creating;
  expect(await tables.gamesOf('10', ANN.id)).toHaveLength(1);
});

test('a /forget that is asked again as the first finishes is carried out again', async () => {
  const { store, hold } = holdable('delete');
  const { games, as, tables, channel, settled } = await startServices({ store });
  const deletion = hold('tombstones');
  const first = games.forget(as(BOB));
  await deletion.reached;
  await games.create(as(BOB), { players: 1 });
  const second = games.forget(as(BOB));
  await idle();
  deletion.release();
  await Promise.all([first, second]);
  await settled();
  expect(JSON.stringify(await tables.latest(channel))).not.toContain('Bob');
});

test('a /forget that two runs take up at once spares a game begun after its answer', async () => {
  const { games, as, view, access, userDeletion, store } = await startServices();
  await store.namespace('tombstones').set('1/0/2', { version: 1 });
  const erasing = holdNext(access, 'revoke');
  const periodic = userDeletion.apply();
  await erasing.reached;
  const playing = games.forget(as(BOB)).then(() => games.create(as(BOB), { players: 1 }));
  await idle();
  erasing.release();
  await Promise.all([periodic, playing]);
  expect((await view(BOB)).players).toEqual([BOB]);
});

test('a turn times out before a /forget that comes after its deadline', async () => {
  const { games, as, seat, view, time, settled } = await startServices();
  const [, second] = await seat({ minutes: 1 });
  time.skip(MINUTE);
  await games.forget(as(second));
  await settled();
  expect((await view(CAT)).events.map(({ type }) => type)).toEqual(['start', 'pass', 'resign', 'end']);
});

test('two who join at once are both seated, and the lobby is posted once for each change at most', async () => {
  const { games, as, announcer, publisher, channel, settled } = await startServices();
  const show = vi.spyOn(publisher, 'show');
  const { lobby } = await games.create(as(ANN), {});
  await Promise.all([games.join(as(BOB), lobby.id), games.join(as(CAT), lobby.id)]);
  await Promise.all([announcer.catchUp(channel), announcer.catchUp(channel), settled()]);
  expect((await games.view(as(ANN))).lobby.players).toEqual([ANN, BOB, CAT]);
  const shown = show.mock.calls.map(([table]) => table.lobby.changes);
  expect(shown).toEqual([...new Set(shown)]);
});

test('a move made while the board is being posted is kept, and gets the next board', async () => {
  const { games, as, seat, publisher, tables, channel, settled } = await startServices();
  const [first, second] = await seat();
  await settled();
  const post = holdNext(publisher, 'show');
  await games.act(as(first), PASS);
  await post.reached;
  await games.act(as(second), PASS);
  post.release();
  await settled();
  const { game, posted } = await tables.find(channel);
  expect([game.log.length, posted.progress]).toEqual([3, 3]);
});

test('a post that was on its way does not bring back the name of someone forgotten', async () => {
  const { games, as, publisher, tables, channel, finish, settled } = await nearlyOver();
  const post = holdNext(publisher, 'show');
  await finish();
  await post.reached;
  await games.forget(as(BOB));
  post.release();
  await settled();
  expect(JSON.stringify(await tables.finished(channel))).not.toContain('Bob');
});

test('a result counts though its channel is deleted while the last board is on its way', async () => {
  const { games, as, publisher, tables, store, channel, finish, settled } = await nearlyOver();
  const post = holdNext(publisher, 'show');
  await finish();
  await post.reached;
  await tables.discard(channel);
  post.release();
  await settled();
  expect(await games.stats(as(ANN), ANN.id)).toMatchObject({ games: 1 });
  expect((await store.namespace('statistics').get('10/1')).counted).toEqual([]);
  expect(await tables.latest(channel)).toBeUndefined();
});

test('a result that could not be posted is posted before the next game replaces it', async () => {
  const { games, as, publisher, finish, settled } = await nearlyOver({ faulty: true });
  const show = vi.spyOn(publisher, 'show').mockRejectedValueOnce(new CannotPostError());
  await finish();
  await settled();
  await games.create(as(CAT), {});
  await settled();
  expect(show.mock.calls.map(([{ game }]) => (game ? 'result' : 'lobby'))).toEqual([
    'result',
    'result',
    'lobby',
  ]);
});

test('a game that ends just as the next is opened is archived, and the next is not', async () => {
  const { games, as, publisher, tables, channel, finish, settled } = await nearlyOver();
  const change = holdNext(tables, 'change');
  const opening = games.create(as(CAT), { players: 1 });
  await change.reached;
  const post = holdNext(publisher, 'show');
  const { seen } = await finish();
  await post.reached;
  change.release();
  const { game } = await opening;
  post.release();
  await settled();
  expect((await tables.find(channel))?.game.id).toBe(game.id);
  expect((await tables.finished(channel))?.game.id).toBe(seen.id);
  expect(await games.stats(as(ANN), ANN.id)).toMatchObject({ games: 1 });
});

test('a move that waited while its position changed is not made in the new one', async () => {
  const { games, as, tables, view } = await startServices();
  await games.create(as(ANN), { players: 1 });
  const change = holdNext(tables, 'change');
  const late = games.act(as(ANN), PASS);
  await change.reached;
  await games.act(as(ANN), PASS);
  change.release();
  expect([(await late).refused, (await view(ANN)).turn]).toEqual(['stale', 1]);
});

test('nothing meant for one game or lobby acts on the next', async () => {
  const { games, as, tables, view } = await startServices();
  const { game } = await games.create(as(ANN), { players: 1 });
  const change = holdNext(tables, 'change');
  const late = games.resign(as(ANN), game.id);
  await change.reached;
  await games.voteToAbandon(as(CAT, MODERATOR));
  const { lobby } = await games.create(as(ANN), {});
  await games.voteToAbandon(as(CAT, MODERATOR));
  const next = (await games.create(as(ANN), {})).lobby;
  expect((await games.join(as(BOB), lobby.id)).refused).toBe('lobby-gone');
  await games.start(as(ANN), next.id);
  change.release();
  const answers = [late, games.resign(as(ANN), game.id), games.voteToAbandon(as(ANN), game.id)];
  expect((await Promise.all(answers)).map(({ refused }) => refused)).toEqual(['stale', 'stale', 'stale']);
  expect((await view(ANN)).ending).toBeUndefined();
});

test('a closed lobby cannot be joined before it is deleted', async () => {
  const { games, as, scheduler } = await startServices();
  scheduler.stop();
  const { lobby } = await games.create(as(ANN), {});
  await games.leave(as(ANN), lobby.id);
  expect((await games.join(as(BOB), lobby.id)).refused).toBe('lobby-gone');
});

test('an old rematch button does not reach a later game', async () => {
  const services = await startServices();
  const { games, as, view } = services;
  await passOut(services);
  const { id } = await view(ANN);
  await passOut(services);
  expect((await games.rematch(as(ANN), id)).refused).toBe('game-over');
});

/** A game against the computer, in which Ann's pass has set it thinking until `answer` is called. */
async function computerThinks(options?) {
  const services = await startServices(options);
  const { games, as, engines, settled } = services;
  const choose = vi.spyOn(engines, 'choose').mockResolvedValue(PASS);
  const { game } = await games.create(as(ANN), { computer: 'casual' });
  await settled();
  let answer;
  choose.mockClear().mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
  const moved = games.act(as(ANN), PASS, { awaitReply: true });
  await vi.waitUntil(() => choose.mock.calls.length > 0, { interval: 1 });
  return { ...services, game, choose, answer, moved };
}

test('the computer thinks about a turn once, and is shown its own rack alone', async () => {
  const { games, as, tables, channel, choose, answer, settled } = await computerThinks();
  await games.arrangeRack(as(ANN));
  await setImmediate();
  const { racks, players } = (await tables.find(channel)).game;
  answer(PASS);
  await settled();
  expect(choose.mock.calls.map(([{ rack }]) => rack)).toEqual([
    racks[players.findIndex(({ level }) => level)],
  ]);
});

test('a board does not wait for a computer that thinks for long', async () => {
  const { tables, channel, answer } = await computerThinks();
  const unposted = async () => {
    const { game, posted } = await tables.find(channel);
    return game.log.length - posted.progress;
  };
  await expect.poll(unposted, { timeout: 10_000 }).toBe(0);
  answer(PASS);
});

test('a computer’s move for a game that has ended is dropped quietly', async () => {
  const { games, as, view, game, answer, settled } = await computerThinks();
  await games.resign(as(ANN), game.id);
  answer(PASS);
  await settled();
  expect((await view(ANN)).events.slice(-2).map(({ type }) => type)).toEqual(['resign', 'end']);
});

test('a computer’s move that the rules refuse is reported, and the move before it is confirmed', async () => {
  const { answer, choose, moved, errors, settled } = await computerThinks({ faulty: true });
  const illegal = { type: 'exchange', tiles: 'ZZ' };
  choose.mockResolvedValueOnce(illegal);
  answer(illegal);
  expect((await moved).seen.events.at(-1).type).toBe('pass');
  await settled();
  expect(errors.join()).toContain("computer's move was refused");
});
