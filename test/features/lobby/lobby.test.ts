import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/core/rules/durations.js';
import { words } from '../../support/positions.js';
import { rackIn, startTestBot, textOf } from '../../support/test-bot.js';

test('people join and leave one lobby message, and only its host starts', async () => {
  const bot = await startTestBot();
  const [ann, bob, cat] = bot.people;
  await bot.send(ann, 'newgame');
  const lobby = bot.board();
  expect(textOf(lobby)).toContain(words.name);
  await bot.press(bob, lobby, 'Join');
  expect((await bot.press(bob, lobby, 'Join')).content).toContain('already');
  await bot.press(cat, lobby, 'Join');
  expect((await bot.press(cat, lobby, 'Start')).content).toContain('Only the host');
  await bot.press(ann, lobby, 'Leave');
  expect([bot.channel.messages.length, textOf(lobby).includes('Bob (host)')]).toEqual([1, true]);

  const snapshot = structuredClone(lobby);
  expect(rackIn(await bot.press(bob, lobby, 'Start'))).toHaveLength(7);
  expect((await bot.view()).players.map(({ name }) => name).sort()).toEqual(['Bob', 'Cat']);
  expect((await bot.press(ann, snapshot, 'Join')).content).toContain('closed');
  expect((await bot.send(ann, 'newgame')).content).toContain('already running');
});

test('an invited seat waits for its owner, who is pinged once', async () => {
  const bot = await startTestBot();
  const [ann, bob, cat, dan] = bot.people;
  await bot.send(ann, 'newgame', { players: 3, player2: bob.id });
  await bot.press(cat, bot.board(), 'Join');
  expect((await bot.press(dan, bot.board(), 'Join')).content).toContain('Every seat');
  expect(bot.channel.messages.flatMap(({ pinged }) => pinged)).toEqual([bob.id]);
  await bot.press(bob, bot.board(), 'Join');
  expect((await bot.view()).players).toHaveLength(3);
});

test.each([
  [false, 30 * MINUTE],
  [true, 24 * HOUR],
])('an idle lobby (invitations: %s) is replaced after %i ms', async (invites, limit) => {
  const bot = await startTestBot();
  const [ann, bob, cat] = bot.people;
  await bot.send(ann, 'newgame', invites ? { player2: bob.id } : {});
  bot.time.skip(limit - 1);
  expect((await bot.send(cat, 'newgame')).content).toContain('already open');
  bot.time.skip(1);
  await bot.send(cat, 'newgame');
  expect(bot.channel.messages.map(({ components }) => components.length > 0)).toEqual([false, true]);
});

test('a lobby closes when its last player leaves, and is posted again if deleted', async () => {
  const bot = await startTestBot({ faulty: true });
  const [ann, bob] = bot.people;
  await bot.send(ann, 'newgame');
  bot.sandbox.deleteMessage(bot.board());
  await bot.press(bob, await bot.send(bob, 'board'), 'Join');
  await bot.press(ann, bot.board(), 'Leave');
  await bot.press(bob, bot.board(), 'Leave');
  expect([bot.board().content, await bot.stored()]).toEqual(['This lobby has closed.', undefined]);
});

test('impossible invitations are refused', async () => {
  const bot = await startTestBot();
  const [ann, bob] = bot.people;
  expect((await bot.send(ann, 'newgame', { players: 1, player2: bob.id })).content).toContain(
    'needs 2 seats',
  );
  expect((await bot.send(ann, 'newgame', { player2: bot.sandbox.bot.id })).content).toContain('A bot cannot');
  expect(bot.channel.messages).toEqual([]);
});

test('missing permissions are named, and without Attach Files the board is text', async () => {
  const bot = await startTestBot();
  const { SendMessages, EmbedLinks, AttachFiles } = PermissionFlagsBits;
  bot.channel.permissions &= ~(SendMessages | EmbedLinks | AttachFiles);
  expect((await bot.send(bot.people[0], 'newgame')).content).toContain('without **Send Messages**.');
  bot.channel.permissions |= SendMessages | EmbedLinks;
  await bot.seat(1, { board: 'image' });
  expect(textOf(bot.board())).toContain('```');
});

test('a DM holds a game for one', async () => {
  const bot = await startTestBot();
  const [ann] = bot.people;
  const dm = bot.sandbox.addDm(ann);
  expect((await bot.send(ann, 'newgame', { players: 2 }, dm)).content).toContain('DM');
  await bot.send(ann, 'newgame', {}, dm);
  expect(bot.board(dm).attachments).toHaveLength(1);
});
