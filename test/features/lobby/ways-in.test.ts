import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ChannelType } from 'discord.js';
import { expect, test } from 'vitest';
import { DAY } from '../../../src/core/rules/durations.js';
import { scratchFolder } from '../../support/scratch.js';
import { labelsOf, startTestBot, textOf } from '../../support/test-bot.js';
import { fragmentOf, startWebBot } from '../../support/web.js';

const LONG_NAME = 'Our club list, as agreed at the general meeting, with all of its later amendments';
const said = async (pending) => (await pending).content;
const resign = async (bot, user, where) =>
  bot.press(user, await bot.send(user, 'resign', {}, where), 'Confirm');

function withLists() {
  const folder = scratchFolder();
  for (const language of ['en', 'fr']) mkdirSync(join(folder, language));
  for (const name of ['Club', LONG_NAME]) writeFileSync(join(folder, `en/${name}.txt`), 'at\ncat');
  writeFileSync(join(folder, 'fr/Petit.txt'), 'mot\nmots');
  return startTestBot({ wordLists: { WORD_LISTS: folder } });
}

test('a chosen list is named by the lobby and by a refused word, also through the offer of a thread', async () => {
  const bot = await withLists();
  const [ann, bob] = bot.people;
  await bot.send(ann, 'newgame', { list: 'club' });
  expect(bot.board().content).toContain('Words: Club');
  await bot.press(bob, await bot.send(bob, 'newgame', { list: LONG_NAME, players: 1 }), 'Start in a thread');
  const [thread] = bot.channel.threads;
  await bot.rig((game) => ({ ...game, racks: ['ACIKQRT'] }), thread);
  for (const word of ['8G TRACK', 'track'])
    expect(await said(bot.send(bob, 'play', { word }, thread))).toContain(`“${LONG_NAME}”`);
});

test('a rematch keeps what its host chose, and reads the server’s settings again for the rest', async () => {
  const bot = await withLists();
  const [first, second] = await bot.seat(2, { board: 'image' });
  await resign(bot, first);
  const over = bot.board();
  await bot.send(bot.moderator, 'settings', { rules: 'double', board: 'text' });
  await bot.tables().platform.features[0].serverSettings.change(bot.guild.id, { list: 'Club' });
  await bot.press(first, over, 'Rematch');
  await bot.press(second, bot.board(), 'Join');
  expect((await bot.view()).settings).toMatchObject({ rules: 'double', board: 'image', wordList: 'Club' });
});

test('a new French game is shown and typed transposed; an older one is not, but its rematch is', async () => {
  const bot = await withLists();
  const [ann] = await bot.seat(['AEMOSTU'], { list: 'Petit', board: 'text' });
  const form = await bot.press(ann, bot.board(), 'form');
  expect(JSON.stringify(form)).toContain('H8 CAT');
  const offer = await bot.send(ann, 'play', { word: 'mot', at: 'H7', direction: 'across' });
  expect(offer.content).toContain('**MOT** at H7 across');
  expect(textOf(bot.board())).toMatch(/^ {3}1 2 3 4 5 6 7 8 9 0 1 2 3 4 5$[^]*^ H = \. \. ' \. \.\[M O T\]/m);
  await bot.rig((game) => ({ ...game, racks: ['AEEESTU'] }));
  expect(await said(bot.send(ann, 'play', { word: '7H mots' }))).toContain('only fits across');

  await bot.rig((game) => ({ ...game, settings: { ...game.settings, transposed: undefined } }));
  expect(textOf(await bot.send(ann, 'board'))).toContain('A B C D E');
  await resign(bot, ann);
  await bot.press(ann, bot.board(), `rematch:${(await bot.view()).id}`);
  expect(await bot.view()).toMatchObject({ ending: undefined, settings: { transposed: true } });
});

test('a computer is named in the reader’s language', async () => {
  const bot = await withLists();
  const [ann] = bot.people;
  await bot.send(ann, 'newgame', { list: 'Petit', computer: 'casual', players: 3 });
  expect(bot.board().content).toMatch(/Ordinateur \(/);
  await bot.settle(ann.select(bot.board(), bot.board().components[1].components[0].custom_id, ['casual']));
  expect(bot.board().content).toMatch(/Ordinateur 2 \(/);
  ann.locale = 'es-ES';
  const texts = [await bot.send(ann, 'games'), await bot.send(ann, 'rack')].map(textOf);
  for (const text of texts) expect(text).toContain('Ordenador 2 (');
  expect([...texts, ...bot.published.map(({ content }) => content)].join()).not.toContain('Computer');
});

test('Decline tells the host once, is only for the invited, and Start then begins no solo game', async () => {
  const bot = await startTestBot();
  const [host, guest] = await bot.seat(2);
  await resign(bot, host);
  await bot.press(host, bot.board(), 'Rematch');
  const lobby = structuredClone(bot.board());
  for (const user of [host, bot.people[3]])
    expect(await said(bot.press(user, lobby, 'Decline'))).toContain('no invitation');
  await Promise.all([1, 2].map(() => bot.press(guest, lobby, 'Decline')));
  expect(bot.board().id).not.toBe(lobby.id);
  expect(bot.board().content).toContain(`<@${host.id}>, <@${guest.id}> declined`);
  expect(bot.board().pinged).toEqual([host.id]);
  expect(await said(bot.press(host, bot.board(), 'Start'))).toContain('playing alone');

  await bot.press(guest, await bot.send(guest, 'forget'), 'Confirm');
  expect(JSON.stringify(await bot.stored())).not.toContain(guest.id);
  await bot.press(bot.people[2], bot.board(), 'Join');
  expect(await said(bot.press(guest, lobby, 'Decline'))).toContain('lobby has closed');
});

test('a banned member has no way into a game', async () => {
  const bot = await startTestBot();
  const [ann, bob, cat] = bot.people;
  const [running, free] = [1, 2].map(() => bot.sandbox.addChannel(bot.guild));
  await bot.seat(2);
  await resign(bot, ann);
  const [, waiting] = await bot.seat(2, {}, running);
  await bot.wait(DAY);
  await bot.press(waiting, await bot.press(waiting, bot.board(running), 'Nudge'), 'Skip their turns');
  bot.tables().platform.features.push({ bans: async ({ userId }) => userId !== ann.id });

  expect(await said(bot.send(ann, 'newgame', { player2: bob.id }, free))).toContain(
    'cannot play on this server',
  );
  expect(await said(bot.press(ann, bot.board(), 'Rematch'))).toContain('cannot play on this server');
  const replies = [
    await bot.send(bob, 'newgame', {}, free),
    await bot.send(bob, 'newgame', { thread: true }, free),
  ];
  await bot.send(ann, 'newgame', {}, free);
  replies.push(
    await bot.press(bob, bot.board(free), 'Join'),
    await bot.press(bob, bot.board(), 'Rematch'),
    await bot.press(cat, bot.board(running), 'Take this seat'),
  );
  for (const { content } of replies) expect(content).toContain('barred you');
  expect(free.threads).toEqual([]);
});

test('a thread is named for its players and leads to the board, where no Activity is offered', async () => {
  const bot = await startWebBot();
  const [ann, bob] = bot.people;
  bot.sandbox.enableActivities();
  await bot.restart({ web: { ...bot.web, clientSecret: bot.sandbox.activities.clientSecret } });
  const reply = await bot.send(ann, 'newgame', { thread: true, player2: bob.id });
  const [thread] = bot.channel.threads;
  expect(thread.name).toBe('Scrabble with Ann and Bob');
  await bot.press(bob, bot.board(thread), 'Join');

  const link = await bot.press(ann, reply, 'Open board');
  const { ticket } = fragmentOf(new URL(link.components[0].components[0].url));
  const page = await bot.open((await bot.post('s/0/link', { ticket })).seatToken);
  expect(page.game().id).toBe((await bot.view(undefined, thread)).id);

  const news = bot.sandbox.addChannel(bot.guild, 'news', { type: ChannelType.GuildAnnouncement });
  await bot.seat(1, {}, news);
  const offers = [link];
  for (const where of [thread, news])
    offers.push(
      await bot.press(ann, bot.board(where), 'Open board'),
      await bot.send(ann, 'board', { style: 'web' }, where),
    );
  for (const offer of offers) expect(labelsOf(offer)).toEqual(['Open in browser']);
});

test('a post gives the meaning of an uncommon cross-word, in one short line', async () => {
  const bot = await startTestBot();
  const [first, second] = await bot.seat(['AEINOTT', 'ADEGOSX']);
  await bot.send(first, 'play', { word: '8G TIN' });
  await bot.send(second, 'play', { word: '7G AX' });
  expect(bot.board().content.match(/^-# .*/gm)).toEqual([expect.stringMatching(/^-# XI.{5,130}$/)]);
});
