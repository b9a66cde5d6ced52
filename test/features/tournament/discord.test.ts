import { PermissionFlagsBits } from 'discord-api-types/v10';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/core/rules/durations.js';
import { labelsOf, startTestBot } from '../../support/test-bot.js';

async function withTournament(names = ['Ann', 'Bob'], options = {}, setup = {}) {
  const bot = await startTestBot(setup);
  const organise = (name, values, where) => bot.send(bot.moderator, `tournament ${name}`, values, where);
  await organise('create', { name: 'Club night', board: 'text', ...options });
  const [card] = bot.channel.messages;
  const players = names.map((name) => bot.sandbox.addUser(name));
  for (const player of players) await bot.press(player, card, 'Enter');
  const seated = async (thread) =>
    (await bot.view(undefined, thread)).players.map(({ id }) => players.find((each) => each.id === id));
  return { ...bot, organise, card, players, seated, last: () => bot.channel.messages.at(-1).content };
}

test('a game is played in its thread, to the podium and the export', async () => {
  const t = await withTournament();
  await t.organise('start');
  const [thread] = t.channel.threads;
  const [first, second] = await t.seated(thread);
  expect(thread.name).toBe(`Round 1: ${first.name} v ${second.name}`);
  expect(thread.messages[0].pinged).toEqual([first.id, second.id]);
  const exported = async () => {
    const files = [];
    t.sandbox.on('message', ({ attachments, ephemeral }) => ephemeral && files.push(...attachments));
    await t.send(second, 'tournament export');
    return Object.fromEntries(files.map(({ filename, data }) => [filename, data]));
  };

  await t.rig((game) => ({ ...game, racks: ['ACEINRT', 'DGLOOUV'] }), thread);
  await t.send(first, 'play', { word: '8H CAT' }, thread);
  expect((await t.send(second, 'tournament pairings', {}, thread)).content).toContain(
    `${first.name} 10–0 ${second.name} (playing)\n-# <#${thread.id}>`,
  );
  expect(Object.keys(await exported())).toEqual(['a.t', 'games.csv']);
  for (let turn = 0; turn < 6; turn++) await t.send(turn % 2 ? first : second, 'pass', {}, thread);
  expect(t.last()).toMatch(
    new RegExp(`🥇 \\*\\*${first.name}.*1–0[^]*Highest game[^]*\\*\\*CAT\\*\\* for 10`),
  );
  expect(labelsOf(t.card)).toEqual([]);
  expect(strFromU8(unzipSync((await exported())['games.zip'])['round-1-board-1.gcg'])).toContain(
    '8H CAT +10',
  );
});

test('only Manage Events or Manage Server runs a tournament, and a channel holds one', async () => {
  const t = await withTournament();
  const [ann] = t.players;
  const player = ann.id;
  const asked = {
    create: { name: 'Mine' },
    start: {},
    end: {},
    add: { player },
    remove: { player },
    result: { player, score: 1, 'opponent-score': 0 },
  };
  for (const [name, values] of Object.entries(asked))
    expect((await t.send(ann, `tournament ${name}`, values)).content).toContain('Manage Events');
  ann.permissions |= PermissionFlagsBits.ManageEvents;
  expect((await t.send(ann, 'tournament create', { name: 'Mine' })).content).toContain(
    'already has **Club night**',
  );
  expect((await t.send(ann, 'tournament add', { player: t.sandbox.bot.id })).content).toContain(
    'A bot cannot',
  );
  expect((await t.send(ann, 'tournament start')).content).toContain('Round 1 is paired');
});

test('a missing permission for threads is named before anything starts', async () => {
  const t = await withTournament();
  t.channel.permissions &= ~PermissionFlagsBits.CreatePublicThreads;
  expect((await t.organise('start')).content).toContain('Create Public Threads');
  expect((await t.organise('pairings')).content).toContain('No round has been paired');
});

test('buttons that are pressed twice, late or by someone else change nothing', async () => {
  const t = await withTournament(['Ann', 'Bob', 'Cat']);
  const [ann] = t.players;
  const says = async (user, message, label) => (await t.press(user, message, label)).content;
  const old = structuredClone(t.card);
  expect(await says(ann, t.card, 'Enter')).toContain('already entered');
  expect(await says(t.moderator, t.card, 'Withdraw')).toContain('is not playing');
  expect(t.card.content).toContain('3 players: Ann, Bob, Cat');
  await t.organise('start');
  const question = structuredClone(await t.press(ann, t.card, 'Withdraw'));
  expect(t.card.content).toContain('3 players');
  expect(await says(ann, question, 'Withdraw')).toBe('You have withdrawn.');
  expect(await says(ann, question, 'Withdraw')).toContain('is not playing');
  await t.organise('end');
  await t.organise('create', { name: 'Next' });
  expect(await says(ann, old, 'Enter')).toBe('That tournament is over.');
  expect(t.last()).toContain('No players.');
});

test('a game whose thread is deleted starts again, and a player who has gone forfeits it', async () => {
  const t = await withTournament();
  await t.organise('start');
  const [deleted] = t.channel.threads;
  t.sandbox.deleteChannel(deleted);
  await t.sandbox.until(() => t.channel.threads[0]).then(t.settled);
  expect(t.last()).toContain('starts again');
  const [first] = await t.seated(t.channel.threads[0]);
  await t.send(first, 'pass', {}, t.channel.threads[0]);
  await t.wait(10 * MINUTE);
  expect(t.last()).toContain(`🥇 **${first.name}** · 1–0 · +50`);
});

test('the bot’s downtime counts towards no forfeit and no break', async () => {
  const t = await withTournament(undefined, { rounds: 2 });
  await t.organise('start');
  await t.restart({ downFor: HOUR });
  await t.wait(10 * MINUTE - 1);
  expect(t.last()).toContain('round 1 of 2');
  await t.wait(1);
  await t.restart({ downFor: HOUR });
  await t.wait(2 * MINUTE - 1);
  expect(t.channel.threads).toHaveLength(1);
  await t.wait(1);
  expect(t.channel.threads).toHaveLength(2);
});

test('names stay text, and long lists page', async () => {
  const names = Array.from({ length: 23 }, (_, number) => `@everyone **${number} <@1>`.padEnd(32, '@'));
  const t = await withTournament(names, { name: '[x](https://x.example) @here' });
  await t.organise('start');
  const pairings = t.channel.messages.at(-1);
  expect(pairings.content).toContain('Page 1 of 2');
  expect((await t.press(t.players[0], pairings, 'Next')).content).toMatch(/has a bye.*\n-# Page 2 of 2$/);
  const standings = await t.send(t.players[20], 'tournament standings');
  expect(standings.content).toMatch(/…\n`2` .*20[^]*Page 1 of 3$/);
  expect((await t.press(t.players[20], standings, 'Next')).content).toContain('Page 2 of 3');
  for (const { content, pinged } of t.channel.messages) {
    expect(content).not.toMatch(/@everyone|@here|<@1>|]\(https:|\*\*\d+ </);
    expect(pinged).toEqual([]);
  }
});
