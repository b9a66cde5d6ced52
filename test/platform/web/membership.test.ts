import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/core/rules/durations.js';
import { startWebBot } from '../../support/web.js';

test('a member who has left loses their seat on that server alone', async () => {
  const bot = await startWebBot({ faulty: true });
  const [ann, bob] = await bot.seat(2);
  const seatToken = await bot.seatFor(ann);
  const [playing, watching] = [await bot.open(seatToken), await bot.boardOf(bob)];
  const otherServer = bot.sandbox.addChannel(bot.sandbox.addGuild());
  await bot.send(ann, 'newgame', {}, otherServer);
  const elsewhere = await bot.boardOf(ann, otherServer);
  for (const { id } of [ann, bob]) bot.guild.formerMembers.add(id);

  await bot.wait(5 * MINUTE);
  playing.send({ id: '1', call: { type: 'resign', gameId: playing.game().id } });
  expect(await playing.closed).toBe('expired');
  expect((await bot.view()).ending).toBeUndefined();
  await bot.wait(HOUR);
  expect(await watching.closed).toBe('expired');
  expect(await elsewhere.call({ type: 'ping' })).toMatchObject({ type: 'reply' });

  bot.guild.formerMembers.clear();
  expect(await (await bot.open(seatToken)).closed).toBe('expired');
  expect((await bot.boardOf(ann)).game().seat).toBe(0);
  expect(bot.errors).toEqual([]);
});

test('Discord is asked once in five minutes, and its outage costs nobody their seat', async () => {
  const bot = await startWebBot({ faulty: true });
  const [ann] = await bot.seat(2);
  const board = await bot.boardOf(ann);
  let asked = 0;
  bot.sandbox.on('request', ({ path }) => path.includes('/members/') && asked++);
  await bot.wait(5 * MINUTE);
  for (let count = 0; count < 3; count++) await board.call({ type: 'ping' });
  expect(asked).toBe(1);

  bot.sandbox.faults.inject = () => 'error-before';
  await bot.wait(5 * MINUTE);
  expect(await board.call({ type: 'ping' })).toMatchObject({ type: 'reply' });
  expect([asked > 1, bot.errors]).toEqual([true, []]);
});
