import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { createLog } from '../../../src/cli/log.js';
import { rackIn, startTestBot } from '../../support/test-bot.js';

const { AttachFiles, EmbedLinks, SendMessages } = PermissionFlagsBits;

test('without files and embeds, a game goes on in plain text', async () => {
  const bot = await startTestBot({ faulty: true });
  const [ann] = await bot.seat(1);
  bot.channel.permissions &= ~(AttachFiles | EmbedLinks);
  await bot.send(ann, 'pass');
  expect(bot.board()).toMatchObject({
    content: expect.stringMatching(/passed[^]*```/),
    embeds: [],
    attachments: [],
  });
});

test('a board that may not be posted is shown privately, and posted once it may', async () => {
  const bot = await startTestBot({ faulty: true });
  const [ann] = await bot.seat(1);
  bot.channel.permissions &= ~SendMessages;
  const answer = await bot.send(ann, 'pass');
  expect([answer.content, answer.attachments.length]).toEqual([
    expect.stringContaining('**Send Messages**'),
    1,
  ]);
  bot.channel.permissions |= SendMessages;
  await bot.wait(30_000);
  expect(bot.board().content).toContain('passed');
  expect(bot.channel.messages).toHaveLength(2);
});

test('once the bot may not post, no board comes by any route', async () => {
  const bot = await startTestBot({ faulty: true });
  const [ann] = await bot.seat(1);
  bot.channel.permissions &= ~SendMessages;
  for (let turn = 0; turn < 2; turn++) await bot.send(ann, 'pass');
  expect(bot.channel.messages).toHaveLength(1);
});

test('a board that may not be edited any more is no error', async () => {
  const bot = await startTestBot({ faulty: true });
  await bot.seat(2, { timer: 'turn' });
  bot.channel.permissions = 0n;
  await bot.restart({ downFor: 60_000 });
  expect([bot.sandbox.refusals.map(({ status }) => status), bot.errors]).toEqual([[403], []]);
});

test('a channel that refuses the bot is asked seldom', async () => {
  const bot = await startTestBot({ faulty: true });
  const [ann] = await bot.seat(1);
  bot.channel.permissions &= ~SendMessages;
  await bot.send(ann, 'pass');
  await bot.wait(10 * 60_000);
  // Five tries, each with and without the picture.
  expect(bot.sandbox.refusals).toHaveLength(10);
});

test('a plain board keeps its grid when a restart moves its deadline', async () => {
  const bot = await startTestBot({ faulty: true });
  const [ann] = await bot.seat(2, { timer: 'turn' });
  bot.channel.permissions &= ~(AttachFiles | EmbedLinks);
  await bot.send(ann, 'pass');
  const before = bot.board().content;
  await bot.restart({ downFor: 60_000 });
  expect(bot.board().content).not.toBe(before);
  expect(bot.board().content.replace(/<t:\d+/, '')).toBe(before.replace(/<t:\d+/, ''));
});

test('a damaged note does not stop start-up', async () => {
  const bot = await startTestBot();
  await bot.restart({ meanwhile: () => bot.store.namespace('notes').set('commands', 'rubbish') });
  expect(await bot.seat(1)).toHaveLength(1);
});

test('a token that is reset while the bot runs shuts it out', async () => {
  const bot = await startTestBot({ faulty: true });
  const [ann] = await bot.seat(1);
  bot.sandbox.faults.inject = ({ needsBotToken }) => (needsBotToken ? 'token-reset' : undefined);
  await bot.send(ann, 'pass');
  expect(await bot.fatalError()).toContain('rejected the token');
});

test('a deleted board is no obstacle', async () => {
  const bot = await startTestBot({ faulty: true });
  const [ann] = await bot.seat(1);
  bot.sandbox.deleteMessage(bot.board());
  await bot.send(ann, 'pass');
  expect([bot.channel.messages.length, bot.errors]).toEqual([1, []]);
});

test('a move sent while the gateway is down is played once it resumes', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(1);
  bot.sandbox.dropGateway();
  expect((await bot.send(ann, 'pass')).content).toContain('You passed');
});

test.each([
  ['help', 150],
  ['hint', 40],
])('a flood of /%s is slowed after %i, and nobody else is', async (name, allowed) => {
  const bot = await startTestBot();
  const [ann, bob] = await bot.seat(2);
  const flooder = bot.people[3];
  for (let count = 0; count < allowed; count++)
    expect((await bot.send(flooder, name)).content).not.toContain('Slow down');
  expect((await bot.send(flooder, name)).content).toMatch(/Slow down.*in \d+ seconds/);
  for (const player of [ann, bob]) expect(rackIn(await bot.send(player, 'pass'))).toHaveLength(7);
});

test('the log holds no token and no rack, even of a reply that failed', async () => {
  const lines = [];

  const bot = await startTestBot({
    faulty: true,
    log: createLog('trace', { write: (line) => lines.push(line) }),
  });
  const [ann] = await bot.seat(['JKQVVXZ']);
  bot.sandbox.faults.inject = ({ path }) => (path.startsWith('/webhooks') ? 'error-before' : undefined);
  ann.command(bot.channel, 'rack').catch(() => undefined);
  await bot.send(ann, 'help');
  expect(lines.join()).toContain('Could not answer');
  const secret = bot.sandbox.refusals[0].path.split('/')[3];
  expect(lines.join()).not.toMatch(new RegExp(`J ?K ?Q|${bot.sandbox.token}|${secret}`));
});

test.each([
  ['has expired is not played', 4000, 0],
  ['only looks old, by a fast clock, is played', 0, 1],
])('a move that %s', async (_, delay, turn) => {
  let lag = 0;
  const bot = await startTestBot({ faulty: true, sandboxNow: () => Date.now() - 60_000 + lag });
  const [ann] = await bot.seat(1);
  const answer = ann.command(bot.channel, 'pass').catch(() => undefined);
  lag += delay;
  await answer;
  await bot.settled();
  expect((await bot.view()).turn).toBe(turn);
});

test('an old move that another process has answered is not played again', async () => {
  const bot = await startTestBot({ faulty: true, sandboxNow: () => Date.now() - 60_000 });
  const [ann] = await bot.seat(1);
  const answer = await ann.command(bot.channel, 'pass');
  const { table } = await bot.stored();
  await bot.restart();
  // Without its cause in the log, only Discord's refusal shows that the move was made.
  await bot.rig(() => ({ ...table.game, log: table.game.log.slice(0, 1) }));
  bot.sandbox.repeat(answer);
  await bot.send(ann, 'help');
  expect((await bot.view()).turn).toBe(0);
});

test('the form opens though the clock is fast', async () => {
  const bot = await startTestBot({ sandboxNow: () => Date.now() - 60_000 });
  const [ann] = await bot.seat(1);
  const refusal = await bot.send(ann, 'play', { word: 'zzzzz' });
  expect((await bot.press(ann, refusal, 'Try again')).title).toBeDefined();
});

test('the log leaves out the fields of the cause of an error too', () => {
  let logged = '';
  const cause = Object.assign(new Error('refused'), { url: '/webhooks/1/SECRET' });
  createLog('error', { write: (line) => (logged += line) }).error({ err: new Error('failed', { cause }) });
  expect([logged.includes('refused'), logged.includes('SECRET')]).toEqual([true, false]);
});
