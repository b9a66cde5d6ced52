import { ChannelType, PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../../src/core/rules/durations.js';
import { Pacer } from '../../../src/platform/discord/pacer.js';
import { labelsOf, rackIn, startTestBot, textOf } from '../../support/test-bot.js';

const { Connect, EmbedLinks } = PermissionFlagsBits;
const GRID = /```\n +A B C D/;

const PLACES = {
  'a private thread': ({ sandbox, channel }) => sandbox.addThread(channel, ChannelType.PrivateThread),
  'voice chat without Connect'({ sandbox, guild }) {
    const voice = sandbox.addChannel(guild, 'voice', { type: ChannelType.GuildVoice });
    voice.permissions &= ~Connect;
    return voice;
  },
};

describe('a channel that refuses posts although the permissions allow them', () => {
  test.each(Object.keys(PLACES))('%s gets its lobby and boards through interactions', async (place) => {
    const bot = await startTestBot({ faulty: true });
    const where = PLACES[place](bot);
    const [ann, bob, cat] = bot.people;
    await bot.send(ann, 'newgame', { players: 3 }, where);
    await bot.press(bob, bot.board(where), 'Join');
    expect(where.messages).toMatchObject([{ content: expect.stringMatching(/Bob[^]*cannot post here/) }]);

    await bot.press(cat, bot.board(where), 'Join');
    const { players } = await bot.view(undefined, where);
    const first = bot.people.find(({ id }) => id === players[0].id);
    await bot.send(first, 'pass', {}, where);
    expect(where.messages.map((message) => labelsOf(message).includes('Rack'))).toEqual([false, false, true]);
    expect(bot.board(where)).toMatchObject({
      pinged: [players[1].id],
      attachments: [{ filename: 'board.png' }],
    });
  });

  test('a closed DM is told which setting is in the way', async () => {
    const bot = await startTestBot({ faulty: true });
    const [ann] = bot.people;
    const dm = Object.assign(bot.sandbox.addDm(ann), { closed: true });
    await bot.send(ann, 'newgame', { players: 1 }, dm);
    expect(dm.messages).toMatchObject([{ content: expect.stringContaining('privacy settings') }]);
  });

  test('in a locked thread, which takes no follow-up either, the player is told why', async () => {
    const bot = await startTestBot({ faulty: true });
    const [ann] = bot.people;
    const thread = Object.assign(bot.sandbox.addThread(bot.channel), { locked: true });
    const told = [];
    bot.sandbox.on('message', ({ visibleTo, content }) => visibleTo === ann.id && told.push(content));
    await bot.send(ann, 'newgame', {}, thread);
    await bot.wait(5 * MINUTE);
    expect(told.filter((content) => content.includes('thread is locked'))).toHaveLength(1);
    thread.locked = false;
    await bot.wait(10 * MINUTE);
    expect(labelsOf(bot.board(thread))).toContain('Join');
  });

  test('a board that falls due after the last interaction has lapsed comes with the next', async () => {
    const bot = await startTestBot({ faulty: true });
    const thread = PLACES['a private thread'](bot);
    const [ann] = await bot.seat(2, { timer: 'turn', minutes: 20 }, thread);
    const shown = thread.messages.length;
    await bot.wait(21 * MINUTE);
    expect(thread.messages).toHaveLength(shown);
    await bot.send(ann, 'rack', {}, thread);
    expect(thread.messages).toHaveLength(shown + 1);
  });
});

test('where the app was added without its bot, the answer is the invite link', async () => {
  const bot = await startTestBot();
  const where = bot.sandbox.addChannel(bot.sandbox.addGuild({ hasBot: false }));
  for (const options of [{}, { thread: true }])
    expect((await bot.send(bot.people[0], 'newgame', options, where)).content).toMatch(
      /authorize\?.*scope=bot/,
    );
});

test('without Embed Links, the lobby, the text board and the scores all show', async () => {
  const bot = await startTestBot();
  const [ann, bob] = bot.people;
  bot.channel.permissions &= ~EmbedLinks;
  await bot.send(ann, 'newgame', { players: 2, board: 'text' });
  expect(bot.board().content).toMatch(/Ann \(host\)[^]*Rules: casual/);
  await bot.press(bob, bot.board(), 'Join');
  expect(bot.board().content).toMatch(GRID);
  expect(bot.board().content).toContain('86 tiles in the bag');
});

test('while uploads are limited, boards and racks come as text, and a record says why it cannot', async () => {
  const bot = await startTestBot({ faulty: true });
  const [ann] = await bot.seat(['AEINRST']);
  bot.sandbox.faults.uploadsLimited = true;
  await bot.send(ann, 'pass');
  expect(bot.board().content).toMatch(/passed/);
  expect(textOf(bot.board())).toMatch(GRID);
  const panel = await bot.send(ann, 'rack');
  expect([rackIn(panel), textOf(panel)]).toEqual(['AEINRST', expect.stringMatching(GRID)]);
  await bot.send(ann, 'resign');
  await bot.send(bot.moderator, 'endgame');
  expect((await bot.send(ann, 'history')).content).toContain('Discord refused the file');
});

test('a deadline corrected after a restart keeps its mention', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(2, { timer: 'turn' });
  const before = bot.board().content;
  await bot.restart({ downFor: MINUTE });
  expect(bot.board().content).not.toBe(before);
  expect(bot.board().mentioned).toEqual([ann.id]);
});

describe('a thread', () => {
  const open = (bot, where) => bot.send(bot.people[0], 'newgame', { thread: true }, where);

  test('starts in an announcement channel', async () => {
    const bot = await startTestBot();
    const news = bot.sandbox.addChannel(bot.guild, 'news', { type: ChannelType.GuildAnnouncement });
    await open(bot, news);
    expect(labelsOf(bot.board(news.threads[0]))).toContain('Join');
  });

  test('goes without the name of its host if that is barred', async () => {
    const bot = await startTestBot({ faulty: true });
    bot.sandbox.faults.barredNames = /Ann/;
    await open(bot);
    expect(bot.channel.threads).toMatchObject([{ name: 'Scrabble' }]);
  });

  test.each([
    [{ maxThreads: 0 }, 'as many active threads as Discord allows'],
    [{ barredNames: /Scrabble/ }, 'would not start a thread'],
  ])('refused by %o is explained, and is no error', async (faults, cause) => {
    const bot = await startTestBot({ faulty: true });
    Object.assign(bot.sandbox.faults, faults);
    expect([(await open(bot)).content, bot.errors]).toEqual([expect.stringContaining(cause), []]);
  });

  test('takes a turn from the pacer for each request', async () => {
    const bot = await startTestBot();
    const turn = vi.spyOn(Pacer.prototype, 'acquire');
    onTestFinished(() => turn.mockRestore());
    await open(bot);
    // The thread, its host and its lobby.
    expect(turn).toHaveBeenCalledTimes(3);
  });
});

test('a text board is an embed under the scores and the mention, or a code block without Embed Links', async () => {
  const bot = await startTestBot();
  const [first, second] = await bot.seat(2, { board: 'text' });
  expect(bot.board().embeds).toMatchObject([{ description: expect.stringMatching(GRID) }]);
  expect(bot.board().content).toMatch(
    new RegExp(`^(?![^]*\`\`\`)(?=[^]*<@${first.id}>)[^]*${second.name}.*0`),
  );
  bot.channel.permissions &= ~EmbedLinks;
  await bot.restart();
  await bot.send(first, 'pass');
  expect(bot.board()).toMatchObject({ embeds: [], content: expect.stringMatching(GRID) });
});
