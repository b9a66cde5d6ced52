import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/core/rules/durations.js';
import { labelsOf, startTestBot, textOf } from '../../support/test-bot.js';

const RESET = 'Put back to default, or turn off';

async function serverWith(settings) {
  const bot = await startTestBot();
  await bot.send(bot.moderator, 'settings', settings);
  return bot;
}

const shown = async (bot) => (await bot.send(bot.moderator, 'settings')).content;
const stored = (bot) => bot.store.namespace('servers').get(bot.guild.id);
const newChannel = (bot) => bot.sandbox.addChannel(bot.guild, 'other');
const resign = async (bot, player, where) =>
  bot.press(player, await bot.send(player, 'resign', {}, where), 'Confirm');

describe('/settings', () => {
  test('anyone without Manage Server is refused in private, and changes nothing', async () => {
    const bot = await startTestBot();
    const [ann] = bot.people;
    ann.permissions |= PermissionFlagsBits.ManageMessages;
    for (const options of [{}, { board: 'text' }]) {
      const reply = await bot.send(ann, 'settings', options);
      expect(reply).toMatchObject({ ephemeral: true, content: expect.stringContaining('Manage Server') });
    }
    expect(await stored(bot)).toBeUndefined();
  });

  test('each setting is kept through later changes and a restart, and can be put back', async () => {
    const bot = await startTestBot();
    const defaults = await shown(bot);
    await bot.send(bot.moderator, 'settings', {
      board: 'text',
      rules: 'double',
      thread: true,
      language: 'fr',
    });
    const rest = {
      'daily-channel': bot.channel.id,
      'daily-hour': 7,
      'games-per-member': 2,
      'family-friendly': true,
    };
    await bot.send(bot.moderator, 'settings', rest);
    await bot.restart();

    const panel = await bot.send(bot.moderator, 'settings');
    expect(panel.ephemeral).toBe(true);
    for (const value of ['text', 'double', 'its own thread', 'French', '2 games', 'on'])
      expect(panel.content).toContain(`**${value}**`);
    expect(panel.content).toContain('07:00 UTC');
    expect(panel.content).toContain(`<#${bot.channel.id}>`);

    const all = ['board', 'rules', 'thread', 'language', ...Object.keys(rest)];
    const after = await bot.settle(bot.moderator.select(panel, RESET, all));
    expect(after.content).toContain(defaults);
    expect(labelsOf(after)).toEqual([]);
  });

  test('the menu acts once if used twice, and not for someone who has lost the permission', async () => {
    const bot = await serverWith({ board: 'text', 'daily-hour': 7, 'games-per-member': 1 });
    const [first, second] = [
      await bot.send(bot.moderator, 'settings'),
      await bot.send(bot.moderator, 'settings'),
    ];
    for (const panel of [first, second]) await bot.settle(bot.moderator.select(panel, RESET, ['board']));
    await bot.send(bot.moderator, 'settings', { 'games-per-member': 0 });
    bot.moderator.permissions &= ~PermissionFlagsBits.ManageGuild;
    const late = await bot.settle(bot.moderator.select(first, RESET, ['daily-hour']));
    expect(late.content).toContain('Manage Server');
    expect(await stored(bot)).toEqual({ dailyHour: 7, revision: 3 });
  });

  test('a daily channel where the bot cannot post is refused, with what it lacks', async () => {
    const bot = await startTestBot();
    const closed = newChannel(bot);
    closed.permissions &= ~PermissionFlagsBits.SendMessages;
    const reply = await bot.send(bot.moderator, 'settings', { 'daily-channel': closed.id, board: 'text' });
    expect(reply.content).toContain('without **Send Messages**');
    expect(await stored(bot)).toBeUndefined();
  });

  test('deleting the daily channel turns the post off', async () => {
    const bot = await startTestBot();
    const daily = newChannel(bot);
    await bot.send(bot.moderator, 'settings', { 'daily-channel': daily.id });
    bot.sandbox.deleteChannel(daily);
    await expect.poll(() => shown(bot)).toContain('the daily post is **off**');
  });

  test('they go with the server, even if it left while the bot was down', async () => {
    const bot = await serverWith({ board: 'text' });
    await bot.restart({ meanwhile: () => bot.sandbox.removeGuild(bot.guild) });
    await bot.wait(9 * DAY);
    expect(await stored(bot)).toBeUndefined();
  });

  test('a damaged record stops no game, and the next change replaces it', async () => {
    const bot = await startTestBot({ faulty: true });
    await bot.store.namespace('servers').set(bot.guild.id, { board: 7, version: 2, revision: 1 });
    await bot.seat(2);
    await bot.send(bot.moderator, 'settings', { board: 'text' });
    expect(await stored(bot)).toMatchObject({ board: 'text' });
  });
});

describe('a server’s defaults', () => {
  test.each([
    [{}, { board: 'text', rules: 'double' }],
    [
      { board: 'image', rules: 'casual' },
      { board: 'image', rules: 'casual' },
    ],
    [{ players: 3 }, { seats: 3 }],
    [{ hints: true }, { hints: true }],
  ])('fill in %o where they fit', async (options, expected) => {
    const bot = await serverWith({ board: 'text', rules: 'double' });
    await bot.send(bot.people[0], 'newgame', options);
    const { settings } = (await bot.stored()).table.lobby;
    expect(settings).toMatchObject(expected);
    expect(settings.rules).toBe(expected.rules);
  });

  test('start a thread, unless the host says no or is already in one', async () => {
    const bot = await serverWith({ thread: true });
    const [ann] = bot.people;
    const inThread = bot.sandbox.addThread(bot.channel);
    await bot.send(ann, 'newgame', { players: 1 }, inThread);
    await bot.send(ann, 'newgame', { players: 1 });
    expect(await bot.stored()).toBeUndefined();
    await bot.send(ann, 'newgame', { players: 1, thread: false });
    expect(bot.channel.threads).toHaveLength(2);
    for (const where of [bot.channel, ...bot.channel.threads])
      expect((await bot.view(0, where)).rack).toHaveLength(7);
  });
});

describe('games-per-member', () => {
  const LIMIT = 'be in 1 game at a time';

  test('holds for creating, threads, joining, rematches and taking a seat, until a game is left', async () => {
    const bot = await startTestBot();
    const [ann, bob, cat, dan] = bot.people;
    const [finished, lobby, waiting] = [newChannel(bot), newChannel(bot), newChannel(bot)];
    await bot.seat(2, {}, finished);
    await resign(bot, bob, finished);
    await bot.send(bob, 'newgame', {}, lobby);
    await bot.send(cat, 'newgame', { players: 2 }, waiting);
    await bot.press(dan, bot.board(waiting), 'Join');
    await bot.wait(DAY);
    const present = (await bot.view(undefined, waiting)).players[1].id === cat.id ? cat : dan;
    await bot.press(present, await bot.press(present, bot.board(waiting), 'Nudge'), 'Skip their turns');
    await bot.send(bot.moderator, 'settings', { 'games-per-member': 1 });
    await bot.send(ann, 'newgame', { players: 1 });

    const refused = [
      await bot.send(ann, 'newgame', {}, newChannel(bot)),
      await bot.send(ann, 'newgame', { thread: true }),
      await bot.press(ann, bot.board(lobby), 'Join'),
      await bot.press(ann, bot.board(finished), 'Rematch'),
      await bot.press(ann, bot.board(waiting), 'Take this seat'),
    ];
    for (const { content } of refused) expect(content).toContain(LIMIT);
    expect(bot.channel.threads).toEqual([]);

    await resign(bot, ann);
    expect((await bot.press(ann, bot.board(finished), 'Rematch')).content).toContain('lobby is open');
    // Bob is invited to it, but hosts a lobby elsewhere.
    expect((await bot.press(bob, bot.board(finished), 'Join')).content).toContain(LIMIT);
  });

  test('two requests at once take one seat', async () => {
    const bot = await serverWith({ 'games-per-member': 1 });
    const channels = [bot.channel, newChannel(bot)];
    const replies = await Promise.all(channels.map((where) => bot.send(bot.people[0], 'newgame', {}, where)));
    expect(replies.filter(({ content }) => content.includes(LIMIT))).toHaveLength(1);
  });
});

describe('family-friendly', () => {
  const OFFENDS = 'may offend';
  const RACKS = ['AHISTTX', 'AEGIOST'];

  test.each(['casual', 'double'])('under %s rules it refuses a word however it comes', async (rules) => {
    const bot = await serverWith({ 'family-friendly': true });
    const [ann, bob] = await bot.seat(RACKS, { rules });
    for (const options of [{ word: '8H SHIT' }, { word: 'shit' }, { word: '8H SHIT', preview: true }])
      expect(await bot.send(ann, 'play', options)).toMatchObject({
        ephemeral: true,
        content: expect.stringContaining(OFFENDS),
      });
    await bot.send(ann, 'play', { word: '8H HIT' });
    // SO runs down, and makes the cross-word.
    expect((await bot.send(bob, 'play', { word: 'G8 down SO' })).content).toContain(OFFENDS);
    const choices = await bob.autocomplete(bot.channel, 'play', { word: 'so' }, 'word');
    expect(choices.map(({ value }) => value).filter((value) => /^[GK]8/.test(value))).toEqual([
      expect.stringMatching(/^K8/),
    ]);
    expect((await bot.view()).toMove).toBe(1);
  });

  test('under challenge rules a phony is refused just as a word is', async () => {
    const bot = await serverWith({ 'family-friendly': true });
    const [ann] = await bot.seat(RACKS, { rules: 'double' });
    const { content } = await bot.send(ann, 'play', { word: '8H SHIT' });
    expect((await bot.send(ann, 'play', { word: '8H SHITX' })).content).toBe(content);
  });

  test('a running game keeps its setting, and its rematch takes the server’s', async () => {
    const bot = await startTestBot();
    const [ann, bob] = await bot.seat(RACKS);
    await bot.makeItCount();
    await bot.send(bot.moderator, 'settings', { 'family-friendly': true });
    expect((await bot.send(ann, 'play', { word: '8H SHIT' })).content).toContain('You played');
    await resign(bot, bob);
    await bot.press(ann, bot.board(), 'Rematch');
    expect(bot.board().content).toContain('Family-friendly');

    const records = async () =>
      [await bot.send(ann, 'stats'), await bot.send(ann, 'leaderboard')].map(textOf);
    for (const text of await records()) expect(text).not.toContain('SHIT');
    await bot.send(bot.moderator, 'settings', { 'family-friendly': false });
    for (const text of await records()) expect(text).toContain('SHIT');
  });

  test.each([
    ['shit', true],
    ['[S]HIT', true],
    ['you, bitch', true],
    ['ship', false],
  ])('/score %s is private: %s', async (word, ephemeral) => {
    const bot = await serverWith({ 'family-friendly': true });
    expect(await bot.send(bot.people[0], 'score', { word, private: false })).toMatchObject({ ephemeral });
  });
});

describe('/games', () => {
  test('lists games here and in threads, the caller’s turn first, each with its link, score and time', async () => {
    const bot = await startTestBot();
    const [ann] = bot.people;
    expect((await bot.send(ann, 'games')).content).toContain('in no game');

    const [lobby, over] = [newChannel(bot), newChannel(bot)];
    const thread = bot.sandbox.addThread(bot.channel);
    const elsewhere = bot.sandbox.addDm(ann);
    await bot.send(ann, 'newgame', {}, lobby);
    await bot.send(ann, 'newgame', { players: 1 }, elsewhere);
    await bot.seat(1, {}, over);
    await resign(bot, ann, over);
    const [first] = await bot.seat(2);
    if (first === ann) await bot.send(ann, 'pass');
    await bot.seat(['ACIKQRT'], { timer: 'turn', minutes: 10 }, thread);
    await bot.send(ann, 'play', { word: '8G CAT' }, thread);

    const reply = await bot.send(ann, 'games');
    const link = (where) => `https://discord.com/channels/${bot.guild.id}/${where.id}/${bot.board(where).id}`;
    const time = (at) => `<t:${Math.ceil(at / 1000)}:R>`;
    expect(reply.ephemeral).toBe(true);
    expect(reply.embeds[0].description.split('\n\n')).toEqual([
      `**Your turn** in ${link(thread)}\nAnn **10**\nThe turn ends ${time(bot.time.now() + 600_000)}.`,
      expect.stringContaining(`**Your turn** in https://discord.com/channels/@me/${elsewhere.id}/`),
      expect.stringContaining(`Bob is to move in ${link(bot.channel)}`),
      `Waiting to start in ${link(lobby)}\nAnn`,
    ]);
    expect(textOf(await bot.send(ann, 'games', {}, elsewhere))).toContain(`/@me/${elsewhere.id}/`);
  });
});
