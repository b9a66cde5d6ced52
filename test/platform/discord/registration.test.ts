import { expect, test } from 'vitest';
import { commands } from '../../../commands/index.js';
import { startTestBot } from '../../support/test-bot.js';

test('commands are registered only when they have changed', async () => {
  const bot = await startTestBot();
  let overwrites = 0;
  bot.sandbox.on('request', ({ method }) => (overwrites += Number(method === 'PUT')));
  await bot.restart();
  expect(overwrites).toBe(0);
  bot.sandbox.commands()[0].options[0].max_length = 5;
  await bot.restart();
  expect(overwrites).toBe(1);
});

test('switching to one server and back leaves no duplicates', async () => {
  const bot = await startTestBot();
  const counts = () => [bot.sandbox.commands().length, bot.sandbox.commands(bot.guild.id).length];
  await bot.restart({ guildId: bot.guild.id });
  expect(counts()).toEqual([0, commands.length]);
  await bot.restart();
  expect(counts()).toEqual([commands.length, 0]);
});

/** Restarts the bot, and gives how many lists of commands it sent. */
async function overwritesOnRestart(bot, changes) {
  let overwrites = 0;
  bot.sandbox.on('request', ({ method }) => (overwrites += Number(method === 'PUT')));
  await bot.restart(changes);
  return overwrites;
}

test.each([
  ['name', (play) => (play.name_localizations = { 'es-ES': 'jugar' })],
  ['description', (play) => (play.description_localizations = { fr: 'Jouer un mot' })],
  ['option', (play) => (play.options[0].name_localizations = { de: 'wort' })],
  [
    'choice',
    (play) => (play.options.find(({ choices }) => choices).choices[0].name_localizations = { fr: 'x' }),
  ],
])('a %s whose translation has changed is registered, once', async (_, translate) => {
  const bot = await startTestBot();
  translate(bot.sandbox.commands().find(({ name }) => name === 'play'));
  expect([await overwritesOnRestart(bot), await overwritesOnRestart(bot)]).toEqual([1, 0]);
});

test('the Entry Point command is kept as it came, and never compared or sent to a server', async () => {
  const bot = await startTestBot();
  const { application } = bot.sandbox;
  bot.sandbox.enableActivities();
  application.entryPoint.name_localizations = { fr: 'lancer' };
  const before = structuredClone(application.entryPoint);
  expect(await overwritesOnRestart(bot)).toBe(0);
  expect(await overwritesOnRestart(bot, { guildId: bot.guild.id })).toBe(2);
  expect(await overwritesOnRestart(bot)).toBe(2);
  expect(application.entryPoint).toEqual(before);
});

test('without User Install, the commands are registered for servers alone', async () => {
  const bot = await startTestBot();
  bot.sandbox.application.userInstall = false;
  expect([await overwritesOnRestart(bot), await overwritesOnRestart(bot)]).toEqual([1, 0]);
  expect(bot.sandbox.commands().find(({ name }) => name === 'score')).toMatchObject({
    integration_types: [0],
    contexts: [0, 1],
  });
});

test('a failure to register costs no login', async () => {
  const bot = await startTestBot({ faulty: true });
  await expect(bot.restart({ guildId: '404' })).rejects.toThrow('Could not register the commands');
  expect(bot.sandbox.application.logins).toBe(1);
});
