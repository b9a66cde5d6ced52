import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { upgrade } from '../../src/migrations/upgrade.js';
import { inFormat3, UPGRADE_OPTIONS } from '../support/fixtures.js';
import { freshStoreUrl, testStore } from '../support/stores.js';
import { rackIn, startTestBot, textOf } from '../support/test-bot.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/v1-${name}.json`, import.meta.url), 'utf8');

/** Stores a fixture as the test bot's table, with its people as the bot's. */
async function botWith(name) {
  const bot = await startTestBot({ faulty: true });
  const stored = JSON.parse(fixture(name));
  const { players } = stored.table.game ?? stored.table.lobby;
  for (const player of players) player.id = bot.people.find(({ name }) => name === player.name).id;
  stored.table.place = { guildId: bot.guild.id, channelId: bot.channel.id };
  await bot.overwrite(stored);
  await bot.restart({ meanwhile: () => upgrade(bot.store, UPGRADE_OPTIONS) });
  return { bot, players: players.map(({ id }) => bot.people.find((person) => person.id === id)) };
}

test.each(['lobby', 'running', 'finished'])('a version 1 %s table opens whole', async (name) => {
  const stored = JSON.parse(fixture(name));
  const { place, shown, ...rest } = stored.table;
  const store = await testStore(await freshStoreUrl());
  await store.namespace('live').set('1/2', { ...stored, revision: 1 });
  await upgrade(store, UPGRADE_OPTIONS);
  expect((await store.namespace('live').get('1/2')).table).toMatchObject(
    inFormat3({ ...rest, channel: place, posted: shown }),
  );
});

test('a version 1 game is played on', async () => {
  const { bot, players } = await botWith('running');
  expect(rackIn(await bot.send(players[0], 'pass'))).toBe(JSON.parse(fixture('running')).table.game.racks[0]);
  expect(textOf(bot.board())).toMatch(/: 10\n.*\*\*22\*\*\n.*resigned/);
});

test('a version 1 lobby starts', async () => {
  const { bot, players } = await botWith('lobby');
  await bot.press(players[0], await bot.send(players[0], 'board'), 'Start');
  expect(bot.board().content).toContain('A new game');
});
