import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/rules/time.js';
import { openClub, textOf } from '../support/club.js';

async function everything({ store }) {
  const entries = [];
  for (const name of ['live', 'finished', 'statistics', 'notes', 'departures', 'tombstones']) {
    for await (const key of store.shelf(name).keys())
      entries.push([name, key, await store.shelf(name).get(key)]);
  }
  return JSON.stringify(entries);
}

/** A finished game, its statistics, and a running game in the same channel. */
async function twoGames(club, where = club.channel) {
  const [loser] = await club.seat(2, {}, where);
  await club.press(loser, await club.send(loser, 'resign', {}, where), 'Confirm');
  await club.seat(3, {}, where);
}

const forget = async (club, user) => club.press(user, await club.send(user, 'forget'), 'Confirm');

test('/forget leaves no id or name anywhere, and the others play on', async () => {
  const club = await openClub();
  const [ann, bob, cat] = club.people;
  const elsewhere = club.sandbox.addChannel(club.sandbox.addGuild());
  await twoGames(club);
  await club.send(cat, 'newgame', { player2: ann.id }, elsewhere);
  await club.send(ann, 'newgame', {}, club.sandbox.addDm(ann));
  await club.send(ann, 'endgame');
  await club.press(ann, await club.send(ann, 'forget'), 'Cancel');
  expect(await everything(club)).toContain(ann.id);

  await forget(club, ann);
  expect(await everything(club)).not.toMatch(new RegExp(`${ann.id}|Ann`));
  expect(textOf(club.board())).toContain('A former player: 0 (resigned)');
  expect((await club.view()).active).toHaveLength(2);
  expect((await club.send(bob, 'stats')).content).toContain('1 game');
});

test.each([2, 3])('a shard that was down forgets when it starts, as one of %i', async (count) => {
  const club = await openClub();
  const [ann] = club.people;
  const elsewhere = club.sandbox.addChannel(club.sandbox.addGuild());
  await twoGames(club, elsewhere);
  const own = Number((BigInt(club.guild.id) >> 22n) % 2n);
  await club.restart({ shards: { count: 2, ids: [own] } });
  await forget(club, ann);
  expect(await everything(club)).toContain('Ann');
  await club.restart({ shards: { count, ids: count === 2 ? [1 - own] : [0, 1, 2] } });
  expect(await everything(club)).not.toContain('Ann');
});

test('a server’s data goes with the bot, and a channel’s with the channel', async () => {
  const club = await openClub();
  const elsewhere = club.sandbox.addChannel(club.sandbox.addGuild());
  const [dm, ann] = [club.sandbox.addDm(club.people[0]), club.people[0]];
  await twoGames(club);
  await twoGames(club, elsewhere);
  club.sandbox.removeGuild(club.guild);
  club.sandbox.deleteChannel(elsewhere);
  await club.send(ann, 'help', {}, dm);
  expect(await everything(club)).not.toMatch(new RegExp(`${club.guild.id}|${elsewhere.id}`));
  expect(await everything(club)).toContain(elsewhere.guildId);
});

test('a server that is merely unavailable keeps its data', async () => {
  const club = await openClub();
  await twoGames(club);
  club.sandbox.makeUnavailable(club.guild);
  await club.send(club.people[0], 'help', {}, club.sandbox.addDm(club.people[0]));
  await club.wait(30 * DAY);
  expect((await club.view()).active).toHaveLength(3);
});

test('a server that removed the bot while it was down has a week’s grace', async () => {
  const club = await openClub();
  await twoGames(club);
  await club.restart({ meanwhile: () => club.sandbox.removeGuild(club.guild) });
  await club.wait(7 * DAY - 1);
  expect((await club.view()).active).toHaveLength(3);
  await club.wait(1);
  expect(await everything(club)).not.toContain(club.guild.id);
});

test('idle and finished games last 90 days, and statistics stay', async () => {
  const club = await openClub();
  await twoGames(club);
  await club.wait(90 * DAY - 1);
  expect(await everything(club)).toMatch(/"live".*"finished"/);
  await club.wait(HOUR + 1);
  expect(await everything(club)).not.toMatch(/"live"|"finished"/);
  expect((await club.send(club.people[0], 'stats')).content).toContain('1 game');
});
