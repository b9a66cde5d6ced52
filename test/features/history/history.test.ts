import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { parseGcg } from '../../../src/core/notation/parse-gcg.js';
import { rescore } from '../../../src/core/notation/rescore.js';
import { isTurn, scoreSheet } from '../../../src/core/rules/score-sheet.js';
import { viewOf } from '../../../src/core/rules/view.js';
import { historyMessage } from '../../../src/features/history/views.js';
import { catalogue } from '../../../src/features/index.js';
import { MARKDOWN } from '../../../src/platform/discord/markdown.js';
import { gameWith } from '../../support/positions.js';
import { randomGame } from '../../support/random-games.js';
import { labelsOf, startTestBot, textOf } from '../../support/test-bot.js';

const TEXT = await catalogue.load('en', MARKDOWN);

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
  expect(textOf(during)).toBe(
    `**The moves so far**\n-# Words are from Tripleword English (unofficial).\n🟦 ${first.name}: AT, 8G across +4 → 4`,
  );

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
  const view = viewOf({ ...gameWith(RACKS), players: [{ name: '@everyone **' }, { name: 'B' }] });
  const events = Array.from({ length: 400 }, (_, turn) => ({ type: 'pass', seat: turn % 2 }));
  const { embeds, files } = historyMessage(TEXT, { ...view, events }, undefined, true);
  const shown = embeds.map(({ description }) => description).join('');
  expect(shown.length).toBeLessThanOrEqual(6000);
  expect(shown).not.toMatch(/@everyone|\*\*/);
  expect(files[0].data.match(/passed/g)).toHaveLength(400);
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
  const sheet = scoreSheet(viewOf(long));
  expect(textOf(await bot.send(reader, 'history')).match(/→/g)).toHaveLength(sheet.length);

  let page = await bot.press(reader, await bot.send(reader, 'review'), 'Every turn');
  const texts = [textOf(page)];
  while (labelsOf(page).includes('Later turns')) {
    page = await bot.press(reader, page, 'Later turns');
    texts.push(textOf(page));
  }
  expect(texts.length).toBeGreaterThan(1);
  expect(texts.join().match(/Turn \d+:/g)).toHaveLength(sheet.filter(isTurn).length);
});
