import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/rules/time.js';
import { openClub, rackIn, textOf } from '../support/club.js';
import { words } from '../support/positions.js';

test('people join and leave one lobby message, and only its host starts', async () => {
  const club = await openClub();
  const [ann, bob, cat] = club.people;
  await club.send(ann, 'newgame');
  const lobby = club.board();
  expect(textOf(lobby)).toContain(words.name);
  await club.press(bob, lobby, 'Join');
  expect((await club.press(bob, lobby, 'Join')).content).toContain('already');
  await club.press(cat, lobby, 'Join');
  expect((await club.press(cat, lobby, 'Start')).content).toContain('Only the host');
  await club.press(ann, lobby, 'Leave');
  expect([club.channel.messages.length, textOf(lobby).includes('Bob (host)')]).toEqual([1, true]);

  const snapshot = structuredClone(lobby);
  expect(rackIn(await club.press(bob, lobby, 'Start'))).toHaveLength(7);
  expect((await club.view()).players.map(({ name }) => name).sort()).toEqual(['Bob', 'Cat']);
  expect((await club.press(ann, snapshot, 'Join')).content).toContain('closed');
  expect((await club.send(ann, 'newgame')).content).toContain('already running');
});

test('an invited seat waits for its owner, who is pinged once', async () => {
  const club = await openClub();
  const [ann, bob, cat, dan] = club.people;
  await club.send(ann, 'newgame', { players: 3, player2: bob.id });
  await club.press(cat, club.board(), 'Join');
  expect((await club.press(dan, club.board(), 'Join')).content).toContain('Every seat');
  expect(club.channel.messages.flatMap(({ pinged }) => pinged)).toEqual([bob.id]);
  await club.press(bob, club.board(), 'Join');
  expect((await club.view()).players).toHaveLength(3);
});

test.each([
  [false, 30 * MINUTE],
  [true, 24 * HOUR],
])('an idle lobby (invitations: %s) is replaced after %i ms', async (invites, limit) => {
  const club = await openClub();
  const [ann, bob, cat] = club.people;
  await club.send(ann, 'newgame', invites ? { player2: bob.id } : {});
  club.time.skip(limit - 1);
  expect((await club.send(cat, 'newgame')).content).toContain('already open');
  club.time.skip(1);
  await club.send(cat, 'newgame');
  expect(club.channel.messages.map(({ components }) => components.length > 0)).toEqual([false, true]);
});

test('a lobby closes when its last player leaves, and is posted again if deleted', async () => {
  const club = await openClub({ faulty: true });
  const [ann, bob] = club.people;
  await club.send(ann, 'newgame');
  club.sandbox.deleteMessage(club.board());
  await club.press(bob, await club.send(bob, 'board'), 'Join');
  await club.press(ann, club.board(), 'Leave');
  await club.press(bob, club.board(), 'Leave');
  expect([club.board().content, await club.stored()]).toEqual(['This lobby has closed.', undefined]);
});

test('impossible invitations are refused', async () => {
  const club = await openClub();
  const [ann, bob] = club.people;
  expect((await club.send(ann, 'newgame', { players: 1, player2: bob.id })).content).toContain(
    'needs 2 seats',
  );
  expect((await club.send(ann, 'newgame', { player2: club.sandbox.bot.id })).content).toContain(
    'A bot cannot',
  );
  expect(club.channel.messages).toEqual([]);
});

test('missing permissions are named, and without Attach Files the board is text', async () => {
  const club = await openClub();
  const { SendMessages, EmbedLinks, AttachFiles } = PermissionFlagsBits;
  club.channel.permissions &= ~(SendMessages | EmbedLinks | AttachFiles);
  expect((await club.send(club.people[0], 'newgame')).content).toContain(
    '**Send Messages** and **Embed Links**',
  );
  club.channel.permissions |= SendMessages | EmbedLinks;
  await club.seat(1, { board: 'image' });
  expect(textOf(club.board())).toContain('```');
});

test('a DM holds a game for one', async () => {
  const club = await openClub();
  const [ann] = club.people;
  const dm = club.sandbox.addDm(ann);
  expect((await club.send(ann, 'newgame', { players: 2 }, dm)).content).toContain('DM');
  await club.send(ann, 'newgame', {}, dm);
  expect(club.board(dm).attachments).toHaveLength(1);
});
