import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startBot } from '../../../src/cli/bot.js';
import { DAY, HOUR, MINUTE } from '../../../src/core/rules/durations.js';
import { buttonsOf } from '../../../src/sandbox/user.js';
import { groupDmOf } from '../../support/dms.js';
import { lists } from '../../support/positions.js';
import { sorted } from '../../support/stores.js';
import { rackIn, startTestBot, textOf } from '../../support/test-bot.js';
import { NO_HEARTBEAT } from '../../support/time.js';

const nextIn = (message) => buttonsOf(message).find(({ label }) => label === 'Next game')?.url;

/** Ann has a game on a server of each of two shards, and it is her turn in both. */
async function onTwoShards() {
  const bot = await startTestBot();
  const { sandbox, store, time, people } = bot;
  const channels = [bot.channel, sandbox.addChannel(sandbox.addGuild())];
  await bot.restart({ shards: { count: 2, ids: [0] } });
  const { token, apiUrl } = sandbox;
  const [log, shards] = [pino({ level: 'error' }), { count: 2, ids: [1] }];
  const other = await startBot({
    token,
    apiUrl,
    store,
    time,
    lists,
    log,
    shards,
    heartbeat: NO_HEARTBEAT,
    requestsASecond: 10_000,
  });
  onTestFinished(() => other.stop());
  const settled = () => Promise.all([bot.settled(), other.settled()]);
  const send = (...action) => bot.send(...action).finally(settled);
  const [ann] = people;
  for (const where of channels) await send(ann, 'newgame', { players: 1, board: 'text' }, where);
  return {
    bot,
    ann,
    channels,
    send,
    settled,
    inbox: sandbox.addDm(ann),
    wait: (duration) => time.pass(duration, settled),
  };
}

test('/games and Next game reach across shards and DMs, with turns first and then invitations', async () => {
  const { bot, ann, channels, send, wait } = await onTwoShards();
  const chat = groupDmOf(bot);
  await chat.start();
  const lobby = bot.sandbox.addChannel(bot.guild);
  await send(chat.cat, 'newgame', { player2: ann.id }, lobby);
  await wait(MINUTE);
  expect(nextIn(await send(ann, 'pass', {}, channels[0]))).toContain(channels[1].id);

  for (const where of [...channels, chat.dm]) {
    const { embeds, ephemeral } = await send(ann, 'games', {}, where);
    const ids = [...embeds[0].description.matchAll(/channels\/[^/]+\/(\d+)/g)].map(([, id]) => id);
    expect([ephemeral, ids]).toEqual([true, [channels[1].id, channels[0].id, lobby.id, chat.dm.id]]);
  }
  expect(nextIn((await chat.type(chat.bob, '8G CAT')).reply)).toBeUndefined();
});

test('/games reads no more among ten times as many games of other people’s', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(1);
  const live = vi.spyOn(Object.getPrototypeOf(bot.tables().archive.games), 'get');
  const costs = [];
  for (const count of [1, 9]) {
    for (let game = 0; game < count; game++)
      await bot.send(
        bot.people[1],
        'newgame',
        { players: 1, board: 'text' },
        bot.sandbox.addChannel(bot.guild),
      );
    live.mockClear();
    expect((await bot.send(ann, 'games')).content).toBe('You have 1 game.');
    costs.push(live.mock.calls.length);
  }
  live.mockRestore();
  expect(costs).toEqual([3, 3]);
});

test('each turn is reminded of once, by its own shard, with no rack and with the way to stop', async () => {
  const { bot, ann, channels, send, wait, inbox } = await onTwoShards();
  await wait(HOUR);
  await send(ann, 'reminders', { when: 'each-turn' });
  await bot.restart({ shards: { count: 2, ids: [0] } });
  await wait(HOUR);
  expect(inbox.messages).toEqual([]);

  for (const where of channels) await send(ann, 'pass', {}, where);
  await wait(4 * MINUTE);
  expect(inbox.messages).toEqual([]);
  await wait(MINUTE);
  await bot.restart({ shards: { count: 2, ids: [0] } });
  const requests = [];
  bot.sandbox.on('request', ({ path }) => requests.push(path));
  await wait(HOUR);
  expect([inbox.messages.length, requests]).toEqual([2, []]);
  for (const message of inbox.messages) {
    expect(textOf(message)).toMatch(/your turn[^]*reminders when:off/);
    expect(rackIn({ content: textOf(message) })).toBeUndefined();
  }
});

test('a long timer brings a second reminder before it runs out, and a short one does not', async () => {
  const bot = await startTestBot();
  const [ann] = bot.people;
  const inbox = bot.sandbox.addDm(ann);
  await bot.send(ann, 'reminders', { when: 'each-turn' });
  await bot.seat(1, { minutes: 600 });
  await bot.seat(1, { minutes: 30 }, bot.sandbox.addChannel(bot.guild));
  await bot.wait(9 * HOUR);
  const titles = inbox.messages.map(({ content }) => content.split('\n')[0]);
  expect(titles.filter((title) => title === 'Your time is running out.')).toHaveLength(1);
});

test('the daily reminder comes once a day across shards, and /forget leaves nothing', async () => {
  const { bot, ann, send, settled, wait, inbox } = await onTwoShards();
  const chat = groupDmOf(bot);
  await chat.start();
  await send(ann, 'reminders', { when: 'daily' });
  await wait(HOUR);
  await send(ann, 'reminders', { when: 'each-turn' });
  await send(ann, 'pass');
  await wait(HOUR);
  await send(ann, 'reminders', { when: 'daily' });
  await wait(DAY - 3 * HOUR);
  const daily = () => inbox.messages.filter(({ content }) => content.includes('in 2 games'));
  expect(daily()).toHaveLength(1);
  await wait(2 * HOUR);
  expect(daily()).toHaveLength(2);

  await chat.press(ann, (await chat.send(ann, 'forget')).reply, 'Confirm');
  await settled();
  await wait(MINUTE);
  for (const name of ['reminders', 'turn-reminders', 'daily-reminders', 'members', 'users'])
    expect((await sorted(bot.store.namespace(name).keys())).join()).not.toContain(ann.id);
  expect(JSON.stringify(await bot.stored(chat.dm))).not.toMatch(new RegExp(`${ann.id}|Ann`));
});

test.each([
  ['closed DMs', (_, ann) => (ann.refusesDms = true)],
  ['no server in common', (bot, ann) => bot.guild.formerMembers.add(ann.id)],
])('with %s, reminders stop, and the next command says so once', async (_, shutOut) => {
  const bot = await startTestBot({ faulty: true });
  const { ann, bob, start, send, type } = groupDmOf(bot);
  shutOut(bot, ann);
  await send(ann, 'reminders', { when: 'each-turn' });
  await start();
  await type(bob, '8G CAT');
  await bot.wait(HOUR);
  await bot.restart();
  await bot.wait(HOUR);
  expect([bot.sandbox.refusals.length, bot.errors]).toEqual([1, []]);
  expect((await send(ann, 'games')).reply.content).toContain('could not send you a DM');
  expect((await send(ann, 'reminders')).reply.content).toMatch(/^Reminders are off[^\n]*$/);
});

test('a user who is forgotten while their reminder is being prepared gets none, and leaves no record', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(1);
  const inbox = bot.sandbox.addDm(ann);
  await bot.send(ann, 'reminders', { when: 'daily' });
  const tables = bot.tables();
  const liveFor = tables.liveFor.bind(tables);
  const reading = vi.spyOn(tables, 'liveFor').mockImplementationOnce(async (member) => {
    const found = await liveFor(member);
    await tables.platform.collections.forget(ann.id);
    return found;
  });
  await bot.wait(2 * HOUR);
  expect(reading).toHaveBeenCalledOnce();
  expect([inbox.messages, await sorted(bot.store.namespace('daily-reminders').keys())]).toEqual([[], []]);
});
