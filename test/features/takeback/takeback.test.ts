import { expect, test } from 'vitest';
import { makeGcg } from '../../../src/core/notation/make-gcg.js';
import { isPractice, isRated, wouldBeVoid } from '../../../src/core/rules/rating.js';
import { scoreSheet } from '../../../src/core/rules/score-sheet.js';
import { without } from '../../../src/core/rules/tiles.js';
import { positionIdOf, standingPlays } from '../../../src/core/rules/view.js';
import { storedTable } from '../../../src/features/play/tables/schema.js';
import { transcriptOfGame } from '../../../src/features/review/transcript.js';
import { labelsOf, startTestBot, textOf } from '../../support/test-bot.js';
import { startWebBot } from '../../support/web.js';

const RACKS = ['ACIKQRT', 'ADEGOSX', 'BEEHLNU'];
const ALLOW = 'Ask to allow';
const said = async (pending) => (await pending).content;
/** A message as it stays on a screen that does not refresh. */
const snapshot = (message) => structuredClone(message);

async function asked(players = 2) {
  const bot = await startTestBot();
  const [first, second, third] = await bot.seat(RACKS.slice(0, players));
  await bot.send(first, 'play', { word: '8D TRACK' });
  const drawn = without((await bot.view(0)).rack, 'IQ');
  await bot.send(first, 'takeback');
  return { bot, first, second, third, drawn, request: snapshot(bot.board()) };
}

test('an agreed takeback undoes the turn, and the record holds only what stood', async () => {
  const { bot, first, second, request } = await asked();
  expect(request.content).toContain(`**${first.name}** asks to take back`);
  expect(request.content).toContain(`<@${second.id}>, press Agree or Refuse`);
  await bot.restart();
  await bot.press(second, request, 'Agree');
  expect(bot.board().content).toContain(`**${first.name}** took back their last turn`);
  expect(labelsOf(bot.board())).not.toContain('Agree');
  expect(await bot.view(0)).toMatchObject({ rack: RACKS[0], scores: [0, 0], toMove: 0, bagCount: 86 });

  await bot.send(first, 'play', { word: '8G CAT' });
  expect(textOf(await bot.send(second, 'history'))).not.toContain('TRACK');
  await bot.press(second, await bot.send(second, 'resign'), 'Confirm');
  const [view, { game }] = [await bot.view(), storedTable.parse(await bot.stored())];
  expect(makeGcg(game).match(/^>.*/gm)).toEqual([`>${first.name}: ACIKQRT 8G CAT +10 10`]);
  expect(transcriptOfGame(game).turns).toMatchObject([
    { score: 10, position: { rack: RACKS[0], scores: [0, 0] } },
  ]);
  expect(makeGcg(game)).toContain('#note This turn was taken back');
  expect(textOf(await bot.send(second, 'history'))).toContain('after a takeback');
  expect([standingPlays(view).length, isRated(view), isPractice(view)]).toEqual([1, true, false]);
});

test('the tiles drawn in an undone turn come to the same player again, and to nobody else', async () => {
  const { bot, first, second, drawn, request } = await asked();
  await bot.press(second, request, 'Agree');
  await bot.send(first, 'play', { word: '8G CAT' });
  const again = without((await bot.view(0)).rack, 'IKQR');
  expect(without(again, drawn)).toBe('');
  await bot.send(second, 'exchange', { tiles: 'all' });
  const rack = (await bot.view(0)).rack;
  await bot.send(first, 'exchange', { tiles: 'KQ' });
  const last = without((await bot.view(0)).rack, without(rack, 'KQ'));
  expect([...(again + last)].sort()).toEqual([...drawn].sort());
});

test.each(['Agree', 'Refuse'])('%s acts once, and only for a player who was asked', async (label) => {
  const { bot, first, second, request } = await asked();
  expect(await said(bot.press(first, request, label))).toContain('your own request');
  expect(await said(bot.press(bot.people[3], request, label))).toContain('not in this game');
  const replies = await Promise.all([1, 2].map(() => said(bot.press(second, request, label))));
  expect(replies.filter((reply) => reply.includes('has been answered'))).toHaveLength(1);
  expect((await bot.view()).toMove).toBe(label === 'Agree' ? 0 : 1);
});

test.each(['Agree', 'Refuse'])(
  'a request lapses when play goes on, and a late %s answers no other',
  async (label) => {
    const { bot, first, second, request } = await asked();
    await bot.send(second, 'pass');
    expect(labelsOf(bot.board())).not.toContain(label);
    expect(await said(bot.send(first, 'takeback'))).toContain('no turn to take back');
    await bot.send(first, 'pass');
    await bot.send(first, 'takeback');
    expect(await said(bot.press(second, request, label))).toContain('has lapsed');
    expect((await bot.view()).request).toBeDefined();
  },
);

test('among three, both of the others must agree', async () => {
  const { bot, second, third, request } = await asked(3);
  await bot.press(second, request, 'Agree');
  expect(await said(bot.press(second, request, 'Agree'))).toContain('already agreed');
  expect((await bot.view()).toMove).toBe(1);
  await bot.press(third, bot.board(), 'Agree');
  expect((await bot.view()).toMove).toBe(0);
});

test('a player asks once a turn, and not again after three refusals', async () => {
  const { bot, first, second } = await asked();
  for (const word of ['8D TRACKS', '', '']) {
    await bot.press(second, bot.board(), 'Refuse');
    expect(await said(bot.send(first, 'takeback'))).toContain('already asked');
    await (word ? bot.send(second, 'play', { word }) : bot.send(second, 'pass'));
    await bot.send(first, 'pass');
    await bot.send(first, 'takeback');
  }
  expect((await bot.view()).events.filter(({ type }) => type === 'request')).toHaveLength(3);
  expect(await said(bot.send(first, 'takeback'))).toContain('Three of your requests');
});

test('against the computer a takeback is immediate, undoes its reply, and makes the game practice', async () => {
  const bot = await startTestBot();
  const [ann] = bot.people;
  await bot.send(ann, 'newgame', { computer: 'beginner' });
  const seat = (await bot.view()).players.findIndex(({ id }) => id);
  const { board, scores, rack, bagCount } = await bot.view(seat);
  await bot.send(ann, 'exchange', { tiles: 'all' });
  const { rack: drawn, board: after } = await bot.view(seat);
  expect(after).not.toBe(board);
  expect(await said(bot.send(ann, 'takeback'))).toContain('no longer counts');
  expect(await bot.view(seat)).toMatchObject({ board, scores, rack, bagCount, toMove: seat });
  await bot.send(ann, 'exchange', { tiles: 'all' });
  expect((await bot.view(seat)).rack).toBe(drawn);
  await bot.makeItCount();
  expect(wouldBeVoid(await bot.view())).toBe(true);
});

test('an allowed word can be played and is noted, and its button acts once, in time, for its player', async () => {
  const bot = await startTestBot();
  const [first, second] = await bot.seat(RACKS.slice(0, 2));
  const refusal = snapshot(await bot.send(first, 'play', { word: '8G QIRK' }));
  const copy = bot.sandbox.addMessage(bot.channel, 'Earlier.');
  copy.components = refusal.components;
  expect(await said(bot.press(second, copy, ALLOW))).toContain('not your turn');
  expect(labelsOf(await bot.send(second, 'play', { word: 'goxd' }))).not.toContain(ALLOW);

  await bot.press(first, refusal, ALLOW);
  expect(await said(bot.press(first, copy, ALLOW))).toContain('already asked');
  expect(bot.board().content).toContain('asks to allow **QIRK**');
  await bot.press(second, bot.board(), 'Agree');
  expect(bot.board().content).toContain('**QIRK** can now be played');
  expect(await said(bot.press(first, copy, ALLOW))).toContain('nothing to allow');
  expect(await said(bot.send(first, 'play', { word: '8G QIRK' }))).toContain('You played **QIRK**');
  expect(scoreSheet(await bot.view())).toMatchObject([{ allowed: ['QIRK'], points: 34 }]);
  expect(textOf(await bot.send(second, 'history'))).toContain('QIRK allowed');
  expect(await said(bot.press(first, copy, ALLOW))).toContain('moved on');
});

test('neither request exists under challenge rules or in an event', async () => {
  const bot = await startTestBot();
  const other = bot.sandbox.addChannel(bot.guild);
  const [challenger] = await bot.seat(2, { rules: 'double' }, other);
  await bot.send(challenger, 'pass', {}, other);
  expect(await said(bot.send(challenger, 'takeback', {}, other))).toContain('only for casual games');

  const [first] = await bot.seat(RACKS.slice(0, 2));
  const { table } = await bot.stored();
  await bot.overwrite({ table: { ...table, origin: 'event' } });
  expect(labelsOf(await bot.send(first, 'play', { word: '8G QIRK' }))).not.toContain(ALLOW);
  await bot.send(first, 'pass');
  expect(await said(bot.send(first, 'takeback'))).toContain('only for casual games');
});

test('the page can ask and answer, and sees nothing of the reserved tiles', async () => {
  const bot = await startWebBot();
  const [mine, theirs] = await Promise.all(
    (await bot.seat(RACKS.slice(0, 2))).map((user) => bot.boardOf(user)),
  );
  const at = () => ({ positionId: positionIdOf(mine.game()) });
  const agree = async () => {
    const { id, request } = await bot.view();
    return theirs.call({ type: 'answer-request', gameId: id, index: request.index, answer: 'agree' });
  };
  const junk = await mine.call({ type: 'ask-to-allow', ...at(), words: ['@everyone', 'CAT'] });
  expect(junk.refusal.refused).toBe('nothing-to-allow');
  const action = { type: 'play', placement: { square: 112, direction: 'across', letters: 'QIRK' } };
  const { refusal } = await mine.call({ type: 'act', ...at(), action });
  await mine.call({ type: 'ask-to-allow', ...refusal.allowable });
  await agree();
  expect((await mine.call({ type: 'act', ...at(), action })).refusal).toBeUndefined();
  await mine.call({ type: 'takeback', ...at() });
  await agree();
  expect(theirs.game()).toMatchObject({ scores: [0, 0], allowed: ['QIRK'] });
  expect(JSON.stringify(theirs.received)).not.toContain('reserved');
});

test('a second takeback cannot be used to pick among the tiles that the first one showed', async () => {
  const { bot, first, second, request } = await asked();
  await bot.press(second, request, 'Agree');
  await bot.send(first, 'exchange', { tiles: 'Q' });
  expect(await said(bot.send(first, 'takeback'))).toContain('choose among them');
  await bot.send(second, 'pass');
  await bot.send(first, 'pass');
  expect(await said(bot.send(first, 'takeback'))).toContain('Your request is on the board');
});

test.each([
  ['QIRK', false],
  ['TRACK', true],
])('a game with an allowed word counts, and %s sets a record: %s', async (word, isRecord) => {
  const bot = await startTestBot();
  const [first, second] = await bot.seat(RACKS.slice(0, 2));
  await bot.press(first, await bot.send(first, 'play', { word: '8G QIRK' }), ALLOW);
  await bot.press(second, bot.board(), 'Agree');
  expect(await said(bot.send(first, 'play', { word: `8G ${word}` }))).toContain('You played');
  await bot.makeItCount();
  await bot.press(second, await bot.send(second, 'resign'), 'Confirm');
  const stats = textOf(await bot.send(first, 'stats'));
  expect(stats).toContain('1 rated game');
  expect(stats.includes(word)).toBe(isRecord);
});

test('/games shows a request to whoever must answer it', async () => {
  const { bot, first, third } = await asked(3);
  expect(textOf(await bot.send(third, 'games'))).toContain('waits for your answer');
  expect(textOf(await bot.send(first, 'games'))).not.toContain('waits for your answer');
});
