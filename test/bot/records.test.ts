import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { historyMessage } from '../../src/discord/views/history.js';
import { parseGcg } from '../../src/notation/parse-gcg.js';
import { rescore } from '../../src/notation/rescore.js';
import { isTurn, scoreSheet } from '../../src/rules/score-sheet.js';
import { TEXT } from '../../src/discord/views/markdown.js';
import { describeRefusal } from '../../src/languages/describe.js';
import { view } from '../../src/rules/view.js';
import { randomGame } from '../support/random-games.js';
import { labelsOf, startTestBot, textOf } from '../support/test-bot.js';
import { gameWith } from '../support/positions.js';

const RACKS = ['AEINRST', 'DGLOOUV'];

async function afterOnePlay() {
  const bot = await startTestBot();
  const [first, second] = await bot.seat(RACKS);
  await bot.send(first, 'play', { word: '8G across AT' });
  const finish = () => bot.send(bot.moderator, 'endgame');
  return { bot, first, second, finish };
}

test('/history shows no rack during a game, and gives the record after it, even with a lobby open', async () => {
  const { bot, first, second, finish } = await afterOnePlay();
  const during = await bot.send(second, 'history');
  expect(during).toMatchObject({ ephemeral: true, attachments: [] });
  expect(textOf(during)).toBe(`**The moves so far**\n🟦 ${first.name}: AT, 8G across +4 → 4`);

  await finish();
  await bot.send(first, 'newgame');
  const [file] = (await bot.send(second, 'history')).attachments;
  expect(file.filename).toMatch(/\.gcg$/);
  expect(String(file.data)).toContain('AEINRST 8G AT +4 4');
  expect(rescore(parseGcg(String(file.data))).totals).toEqual([4, 0]);
});

test('without Attach Files, /history says why there is no record, and /review does without its picture', async () => {
  const { bot, first, finish } = await afterOnePlay();
  await finish();
  bot.channel.permissions &= ~PermissionFlagsBits.AttachFiles;
  expect(await bot.send(first, 'history')).toMatchObject({
    content: expect.stringContaining('Attach Files'),
    attachments: [],
  });
  expect((await bot.send(first, 'review')).attachments).toEqual([]);
});

test('a history too long for a message comes whole as a file, and names stay text', () => {
  const seen = view({ ...gameWith(RACKS), players: [{ name: '@everyone **' }, { name: 'B' }] });
  const events = Array.from({ length: 400 }, (_, turn) => ({ type: 'pass', seat: turn % 2 }));
  const { embeds, file } = historyMessage(TEXT, { ...seen, events }, undefined, true);
  const shown = embeds.map(({ description }) => description).join('');
  expect(shown.length).toBeLessThanOrEqual(6000);
  expect(shown).not.toMatch(/@everyone|\*\*/);
  expect(file.text.match(/passed/g)).toHaveLength(400);
});

test('/review waits for a finished game, and is shut during a tournament game', async () => {
  const { bot, first, finish } = await afterOnePlay();
  const early = await bot.send(first, 'review');
  await finish();
  const review = await bot.send(first, 'review');
  await bot.seat(2, { rules: 'double' });
  const peek = await bot.send(first, 'review');

  expect(review.ephemeral).toBe(true);
  expect(textOf(review)).toMatch(
    /`A E I N R S T`\n\*\*AT\*\*, 8G across, 4\nBest: .*, 66 · cost \*\*\d+\*\*\n.*missed bingo/i,
  );
  expect(review.content).toContain('1 bingo missed');
  expect(review.attachments[0].description).toContain('player 1 on 4 and player 2 on 0');
  expect(early.content).toBe(describeRefusal(TEXT, { refused: 'nothing-finished' }));
  expect(peek.content).toBe(describeRefusal(TEXT, { refused: 'no-peeking' }));
});

test('a phony that stood costs nothing, but is not called the best move', async () => {
  const bot = await startTestBot();
  const [first] = await bot.seat(['JQVWXYZ', 'DGLOOUV'], { rules: 'double' });
  await bot.send(first, 'play', { word: '8D QZJXVWY' });
  await bot.send(bot.moderator, 'endgame');
  const text = textOf(await bot.send(first, 'review'));
  expect(text).toContain('Best move in 0 of 1 turn, average cost 0.0');
  expect(text).toMatch(/QZJXVWY.*\(not valid, but it stood\)$/);
});

test('a long game of four keeps every line in /history, and every turn across the pages of /review', async () => {
  const bot = await startTestBot();
  const [reader] = await bot.seat(1);
  const long = randomGame(
    7,
    ['*', '_', '@', '#'].map((mark) => mark.repeat(32)),
    {},
    40,
  );
  await bot.rig(({ id }) => ({ ...long, id }));
  const sheet = scoreSheet(view(long));
  expect(textOf(await bot.send(reader, 'history')).match(/→/g)).toHaveLength(sheet.length);

  let page = await bot.send(reader, 'review');
  const texts = [textOf(page)];
  while (labelsOf(page).includes('Later turns')) {
    page = await bot.press(reader, page, 'Later turns');
    texts.push(textOf(page));
  }
  expect(texts.length).toBeGreaterThan(1);
  expect(texts.join().match(/`[A-Z? ]+`/g)).toHaveLength(sheet.filter(isTurn).length);

  await bot.rig((game) => ({ ...game, id: 'newer' }));
  expect((await bot.press(reader, page, 'Earlier turns')).content).toContain('A newer game');
});
