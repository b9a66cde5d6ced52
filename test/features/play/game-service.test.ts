import { describe, expect, test } from 'vitest';
import { makeMove } from '../../../src/core/notation/move.js';
import { parseGcg } from '../../../src/core/notation/parse-gcg.js';
import { rescore } from '../../../src/core/notation/rescore.js';
import { DAY, MINUTE } from '../../../src/core/rules/durations.js';
import { positionIdOf } from '../../../src/core/rules/view.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { anyPlay } from '../../support/positions.js';
import { ANN, BOB, CAT, startServices } from '../../support/service.js';

const PASS = { type: 'pass' };
const refusalOf = async (result) => (await result)?.refused;

test('a whole game, from its lobby to its review and a rematch', async () => {
  const { turns, lobbies, history, stats, reviews, as, view, seat, settled } = await startServices();
  const players = await seat({ hints: true });
  let seen = await view(ANN);
  while (!seen.ending) {
    const mover = players[seen.toMove];
    const { candidates } = await turns.hint(as(mover));
    const action = candidates[0]?.action ?? PASS;
    ({ view: seen } = await (action.type === 'play'
      ? turns.play(as(mover), { word: makeMove(ENGLISH_TILES, seen.board, action.placement) })
      : turns.act(as(mover), action)));
  }
  await settled();

  expect(Math.min(...seen.scores)).toBeGreaterThan(200);
  expect(rescore(parseGcg((await history.history(as(CAT))).gcg))).toMatchObject({
    totals: seen.scores,
    mismatches: [],
  });
  expect((await reviews.open(as(CAT))).turns.length).toBeGreaterThan(10);
  expect(await stats.career(as(CAT), ANN.id)).toMatchObject({ games: { allTime: { games: 1 } } });
  expect(await refusalOf(lobbies.rematch(as(CAT), seen.id))).toBe('not-playing');
  expect((await lobbies.rematch(as(BOB), seen.id)).lobby).toMatchObject({
    players: [BOB],
    invited: [ANN.id],
  });
  expect((await lobbies.rematch(as(ANN), seen.id)).game.settings).toEqual(seen.settings);
});

test('a subscriber gets each change with its own rack and no other, until it stops', async () => {
  const { turns, games, as, view, seat } = await startServices();
  const [first, second] = await seat();
  const heard = [second, CAT].map((user) => {
    const racks = [];
    return { racks, stop: games.subscribe(as(user), ({ game }) => racks.push([game.turn, game.rack])) };
  });
  await turns.act(as(first), PASS);
  for (const { stop } of heard) stop();
  await turns.act(as(second), PASS);
  expect(heard.map(({ racks }) => racks.at(-1))).toEqual([
    [1, (await view(second)).rack],
    [1, ''],
  ]);
});

describe('it refuses', () => {
  test('any move from a seat that is away', async () => {
    const { turns, waiting, as, view, seat, time } = await startServices();
    const [idle, other] = await seat({ hints: true });
    const positionId = positionIdOf(await view(other));
    expect(await refusalOf(waiting.markAway(as(other), positionId, 'pass'))).toBe('too-soon');
    time.skip(DAY);
    await waiting.markAway(as(other), positionId, 'pass');
    await expect.poll(async () => (await view(other)).toMove).toBe(1);
    for (const attempt of [
      turns.act(as(idle), PASS),
      turns.hint(as(idle)),
      turns.play(as(idle), { word: '8H AT' }),
    ])
      expect(await refusalOf(attempt)).toBe('away');
  });

  test.each([
    [{ hints: true }, 1, 'not-your-turn'],
    [{}, 0, 'no-hints'],
    [{ rules: 'double' }, 0, 'no-hints'],
  ])('a hint, with %o, to seat %i', async (options, asker, refused) => {
    const { turns, as, seat } = await startServices();
    expect(await refusalOf(turns.hint(as((await seat(options))[asker])))).toBe(refused);
  });

  test('to tell a word from a phony during a tournament', async () => {
    const { words, games, reviews, as, seat } = await startServices();
    expect((await words.score(as(CAT), 'zeub', {})).missingFrom).toBeDefined();
    await seat({ rules: 'five-point' });
    expect(await refusalOf(words.check(as(CAT), 'zebu'))).toBe('no-lookups');
    expect(await refusalOf(games.definePlays(as(CAT), 0))).toBe('no-lookups');
    expect(await refusalOf(reviews.open(as(CAT)))).toBe('no-lookups');
    expect((await words.score(as(CAT), 'zeub', {})).missingFrom).toBeUndefined();
  });

  test.each([
    [{ timer: 'off', minutes: 5 }, 'minutes-without-timer'],
    [{ rules: 'double', hints: true }, 'tournament-hints'],
    [{ rules: 'double', players: 3 }, 'needs-two'],
    [{ players: 1, guests: ['2'] }, 'too-few-seats'],
  ])('the options %o, in a channel or for a thread', async (options, refused) => {
    const { lobbies, as } = await startServices();
    expect(await refusalOf(lobbies.create(as(ANN), options))).toBe(refused);
    expect(await refusalOf(lobbies.requestThread(as(ANN), options))).toBe(refused);
  });

  test('to let a guest add a computer, start or close the lobby', async () => {
    const { lobbies, as } = await startServices();
    const { id } = (await lobbies.create(as(ANN), {})).lobby;
    await lobbies.join(as(BOB), id);
    for (const attempt of [
      lobbies.addComputer(as(BOB), id, 'casual'),
      lobbies.start(as(BOB), id),
      lobbies.close(as(BOB), id),
    ])
      expect(await refusalOf(attempt)).toBe('not-host');
    expect((await lobbies.close(as(CAT, { isModerator: true }), id)).lobby.players).toEqual([]);
  });

  test('a nudge from an onlooker, on one’s own turn, or too soon', async () => {
    const { waiting, as, view, seat, time } = await startServices();
    const [mover, other] = await seat();
    const positionId = positionIdOf(await view(CAT));
    const nudge = (user) => refusalOf(waiting.nudge(as(user), positionId));
    expect([await nudge(CAT), await nudge(mover), await nudge(other)]).toEqual([
      'not-playing',
      'own-turn',
      'too-soon',
    ]);
    time.skip(10 * MINUTE);
    expect([await nudge(other), await nudge(other)]).toEqual([undefined, 'too-soon']);
  });

  test('to play a plan unchecked once the game has moved on', async () => {
    const { turns, as, view, seat } = await startServices();
    const [first, second] = await seat();
    const before = await view(second);
    const [plan, options] = [anyPlay(before), { positionId: positionIdOf(before) }];
    expect(await refusalOf(turns.confirm(as(second), plan, options))).toBe('not-your-turn');
    await turns.act(as(first), PASS);
    expect((await turns.confirm(as(second), plan, options)).proposal.kind).toBe('still-fits');
    expect(await refusalOf(turns.act(as(second), PASS, options))).toBe('stale');
    await turns.act(as(second), { type: 'play', placement: plan });
    expect(await refusalOf(turns.confirm(as(second), plan, options))).toBe('no-longer-fits');
  });

  test('to read H8 as across under challenge rules', async () => {
    const { turns, as, view, seat } = await startServices();
    const [first] = await seat({ rules: 'double' });
    const letters = (await view(first)).rack.replaceAll('?', '').slice(0, 2);
    expect(await refusalOf(turns.play(as(first), { word: `G8 ${letters}` }))).toBe('off-centre');
  });

  test('the record and the review of a game that is not over', async () => {
    const { history, reviews, as, seat } = await startServices();
    await seat();
    expect(await history.history(as(ANN))).toMatchObject({ game: { rack: '' }, gcg: undefined });
    expect(await refusalOf(reviews.open(as(ANN)))).toBe('nothing-finished');
  });

  test('a new game in a channel that is in use', async () => {
    const { lobbies, as } = await startServices();
    const { id } = (await lobbies.create(as(ANN), {})).lobby;
    expect(await refusalOf(lobbies.create(as(CAT), {}))).toBe('lobby-open');
    await lobbies.start(as(ANN), id);
    expect(await refusalOf(lobbies.create(as(CAT), {}))).toBe('game-running');
  });

  test('to end a game on a moderator’s press of Agree, which is only a vote', async () => {
    const { waiting, as, view, seat } = await startServices();
    await seat();
    const { id } = await view(CAT);
    expect(
      await refusalOf(waiting.voteToAbandon(as(CAT, { isModerator: true }), id, { onlyAsVote: true })),
    ).toBe('not-yours-to-end');
  });

  test('a rack to a player who has resigned', async () => {
    const { turns, lobbies, as } = await startServices();
    const { id } = (await lobbies.create(as(ANN), { players: 3 })).lobby;
    await lobbies.join(as(BOB), id);
    const { game } = await lobbies.join(as(CAT), id);
    await turns.resign(as(BOB), game.id);
    expect(await refusalOf(turns.rack(as(BOB)))).toBe('resigned');
  });

  test('a request that arrives twice', async () => {
    const { lobbies, as } = await startServices();
    const { id } = (await lobbies.create(as(ANN), {})).lobby;
    const request = as(ANN);
    await lobbies.addComputer(request, id, 'casual');
    expect(await refusalOf(lobbies.addComputer(request, id, 'casual'))).toBe('stale');
  });

  test('a flood from one user, and from nobody else', async () => {
    const { turns, games, as } = await startServices();
    const answers = await Promise.all(Array.from({ length: 151 }, () => refusalOf(turns.act(as(ANN), PASS))));
    expect(answers.slice(-2)).toEqual(['no-game', 'flooding']);
    expect(await refusalOf(games.view(as(BOB)))).toBe('no-game');
  });
});
