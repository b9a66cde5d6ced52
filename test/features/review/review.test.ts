import { expect, test } from 'vitest';
import { catalogue } from '../../../src/features/index.js';
import { MARKDOWN } from '../../../src/platform/discord/markdown.js';
import { describeRefusal } from '../../../src/platform/locales/refusals.js';
import { labelsOf, rackIn, startTestBot, textOf } from '../../support/test-bot.js';

const TEXT = await catalogue.load('en', MARKDOWN);

const refusal = (refused, details = {}) => describeRefusal(TEXT, { refused, ...details });
const RECORD = '#player1 @everyone\n#player2 b\n>@everyone: AELQTUZ 8G AT +4 4\n>b: GO 9G GO +9 9\n';

async function finishedGame(racks = ['AELQTUZ', 'DGLOOUV'], word = '8G across AT', options = {}) {
  const bot = await startTestBot({ reviewRollouts: 200 });
  const [first, second] = await bot.seat(racks, options);
  await bot.send(first, 'play', { word });
  const early = await bot.send(first, 'review');
  await bot.send(second, 'pass');
  await bot.send(bot.moderator, 'endgame');
  return { bot, first, early };
}

test('a first look comes at once, and then the turns that mattered, each with a picture; it is kept', async () => {
  const { bot, first, early } = await finishedGame();
  expect(early.content).toBe(refusal('nothing-finished'));
  const said = [];
  bot.sandbox.on('message', ({ content }) => said.push(content));
  const review = await bot.send(first, 'review');

  expect(said.find(Boolean)).toContain('first look');
  expect(said.find(Boolean)).not.toContain('mistake');
  expect(review.ephemeral).toBe(true);
  expect(review.content).toContain('1 mistake in 1 turn, 1 bingo missed');
  expect(review.embeds[0].description).toMatch(
    /`A E L Q T U Z`\n.*\*\*AT\*\*, 8G across, for 4\n.*Better: .*, for 1\d\d\nThe move played left a chance .* is a bingo/,
  );
  expect(review.attachments).toHaveLength(review.embeds.length + 1);
  expect(review.attachments[1].description).toContain('yellow (AT, 8G across, for 4)');

  await bot.restart();
  said.length = 0;
  expect(textOf(await bot.send(first, 'review'))).toBe(textOf(review));
  expect(said.join()).not.toContain('first look');
  const turns = await bot.press(first, review, 'Every turn');
  expect(textOf(turns).match(/Turn \d/g)).toEqual(['Turn 1', 'Turn 2']);
  expect(labelsOf(await bot.press(first, turns, 'Summary'))).toEqual(['Every turn']);
});

test('a phony that stood is marked, and there is no review during a game under challenge rules', async () => {
  const { bot, first, early } = await finishedGame(['JQVWXYZ', 'DGLOOUV'], '8D QZJXVWY', { rules: 'double' });
  expect(early.content).toBe(refusal('no-lookups'));
  const turns = await bot.press(first, await bot.send(first, 'review'), 'Every turn');
  expect(textOf(turns)).toMatch(/QZJXVWY.*\(not in the word list, but it stood\)/);
});

test('`game` offers and opens only the caller’s own finished games on this server', async () => {
  const { bot, first } = await finishedGame();
  const [elsewhere, abroad] = [bot.guild, bot.sandbox.addGuild()].map((guild) =>
    bot.sandbox.addChannel(guild),
  );
  await bot.seat(2);
  for (const command of ['review', 'history']) {
    const offered = (user, where, game = '') => user.autocomplete(where, command, { game }, 'game');
    const [{ name, value: game }, ...others] = await offered(first, elsewhere, 'bob');
    expect([name, others]).toEqual([expect.stringMatching(/^\d{4}-\d\d-\d\d: \w+ 4, \w+ 0$/), []]);
    expect(await offered(first, elsewhere, 'zed')).toEqual([]);
    expect(textOf(await bot.send(first, command, { game }, elsewhere))).toContain('8G across');
    for (const [user, where] of [
      [bot.people[3], elsewhere],
      [first, abroad],
    ]) {
      expect(await offered(user, where)).toEqual([]);
      expect((await bot.send(user, command, { game }, where)).content).toBe(refusal('not-your-game'));
    }
  }
});

test('a file is reviewed, with a turn that has no full rack shown and not judged', async () => {
  const bot = await startTestBot({ reviewRollouts: 200 });
  const [user] = bot.people;
  const file = bot.sandbox.upload('game.gcg', Buffer.from(`\ufeff${RECORD}`, 'utf16le'));
  const review = await bot.send(user, 'review', { file });
  expect(review.content).toContain(TEXT.review.notJudged(1));
  const turns = textOf(await bot.press(user, review, 'Every turn'));
  expect(turns).toMatch(/Better: [^]*\*\*GO\*\*, 9G across, for \d+\nNot judged/);
  expect(turns).not.toContain('@everyone');
});

test('a file that cannot be reviewed is refused with the cause', async () => {
  const bot = await startTestBot();
  const send = async (text, more = {}) =>
    (
      await bot.send(bot.people[0], 'review', {
        file: bot.sandbox.upload('a.gcg', Buffer.from(text)),
        ...more,
      })
    ).content;
  expect(await send(`${RECORD}>b: DOG 1A DOG +5 14`)).toMatch(/Line 5.* touches no tile/);
  expect(await send('\0\0')).toContain('not plain text');
  expect(await send(RECORD + '>b: - +0 9\n'.repeat(149))).toBe(refusal('long-record', { limit: 150 }));
  expect(await send(RECORD.padEnd(2 ** 20 + 1))).toBe(refusal('file-too-big', { megabytes: 1 }));
  expect(await send(RECORD, { game: 'x' })).toBe(refusal('game-or-file'));
  await bot.seat(2);
  expect(await send(RECORD)).toBe(refusal('no-word-finder'));
});

test.each(['daily', 'duplicate'])(
  'a file cannot have the rack of an open /%s round solved',
  async (command) => {
    const bot = await startTestBot();
    const [user] = bot.people;
    const reply = await bot.send(user, command);
    const rack = [...rackIn(command === 'daily' ? reply : bot.board())].reverse().join('');
    const file = bot.sandbox.upload('a.gcg', Buffer.from(`#player1 a\n#player2 b\n>a: ${rack} - +0 0`));
    expect((await bot.send(user, 'review', { file })).content).toContain('still open');
  },
);
