import { expect, test } from 'vitest';
import { hooksOf, wordsIn } from '../../../src/core/lexicon/anagrams.js';
import { SPANISH_TILES } from '../../../src/core/tilesets/spanish.js';
import { catalogue } from '../../../src/features/index.js';
import { MARKDOWN } from '../../../src/platform/discord/markdown.js';
import { describeRefusal } from '../../../src/platform/locales/refusals.js';
import { lexiconOf } from '../../core/engine/positions.js';
import { rackIn, startTestBot, textOf } from '../../support/test-bot.js';

const TEXT = await catalogue.load('en', MARKDOWN);

async function finder() {
  const bot = await startTestBot();
  return { bot, find: (letters) => bot.send(bot.people[0], 'words', { letters }) };
}

test('each word comes once, the longest first and then in the order of its alphabet', () => {
  const lexicon = lexiconOf(['DO', 'ĈO', 'CO', 'OĈO', 'ĈOĈO', 'OSOS'], SPANISH_TILES);
  expect(wordsIn(lexicon, 'OO?', 'all')).toEqual(['OĈO', 'CO', 'ĈO', 'DO']);
  expect(hooksOf(lexicon, 'OĈO', 'all')).toEqual({ front: 'Ĉ', back: '' });
});

test('/words privately gives the anagrams, then shorter words, with their hooks', async () => {
  const { find } = await finder();
  const reply = await find('x, o b');
  expect(reply.ephemeral).toBe(true);
  expect(reply.embeds[0].description).toMatch(/^\s*\*\*3 letters\*\*\n\*\*BOX\*\* y\n\n\*\*2 letters\*\*\n/);
  expect(textOf(reply)).toMatch(/\nb\w+ \*\*OX\*\*/);
  expect(textOf(await find('QUIZZ'))).toContain('No word uses them all.');
  expect((await find('VV')).content).toBe('No word can be made from `V V`.');
  expect(textOf(await find('2'))).toMatch(/\nQI\n/);
});

test('the most that it takes fits a message, and more is refused', async () => {
  const { find } = await finder();
  expect((await find('AEINRSTL??')).content).toMatch(/no room for \d+ more words/);
  for (const letters of ['A', 'CAT???', 'A'.repeat(11)])
    expect((await find(letters)).content).toContain('Give 2 to 10 letters');
  expect((await find('3')).content).toContain('cannot read');
});

test('it declines while a game without hints runs in the channel', async () => {
  const { bot, find } = await finder();
  await bot.seat(2);
  expect((await find('2')).content).toBe(describeRefusal(TEXT, { refused: 'no-word-finder' }));
  await bot.send(bot.moderator, 'endgame');
  await bot.seat(2, { hints: true });
  expect(textOf(await find('TAC'))).toContain('**CAT**');
});

test('a family-friendly server is shown no offensive word or hook', async () => {
  const { bot, find } = await finder();
  const shown = async () => [
    /\*\*SHIT\*\*/.test(textOf(await find('HITS'))),
    /s\w* \*\*HIT\*\*/.test(textOf(await find('HIT'))),
  ];
  expect(await shown()).toEqual([true, true]);
  await bot.send(bot.moderator, 'settings', { 'family-friendly': true });
  expect(await shown()).toEqual([false, false]);
});

test.each(['daily', 'duplicate'])(
  'it declines the rack of an open /%s round, in any channel',
  async (command) => {
    const { bot } = await finder();
    const [user] = bot.people;
    const reply = await bot.send(user, command);
    const rack = rackIn(command === 'daily' ? reply : bot.board());
    const elsewhere = bot.sandbox.addChannel(bot.guild);
    const find = async (letters) => (await bot.send(user, 'words', { letters }, elsewhere)).content;
    for (const letters of [rack, `${rack}E`, `${rack.slice(1)}?`])
      expect(await find(letters)).toBe(describeRefusal(TEXT, { refused: 'open-rack' }));
    expect(await find('CAT')).toContain('Words from');
  },
);
