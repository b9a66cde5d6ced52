import { once } from 'node:events';
import { expect, test } from 'vitest';
import { CENTRE } from '../../../src/core/rules/board.js';
import { DAY } from '../../../src/core/rules/durations.js';
import { positionIdOf } from '../../../src/core/rules/view.js';
import { rackIn } from '../../support/test-bot.js';
import { startWebBot } from '../../support/web.js';

const RACKS = ['ACEQRTZ', 'BDGIOSU'];

const act = (board, action, id?) =>
  board.call({ type: 'act', positionId: positionIdOf(board.game()), action }, id);
const opening = (letters) => ({ type: 'play', placement: { square: CENTRE, direction: 'across', letters } });

async function twoBoards(options?) {
  const bot = await startWebBot();
  const [ann, bob] = await bot.seat(RACKS, options);
  return { bot, ann, bob, anns: await bot.boardOf(ann), bobs: await bot.boardOf(bob) };
}

test('a board and slash commands play one game, and nobody is sent a rack but their own', async () => {
  const { bot, bob, anns, bobs } = await twoBoards();
  const onlooker = await bot.boardOf(bot.moderator);
  expect(anns.tables()[0].now).toBe(bot.time.now());

  expect(await act(anns, opening('CAT'))).toEqual({ type: 'reply', id: expect.any(String) });
  expect(anns.game().scores).toEqual([10, 0]);
  await bot.settled();
  expect(bot.board().content).toContain('CAT');
  await bot.send(bob, 'play', { word: '8H CATS' });
  for (const board of [anns, bobs, onlooker]) await board.until(() => board.game().scores[1] === 6);

  const { racks } = (await bot.stored()).table.game;
  const hasSeen = (board, seat) =>
    [RACKS[seat], racks[seat]].some((rack) => JSON.stringify(board.received).includes(`"${rack}"`));
  expect([anns, bobs, onlooker].map((board) => [hasSeen(board, 0), hasSeen(board, 1)])).toEqual([
    [true, false],
    [false, true],
    [false, false],
  ]);
  expect((await act(onlooker, { type: 'pass' })).refusal).toEqual({ refused: 'not-playing' });
});

test('a refusal comes as data, and changes nothing', async () => {
  const { anns, bobs } = await twoBoards();
  expect((await act(anns, opening('QZ'))).refusal).toMatchObject({ refused: 'not-words', words: ['QZ'] });
  expect((await act(anns, opening('DOG'))).refusal).toMatchObject({ refused: 'missing-tiles' });
  expect((await act(bobs, opening('DOG'))).refusal).toMatchObject({ refused: 'not-your-turn' });
  const stale = await anns.call({ type: 'act', positionId: `${anns.game().id}.9`, action: { type: 'pass' } });
  expect(stale.refusal).toMatchObject({ refused: 'stale' });
  expect(anns.tables()).toHaveLength(1);
});

test('letters that are no tiles are refused, even with a blank to stand for them', async () => {
  const bot = await startWebBot();
  const [ann] = await bot.seat(['ACERT??', 'BDGIOSU'], { rules: 'double' });
  const seatToken = await bot.seatFor(ann);
  for (const letters of ['CAé', 'CAß', 'CA字', 'CAÉ', 'CA𐐨']) {
    const board = await bot.open(seatToken);
    board.send({
      id: 'a',
      call: { type: 'act', positionId: positionIdOf(board.game()), action: opening(letters) },
    });
    await Promise.race([board.closed, once(board.socket, 'message')]);
    expect((await bot.view()).turn, letters).toBe(0);
  }
});

test('a rack keeps its order in Discord, and the other player hears nothing of that or of a hint', async () => {
  const { bot, ann, anns, bobs } = await twoBoards({ hints: true });
  await anns.call({ type: 'arrange', tiles: 'ZQTRECA' });
  expect(anns.game().rack).toBe('ZQTRECA');
  expect(rackIn(await bot.send(ann, 'rack'))).toBe('ZQTRECA');
  const { result } = await anns.call({ type: 'hint' });
  await bobs.call({ type: 'ping' });
  expect(bobs.tables()).toHaveLength(1);

  await act(anns, result.candidates[0].action);
  expect(anns.game().events.at(-1)).toMatchObject({ via: 'hint', score: result.candidates[0].score });
});

test('words are defined, but under challenge rules only once the game is over', async () => {
  const { anns, bobs } = await twoBoards({ rules: 'double' });
  await act(anns, opening('CAT'));
  await bobs.until(() => bobs.game().toMove === 1);
  await act(bobs, opening('...G'));
  expect((await bobs.call({ type: 'define', from: 0 })).refusal).toEqual({ refused: 'no-lookups' });
  await bobs.call({ type: 'resign', gameId: bobs.game().id });
  expect((await bobs.call({ type: 'define', from: 0 })).result).toMatchObject([{ word: 'CAT' }]);
  expect((await bobs.call({ type: 'define', from: 2 })).result).toEqual([]);
});

test('a player who was marked away comes back', async () => {
  const bot = await startWebBot();
  const [ann, bob] = await bot.seat(RACKS);
  await bot.wait(DAY);
  await bot.press(bob, await bot.press(bob, bot.board(), 'Nudge'), 'Skip their turns');
  const board = await bot.boardOf(ann);
  expect(board.game().away).toEqual(['pass', null]);
  await board.call({ type: 'come-back' });
  expect(board.game().away).toEqual([null, null]);
});

test('a rematch goes through its lobby, and the same boards show the new game', async () => {
  const { bot, bob, anns, bobs } = await twoBoards();
  const gameId = anns.game().id;
  await anns.call({ type: 'resign', gameId });
  await anns.call({ type: 'rematch', gameId });
  const { lobby } = await bobs.until(() => bobs.table().lobby && bobs.table());
  expect(lobby.invited).toEqual([bob.id]);
  await bobs.call({ type: 'join', lobbyId: lobby.id });
  await anns.until(() => anns.game() && anns.game().id !== gameId);
  expect(anns.game().rack).toHaveLength(7);
  await bot.settled();
  expect((await bot.view()).id).toBe(anns.game().id);
});

test('a request that is sent twice acts once', async () => {
  const bot = await startWebBot();
  const [ann] = bot.people;
  await bot.send(ann, 'newgame');
  const board = await bot.boardOf(ann);
  const lobbyId = board.table().lobby.id;
  for (const id of ['once', 'once'])
    await board.call({ type: 'add-computer', lobbyId, level: 'beginner' }, id);
  await board.call({ type: 'start', lobbyId }, 'chosen');
  expect(board.game().players).toHaveLength(2);
  expect(board.game().id).not.toContain('chosen');
});

test('a board shares its flood limit with its user’s commands', async () => {
  const { bot, ann, anns } = await twoBoards();
  for (let count = 0; count < 150; count++) anns.send({ id: `${count}`, call: { type: 'come-back' } });
  await anns.until(() => anns.received.some(({ refusal }) => refusal?.refused === 'flooding'));
  expect(rackIn(await bot.send(ann, 'rack'))).toBeUndefined();
});
