import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { readWords } from '../../../src/core/lexicon/read-words.js';
import { checkWordLists } from '../../../src/core/lexicon/word-lists.js';
import { standingPlays } from '../../../src/core/rules/view.js';
import { scratchFolder } from '../../support/scratch.js';
import { ANN, BOB, startServices } from '../../support/service.js';
import { startTestBot, textOf } from '../../support/test-bot.js';

const english = [...(await readWords('en')).words];
/** They have no word in common. */
const LISTS = {
  Even: english.filter((word) => [2, 4].includes(word.length)),
  Odd: english.filter((word) => [3, 5].includes(word.length)),
};

function listFolder() {
  const folder = scratchFolder();
  for (const language of ['en', 'nl']) mkdirSync(join(folder, language));
  for (const [name, words] of Object.entries(LISTS))
    writeFileSync(join(folder, `en/${name}.txt`), words.join('\n'));
  writeFileSync(join(folder, 'nl/Kaas.txt'), 'kaas\nijs\n');
  return { WORD_LISTS: folder };
}

test('two English lists serve two channels at once, and the computer in each plays only its own words', async () => {
  const lists = await checkWordLists(listFolder(), pino({ level: 'silent' }));
  const { as, lobbies, turns, games, settled } = await startServices({ lists });
  const tables = [
    ['Even', () => as(ANN, { channel: { guildId: '10', channelId: '21' } })],
    ['Odd', () => as(BOB, { channel: { guildId: '10', channelId: '22' } })],
  ];
  for (const [list, caller] of tables)
    await lobbies.create(caller(), { list, computer: 'expert', players: 2 });
  for (let turn = 0; turn < 5; turn++) {
    await settled();
    await Promise.all(tables.map(([, caller]) => turns.act(caller(), { type: 'pass' })));
  }
  await settled();
  for (const [list, caller] of tables) {
    const { game } = await games.view(caller());
    const words = standingPlays(game).flatMap((play) => play.words.map((word) => word.toUpperCase()));
    expect([game.settings.wordList, words.length > 3]).toEqual([list, true]);
    expect(words.filter((word) => !LISTS[list].includes(word))).toEqual([]);
  }
});

test('`list` chooses in /check and /words, on every page', async () => {
  const bot = await startTestBot({ wordLists: listFolder() });
  const [user] = bot.people;
  const check = async (list) => (await bot.send(user, 'check', { word: 'cat', list })).content;
  expect(await check('odd')).toContain('is a valid word in Odd.');
  expect(await check('Even')).toContain('is not a valid word in Even.');
  expect(await check('Collins')).toContain('no English word list named **Collins**');
  const next = await bot.press(user, await bot.send(user, 'words', { pattern: 'C*', list: 'Odd' }), 'Next');
  expect(next.content).toMatch(/in Odd[^]*Page 2/);
  expect(next.embeds[0].description.split(' ').filter((word) => word.length % 2 === 0)).toEqual([]);
});

test('/settings sets the list, which the history, the record and the review name, and resets it', async () => {
  const bot = await startTestBot({ wordLists: listFolder() });
  const { moderator } = bot;
  const panel = await bot.send(moderator, 'settings', { list: 'odd' });
  expect(panel.content).toMatch(/`list`.*\*\*Odd\*\*/);
  const [player] = await bot.seat(['ACTEEEE']);
  await bot.send(player, 'play', { word: '8G CAT' });
  await bot.send(moderator, 'endgame');
  const reset = await bot.settle(moderator.select(panel, 'reset', ['list']));
  expect(reset.content).toMatch(/`list`.*Tripleword English/);

  const history = await bot.send(player, 'history');
  expect(history.content).toContain('Words are from Odd.');
  expect(String(history.attachments[0].data)).toContain('#lexicon Odd\n');
  expect(textOf(await bot.send(player, 'review'))).toContain('Words are from Odd.');
});

test('the server’s language and list are always a pair that can be played', async () => {
  const lists = await checkWordLists(listFolder(), pino({ level: 'silent' }));
  const { as, settings } = await startServices({ lists });
  const change = (values) => settings.change(as(ANN, { managesServer: true }), values);
  expect(await change({ language: 'de', thread: true })).toEqual({ refused: 'no-word-list', language: 'de' });
  expect(await change({ language: 'fr', list: 'Odd' })).toMatchObject({ refused: 'no-such-list' });
  expect(await change({ list: 'Odd' })).toMatchObject({ thread: false, list: 'Odd' });
  expect(await change({ language: 'en' })).toMatchObject({ list: 'Odd' });
  expect(await change({ list: 'Kaas' })).toMatchObject({ language: 'nl', wordList: 'Kaas' });
  expect(await change({ language: undefined })).not.toHaveProperty('list');
});

test('a record is reviewed with the list that it names, or else the server’s', async () => {
  const lists = await checkWordLists(listFolder(), pino({ level: 'silent' }));
  const { as, reviews } = await startServices({ lists });
  const review = async (lexicon) => {
    const record = `#lexicon ${lexicon}\n#player1 a\n#player2 b\n>a: AELQTUZ 8G AT +4 4\n`;
    const { wordList, turns } = await reviews.openFile(as(ANN), async () => Buffer.from(record));
    return [wordList, turns[0].isPhony];
  };
  expect(await review('odd')).toEqual(['Odd', true]);
  expect(await review('CSW21')).toEqual([lists.english.name, false]);
});
