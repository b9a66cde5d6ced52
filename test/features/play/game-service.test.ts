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
  const { games, reviews, as, view, seat, settled } = await startServices();
  const players = await seat({ hints: true });
  let seen = await view(ANN);
  while (!seen.ending) {
    const mover = players[seen.toMove];
    const { candidates } = await games.hint(as(mover));
    const action = candidates[0]?.action ?? PASS;
    ({ seen } = await (action.type === 'play'
      ? games.play(as(mover), { word: makeMove(ENGLISH_TILES, seen.board, action.placement) })
      : games.act(as(mover), action)));
  }
  await settled();

  expect(Math.min(...seen.scores)).toBeGreaterThan(200);
  expect(rescore(parseGcg((await games.history(as(CAT))).gcg))).toMatchObject({
    totals: seen.scores,
    mismatches: [],
  });
  expect((await reviews.open(as(CAT))).turns.length).toBeGreaterThan(10);
  expect(await games.stats(as(CAT), ANN.id)).toMatchObject({ games: 1 });
  expect(await refusalOf(games.rematch(as(CAT), seen.id))).toBe('not-playing');
  expect((await games.rematch(as(BOB), seen.id)).lobby).toMatchObject({ players: [BOB], invited: [ANN.id] });
  expect((await games.rematch(as(ANN), seen.id)).game.settings).toEqual(seen.settings);
});

test('a subscriber gets each change with its own rack and no other, until it stops', async () => {
  const { games, as, view, seat } = await startServices();
  const [first, second] = await seat();
  const heard = [second, CAT].map((user) => {
    const racks = [];
    return { racks, stop: games.subscribe(as(user), ({ game }) => racks.push([game.turn, game.rack])) };
  });
  await games.act(as(first), PASS);
  for (const { stop } of heard) stop();
  await games.act(as(second), PASS);
  expect(heard.map(({ racks }) => racks.at(-1))).toEqual([
    [1, (await view(second)).rack],
    [1, ''],
  ]);
});

describe('it refuses', () => {
  test('any move from a seat that is away', async () => {
    const { games, as, view, seat, time } = await startServices();
    const [idle, waiting] = await seat({ hints: true });
    const positionId = positionIdOf(await view(waiting));
    expect(await refusalOf(games.markAway(as(waiting), positionId, 'pass'))).toBe('too-soon');
    time.skip(DAY);
    await games.markAway(as(waiting), positionId, 'pass');
    await expect.poll(async () => (await view(waiting)).toMove).toBe(1);
    for (const attempt of [
      games.act(as(idle), PASS),
      games.hint(as(idle)),
      games.play(as(idle), { word: '8H AT' }),
    ])
      expect(await refusalOf(attempt)).toBe('away');
  });

  test.each([
    [{ hints: true }, 1, 'not-your-turn'],
    [{}, 0, 'no-hints'],
    [{ rules: 'double' }, 0, 'no-hints'],
  ])('a hint, with %o, to seat %i', async (options, asker, refused) => {
    const { games, as, seat } = await startServices();
    expect(await refusalOf(games.hint(as((await seat(options))[asker])))).toBe(refused);
  });

  test('to tell a word from a phony during a tournament', async () => {
    const { games, reviews, as, seat } = await startServices();
    expect((await games.score(as(CAT), 'zeub', {})).missingFrom).toBeDefined();
    await seat({ rules: 'five-point' });
    expect(await refusalOf(games.check(as(CAT), 'zebu'))).toBe('no-lookups');
    expect(await refusalOf(games.definePlays(as(CAT), 0))).toBe('no-lookups');
    expect(await refusalOf(reviews.open(as(CAT)))).toBe('no-lookups');
    expect((await games.score(as(CAT), 'zeub', {})).missingFrom).toBeUndefined();
  });

  test.each([
    [{ timer: 'off', minutes: 5 }, 'minutes-without-timer'],
    [{ rules: 'double', hints: true }, 'tournament-hints'],
    [{ rules: 'double', players: 3 }, 'needs-two'],
    [{ players: 1, guests: ['2'] }, 'too-few-seats'],
  ])('the options %o, in a channel or for a thread', async (options, refused) => {
    const { games, as } = await startServices();
    expect(await refusalOf(games.create(as(ANN), options))).toBe(refused);
    expect(await refusalOf(games.requestThread(as(ANN), options))).toBe(refused);
  });

  test('to let a guest add a computer, start or close the lobby', async () => {
    const { games, as } = await startServices();
    const { id } = (await games.create(as(ANN), {})).lobby;
    await games.join(as(BOB), id);
    for (const attempt of [
      games.addComputer(as(BOB), id, 'casual'),
      games.start(as(BOB), id),
      games.voteToAbandon(as(BOB)),
    ])
      expect(await refusalOf(attempt)).toBe('not-host');
    expect(await games.voteToAbandon(as(CAT, { isModerator: true }))).toEqual({ ended: 'lobby' });
  });

  test('a nudge from an onlooker, on one’s own turn, or too soon', async () => {
    const { games, as, view, seat, time } = await startServices();
    const [mover, waiting] = await seat();
    const positionId = positionIdOf(await view(CAT));
    const nudge = (user) => refusalOf(games.nudge(as(user), positionId));
    expect([await nudge(CAT), await nudge(mover), await nudge(waiting)]).toEqual([
      'not-playing',
      'own-turn',
      'too-soon',
    ]);
    time.skip(10 * MINUTE);
    expect([await nudge(waiting), await nudge(waiting)]).toEqual([undefined, 'too-soon']);
  });

  test('to play a plan unchecked once the game has moved on', async () => {
    const { games, as, view, seat } = await startServices();
    const [first, second] = await seat();
    const before = await view(second);
    const [plan, options] = [anyPlay(before), { positionId: positionIdOf(before) }];
    expect(await refusalOf(games.confirm(as(second), plan, options))).toBe('not-your-turn');
    await games.act(as(first), PASS);
    expect((await games.confirm(as(second), plan, options)).proposal.kind).toBe('still-fits');
    expect(await refusalOf(games.act(as(second), PASS, options))).toBe('stale');
    await games.act(as(second), { type: 'play', placement: plan });
    expect(await refusalOf(games.confirm(as(second), plan, options))).toBe('no-longer-fits');
  });

  test('to read H8 as across under tournament rules', async () => {
    const { games, as, view, seat } = await startServices();
    const [first] = await seat({ rules: 'double' });
    const letters = (await view(first)).rack.replaceAll('?', '').slice(0, 2);
    expect(await refusalOf(games.play(as(first), { word: `G8 ${letters}` }))).toBe('off-centre');
  });

  test('the record and the review of a game that is not over', async () => {
    const { games, reviews, as, seat } = await startServices();
    await seat();
    expect(await games.history(as(ANN))).toMatchObject({ game: { rack: '' }, gcg: undefined });
    expect(await refusalOf(reviews.open(as(ANN)))).toBe('nothing-finished');
  });

  test('a new game in a channel that is in use', async () => {
    const { games, as } = await startServices();
    const { id } = (await games.create(as(ANN), {})).lobby;
    expect(await refusalOf(games.create(as(CAT), {}))).toBe('lobby-open');
    await games.start(as(ANN), id);
    expect(await refusalOf(games.create(as(CAT), {}))).toBe('game-running');
  });

  test('to end a game on a moderator’s press of Agree, which is only a vote', async () => {
    const { games, as, view, seat } = await startServices();
    await seat();
    const { id } = await view(CAT);
    expect(await refusalOf(games.voteToAbandon(as(CAT, { isModerator: true }), id))).toBe('not-yours-to-end');
  });

  test('a rack to a player who has resigned', async () => {
    const { games, as } = await startServices();
    const { id } = (await games.create(as(ANN), { players: 3 })).lobby;
    await games.join(as(BOB), id);
    const { game } = await games.join(as(CAT), id);
    await games.resign(as(BOB), game.id);
    expect(await refusalOf(games.rack(as(BOB)))).toBe('resigned');
  });

  test('a request that arrives twice', async () => {
    const { games, as } = await startServices();
    const { id } = (await games.create(as(ANN), {})).lobby;
    const request = as(ANN);
    await games.addComputer(request, id, 'casual');
    expect(await refusalOf(games.addComputer(request, id, 'casual'))).toBe('stale');
  });

  test('a flood from one user, and from nobody else', async () => {
    const { games, as } = await startServices();
    const answers = await Promise.all(Array.from({ length: 151 }, () => refusalOf(games.act(as(ANN), PASS))));
    expect(answers.slice(-2)).toEqual(['no-game', 'flooding']);
    expect(await refusalOf(games.view(as(BOB)))).toBe('no-game');
  });
});
