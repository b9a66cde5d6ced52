import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseTable } from '../../src/table/format.js';
import { openClub, rackIn, textOf } from '../support/club.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/v1-${name}.json`, import.meta.url), 'utf8');

/** Stores a fixture as this club's table, with its people as the club's. */
async function clubWith(name, shelf) {
  const club = await openClub({ faulty: true });
  const stored = JSON.parse(fixture(name));
  const { players } = stored.table.game ?? stored.table.lobby;
  for (const player of players) player.id = club.people.find(({ name }) => name === player.name).id;
  stored.table.place = { guildId: club.guild.id, channelId: club.channel.id };
  await club.store.shelf(shelf).set(club.key, stored);
  await club.restart();
  return { club, players: players.map(({ id }) => club.people.find((person) => person.id === id)) };
}

test.each(['lobby', 'running', 'finished'])('a version 1 %s table opens whole', (name) => {
  const stored = JSON.parse(fixture(name));
  expect(parseTable('key', stored).table).toMatchObject(stored.table);
});

test('a version 1 game is played on', async () => {
  const { club, players } = await clubWith('running', 'live');
  expect(rackIn(await club.send(players[0], 'pass'))).toBe(
    JSON.parse(fixture('running')).table.game.racks[0],
  );
  expect(textOf(club.board())).toMatch(/: 10\n.*\*\*22\*\*\n.*resigned/);
});

test('a version 1 lobby starts', async () => {
  const { club, players } = await clubWith('lobby', 'live');
  await club.press(players[0], await club.send(players[0], 'board'), 'Start');
  expect(club.board().content).toContain('A new game');
});
