import { expect, test } from 'vitest';
import { SECOND } from '../../../src/core/rules/durations.js';
import { answeredLate, outageOf, withFault } from '../../support/faults.js';
import { rackIn, startTestBot } from '../../support/test-bot.js';

const outage = outageOf('live');

test('a failed read never looks like an empty channel', async () => {
  const bot = await startTestBot({ faulty: true });
  const [ann] = await bot.seat(1);
  const before = await bot.stored();
  await bot.restart({ store: withFault(bot.store, 'get', outage) });
  expect((await bot.send(ann, 'newgame', { players: 1 })).content).toContain('not confirmed');
  expect((await bot.send(ann, 'rack')).content).toContain('went wrong');
  expect(await bot.stored()).toEqual(before);
});

test('a failed write is never confirmed or announced', async () => {
  const bot = await startTestBot({ faulty: true });
  const [ann] = await bot.seat(1);
  await bot.restart({ store: withFault(bot.store, 'set', outage) });
  expect((await bot.send(ann, 'pass')).content).toContain('not confirmed');
  expect([(await bot.view()).turn, bot.channel.messages.length]).toEqual([0, 1]);
});

test('a slow answer is deferred, and is as private or public as a quick one', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(1);
  const rack = await answeredLate(bot, 'get', () => bot.send(ann, 'rack'));
  await answeredLate(bot, 'get', () => bot.send(bot.moderator, 'score', { word: 'zoo' }));
  expect([rack.ephemeral, rackIn(rack).length]).toEqual([true, 7]);
  expect(bot.board().content).toContain('zoo is 12');
});

test('a board that was posted but not recorded is not posted twice', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(1);
  const { posted } = (await bot.stored()).table;
  await bot.send(ann, 'pass');
  const stored = await bot.stored();
  await bot.overwrite({ ...stored, table: { ...stored.table, posted } });
  await bot.restart();
  expect([bot.channel.messages.length, (await bot.stored()).table.posted.progress]).toEqual([2, 2]);
});

test('a move made after a backup is restored gets a board of its own', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(1);
  const backup = await bot.stored();
  await bot.send(ann, 'pass');
  await bot.restart({ meanwhile: () => bot.overwrite(backup) });
  await bot.send(ann, 'exchange', { tiles: backup.table.game.racks[0] });
  expect(bot.board().content).toContain('exchanged');
});

test('/score answers in an outage, privately and with no word on validity', async () => {
  const bot = await startTestBot({ faulty: true });
  await bot.restart({ store: withFault(bot.store, 'get', outage) });
  const { content, ephemeral } = await bot.send(bot.moderator, 'score', { word: 'ZZQ' });
  expect([content.includes('ZZQ is 30'), content.includes('word list'), ephemeral]).toEqual([
    true,
    false,
    true,
  ]);
  expect((await bot.send(bot.moderator, 'score', { word: 'shit', private: false })).ephemeral).toBe(true);
});

test('a channel deleted in an outage loses its game afterwards', async () => {
  const bot = await startTestBot({ faulty: true });
  await bot.seat(1);
  const faults = [outageOf('live')];
  await bot.restart({
    store: withFault(
      bot.store,
      'delete',
      async (namespace) => namespace === 'live' && faults.pop()?.(namespace),
    ),
  });
  bot.sandbox.deleteChannel(bot.channel);
  await expect.poll(() => bot.errors).not.toEqual([]);
  await bot.wait(SECOND);
  expect(await bot.stored()).toBeUndefined();
  expect(bot.errors).toHaveLength(1);
});

test('downtime that could not be stored at one start is allowed for at the next', async () => {
  const bot = await startTestBot({ faulty: true });
  await bot.seat(2, { minutes: 10 });
  await bot.restart({ downFor: 3 * 3_600_000, store: withFault(bot.store, 'set', outage) });
  await bot.restart();
  await bot.wait(60_000);
  expect((await bot.view()).turn).toBe(0);
});

test('a table that can never be saved stops no other clock', async () => {
  const bot = await startTestBot({ faulty: true });
  const other = bot.sandbox.addChannel(bot.guild);
  await bot.seat(2, { minutes: 10 });
  await bot.seat(2, { minutes: 1 }, other);
  const jam = async (_, key) => key === bot.key && Promise.reject(new Error('jammed'));
  await bot.restart({ downFor: 60_000, store: withFault(bot.store, 'set', jam), heartbeat: 2 * SECOND });
  await bot.wait(6 * SECOND);
  expect(await bot.unhealthyReason()).toBeUndefined();
  await bot.wait(90_000);
  expect((await bot.view(undefined, other)).turn).toBe(1);
});
