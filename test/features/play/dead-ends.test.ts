import { expect, test } from 'vitest';
import { menusOf } from '../../../src/sandbox/user.js';
import { labelsOf, rackIn, startTestBot } from '../../support/test-bot.js';

test('a game starts when everyone invited has joined, and so does its rematch', async () => {
  const bot = await startTestBot();
  const [ann, bob, cat, dan] = bot.people;
  await bot.send(ann, 'newgame', { player2: bob.id, player3: cat.id });
  for (const early of [dan, bob]) expect(rackIn(await bot.press(early, bot.board(), 'Join'))).toBeUndefined();
  expect(rackIn(await bot.press(cat, bot.board(), 'Join'))).toHaveLength(7);

  await bot.send(bot.moderator, 'endgame');
  await bot.press(ann, bot.board(), 'Rematch');
  for (const guest of [bob, cat, dan]) await bot.press(guest, bot.board(), 'Join');
  expect(bot.board().content).toContain('A new game');
});

test('seats that the host asked for are waited for, but a rematch has only those that were taken', async () => {
  const bot = await startTestBot();
  const [ann, bob] = bot.people;
  await bot.send(ann, 'newgame', { players: 3, player2: bob.id });
  expect(rackIn(await bot.press(bob, bot.board(), 'Join'))).toBeUndefined();
  await bot.press(ann, bot.board(), 'Start');
  await bot.send(bot.moderator, 'endgame');
  await bot.press(ann, bot.board(), 'Rematch');
  expect(rackIn(await bot.press(bob, bot.board(), 'Join'))).toHaveLength(7);
});

test.each([
  [{ word: 'quirc' }, 'quirc'],
  [{ word: 'quirk', at: 'A1', direction: 'down' }, 'quirk A1 down'],
  [{ word: '8D: qurik' }, '8D: qurik'],
  [{ word: 'q'.repeat(100) }, `${'q'.repeat(94)}…`],
])('after %o is refused, Try again opens the form with it', async (options, typed) => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(['IKQRUAB']);
  const refusal = await bot.send(ann, 'play', options);
  const form = await bot.press(ann, refusal, 'Try again');
  expect(form.components[0].component.value).toBe(typed);

  const again = await bot.settle(ann.submit(form, { word: '8D QURK' }));
  expect(labelsOf(again)).toEqual(['Try again']);
  await bot.settle(ann.submit(await bot.press(ann, again, 'Try again'), { word: '8D Quirk.' }));
  expect((await bot.view()).scores).toEqual([56]);
});

test('a word followed by more dots than an id can hold still gets its menu of places', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(['AINRBCD']);
  const proposal = await bot.send(ann, 'play', { word: `rain${'…'.repeat(35)}` });
  const [menu] = menusOf(proposal);
  await bot.settle(ann.select(proposal, menu.custom_id, ['H5 down RAIN']));
  expect(proposal.content).toContain('H5');
});

test.each(['Quirk.', '“Quirk”', 'Quirk! 👍🏽', 'Quirk…', '‘quirk’ —', 'Quirk ❤️'])(
  '%s is QUIRK in every command',
  async (word) => {
    const bot = await startTestBot();
    const [ann] = await bot.seat(['IKQRUAB']);
    const say = async (name, options) => (await bot.send(ann, name, options)).content;
    expect(await say('check', { word })).toContain('**QUIRK** is a valid word');
    expect(await say('score', { word })).toMatch(/^The Scrabble score of quirk is 18\.\n.* = 18$/i);
    expect(await say('play', { word })).toContain('**QUIRK** at');
    expect(await say('play', { word: `8D ${word}`, preview: true })).toContain('**QUIRK** at 8D across');
    expect(await say('exchange', { tiles: word })).toContain('You exchanged 5 tiles');
  },
);
