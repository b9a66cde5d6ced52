import { expect, test, vi } from 'vitest';
import { WordLists } from '../../../src/core/lexicon/word-lists.js';
import { DAY, HOUR, MINUTE } from '../../../src/core/rules/durations.js';
import { labelsOf, startTestBot } from '../../support/test-bot.js';

const SKIP = 'Skip their turns';
const nudge = (bot, by) =>
  bot.press(
    by,
    bot.channel.messages.findLast((post) => labelsOf(post).includes('Nudge')),
    'Nudge',
  );

/** Has every game's list refused. Gives a way to bring it back. */
function loseLists() {
  const refusal = { refused: 'list-unavailable', language: 'en', name: 'Club' };
  const spy = vi.spyOn(WordLists.prototype, 'of').mockResolvedValue(refusal);
  return () => spy.mockRestore();
}

test('downtime brings neither marking away nor a claim nearer in an untimed game', async () => {
  const bot = await startTestBot();
  const [, waiting] = await bot.seat(2);
  const posts = bot.published.length;
  await bot.restart({ downFor: 8 * DAY });
  expect(bot.published).toHaveLength(posts);
  expect((await nudge(bot, waiting)).content).toContain('a little longer');
  await bot.wait(DAY);
  const offer = labelsOf(await nudge(bot, waiting));
  expect([offer.includes(SKIP), offer.includes('Claim the win')]).toEqual([true, false]);
  await bot.wait(2 * DAY);
  expect(labelsOf(await nudge(bot, waiting))).toContain('Claim the win');
});

test('downtime does not make a game deserted or expired, or a lobby stale', async () => {
  const bot = await startTestBot();
  const [ann, bob] = bot.people;
  const other = bot.sandbox.addChannel(bot.guild);
  await bot.send(ann, 'newgame', { players: 1 });
  await bot.send(ann, 'newgame', {}, other);
  await bot.restart({ downFor: 91 * DAY });
  await bot.wait(20 * MINUTE);
  expect((await bot.send(bob, 'newgame', {}, other)).content).toContain('lobby is already open');
  expect((await bot.send(bob, 'endgame', {}, other)).content).toContain('Only the host');
  await bot.wait(23 * HOUR);
  expect((await bot.send(bob, 'endgame')).content).toContain('cannot end it');
  expect((await bot.send(ann, 'games')).content).toContain('2 games');
  await bot.wait(HOUR);
  expect((await bot.send(bob, 'endgame')).content).toContain('abandoned');
});

test('a leader who is still away at the end of a rated game is not posted as its winner', async () => {
  const bot = await startTestBot();
  const [leader, trailing] = await bot.seat(['ACIKQRT', 'ADEGOSX']);
  await bot.send(leader, 'play', { word: '8G CAT' });
  await bot.send(trailing, 'pass');
  await bot.wait(DAY);
  await bot.press(trailing, await nudge(bot, trailing), SKIP);
  await bot.rig((game) => ({ ...game, racks: ['AEINRST', game.racks[1]] }));
  for (let pass = 0; pass < 2; pass++) await bot.send(trailing, 'pass');
  const { ending, scores } = await bot.view();
  expect(scores[0]).toBeGreaterThan(scores[1]);
  expect(ending.winners).toEqual([1]);
  expect(bot.board().content).toContain(`**${trailing.name}** wins`);
});

test('the clocks and idle periods of a game stand still while its list cannot be served', async () => {
  const bot = await startTestBot();
  const untimed = bot.sandbox.addChannel(bot.guild);
  const [first] = await bot.seat(2, { timer: 'clock', minutes: 5 });
  const [idle, waiting] = await bot.seat(2, {}, untimed);
  await bot.wait(MINUTE);
  const restore = loseLists();
  expect((await bot.send(first, 'pass')).content).toContain('cannot load the word list');
  await bot.send(idle, 'pass', {}, untimed);
  await bot.wait(DAY);
  await bot.restart({ downFor: HOUR });
  await bot.wait(HOUR);
  expect(labelsOf(await bot.press(waiting, bot.board(untimed), 'Nudge'))).not.toContain(SKIP);
  restore();
  await bot.send(first, 'pass');
  expect(await bot.view()).toMatchObject({ used: [MINUTE, 0], toMove: 1, ending: undefined });
  await bot.wait(16 * MINUTE);
  expect((await bot.view()).ending.winners).toEqual([0]);
});

test('the computer takes its turn once its list is back', async () => {
  const bot = await startTestBot();
  await bot.send(bot.people[0], 'newgame', { computer: 'beginner' });
  const { toMove: seat } = await bot.view();
  const event = { type: 'pass', seat, at: bot.time.now() };
  await bot.rig((game) => ({ ...game, log: [...game.log, { event, requestId: 'pass' }] }));
  const restore = loseLists();
  await bot.restart();
  await bot.wait(5 * MINUTE);
  expect((await bot.view()).toMove).not.toBe(seat);
  restore();
  await bot.wait(10 * MINUTE);
  expect((await bot.view()).toMove).toBe(seat);
});

test('an event’s game has no computer stand-in and no seat to take', async () => {
  const bot = await startTestBot();
  const [, waiting] = await bot.seat(2);
  await bot.wait(DAY);
  const earlier = structuredClone(await nudge(bot, waiting));
  await bot.overwrite({ table: { ...(await bot.stored()).table, origin: 'event' } });
  expect((await bot.press(waiting, earlier, 'Let the computer play')).content).toContain('In an event');
  const offer = await nudge(bot, waiting);
  expect(labelsOf(offer)).not.toContain('Let the computer play');
  await bot.press(waiting, offer, SKIP);
  expect(labelsOf(bot.board())).not.toContain('Take this seat');
  const old = bot.sandbox.addMessage(bot.channel, 'Earlier.');
  const custom_id = `seat:${(await bot.view()).id}:0`;
  old.components = [{ type: 1, components: [{ type: 2, style: 1, label: 'Take', custom_id }] }];
  expect((await bot.press(bot.people[2], old, 'Take')).content).toContain('In an event');
});
