import { expect, test } from 'vitest';
import { parsePattern } from '../../../src/core/notation/pattern.js';
import { TILE_SETS } from '../../../src/core/tilesets/index.js';
import { labelsOf, startTestBot } from '../../support/test-bot.js';

const wordsOf = ({ embeds }) => embeds.flatMap(({ description }) => description.split(' '));

async function asking() {
  const bot = await startTestBot();
  const [user] = bot.people;
  return { bot, user, ask: (command, options) => bot.send(user, command, options) };
}

test.each([
  ['en', ' “?a？e”. ', '?A?E'],
  ['en', 'q***', 'Q*'],
  ['es', 'ch*rró', 'Ĉ*ŔO'],
  ['ca', '*l.l*', '*Ŀ*'],
  ['de', '*ß', '*SS'],
])('in %s, the pattern %s is %s', (language, typed, pattern) => {
  expect(parsePattern(TILE_SETS[language], typed)).toBe(pattern);
});

test('/words lists the words of a shape, alone or from some letters', async () => {
  const { ask } = await asking();
  const found = await ask('words', { pattern: 'qu?z' });
  expect([found.ephemeral, wordsOf(found), labelsOf(found)]).toEqual([true, ['QUIZ'], []]);
  expect(wordsOf(await ask('words', { pattern: '?A?E', letters: 'ZEMAH' }))).toEqual([
    'HAME',
    'HAZE',
    'MAZE',
  ]);
  expect((await ask('words', { pattern: 'QQ*' })).content).toMatch(/\*\*0\*\*$/);
  expect((await ask('words', {})).content).toContain('`letters`, `pattern` or both');
  for (const pattern of ['a+b', '?'.repeat(16)])
    expect((await ask('words', { pattern })).content).toContain('A pattern has up to 15 letters');
});

test('the pages hold each match once, and the longest lists are cut with a count', async () => {
  const { bot, user, ask } = await asking();
  let page = await ask('words', { pattern: 'X*' });
  const count = Number(/\*\*(\d+)\*\*/.exec(page.content)[1]);
  const seen = wordsOf(page);
  expect(labelsOf(page)).toEqual(['Next']);
  while (labelsOf(page).includes('Next')) seen.push(...wordsOf((page = await bot.press(user, page, 'Next'))));
  expect([seen.length, new Set(seen).size, labelsOf(page)]).toEqual([count, count, ['Previous']]);
  expect((await ask('words', { pattern: '*' })).content).toMatch(/at least 10000[^]*stops there/);
});

test('/check judges several words together, and then each', async () => {
  const { ask } = await asking();
  expect((await ask('check', { word: 'cat, qi zzv cat!' })).content).toMatch(
    /^❌ The play is \*\*not valid\*\*.*\n✓ CAT\n✓ QI\n✗ ZZV$/,
  );
  expect((await ask('check', { word: 'cat qi' })).content).toMatch(/^✅ The play is \*\*valid\*\*/);
  expect((await ask('check', { word: 'cat 😀' })).content).toContain('**CAT** is a valid word');
  expect((await ask('check', { word: 'cat d0g' })).content).toContain('cannot look up **d0g**');
});

test('/score repeats the word as typed, gives ligatures no case, and names another language', async () => {
  const { ask } = await asking();
  const score = async (word, language = 'en') => (await ask('score', { word, language })).content;
  expect(await score('GRÖßE', 'de')).toContain('GRÖßE is 14.');
  expect(await score('Œil', 'fr')).toContain('Œil is 4.');
  expect(await score('café')).toContain('café is 9.');
  expect(await score("don't")).toContain("don't is 5.");
  expect(await score('źdźbło')).toContain('Polish (`pl`)');
  expect((await ask('check', { word: 'has' })).content).not.toContain('born');
});
