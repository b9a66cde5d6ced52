import { expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { startTestBot } from '../support/test-bot.js';

test('commands are registered only when they have changed', async () => {
  const club = await startTestBot();
  let overwrites = 0;
  club.sandbox.on('request', ({ method }) => (overwrites += Number(method === 'PUT')));
  await club.restart();
  expect(overwrites).toBe(0);
  club.sandbox.commands()[0].options[0].max_length = 5;
  await club.restart();
  expect(overwrites).toBe(1);
});

test('switching to one server and back leaves no duplicates', async () => {
  const club = await startTestBot();
  const counts = () => [club.sandbox.commands().length, club.sandbox.commands(club.guild.id).length];
  await club.restart({ guildId: club.guild.id });
  expect(counts()).toEqual([0, commands.length]);
  await club.restart();
  expect(counts()).toEqual([commands.length, 0]);
});
