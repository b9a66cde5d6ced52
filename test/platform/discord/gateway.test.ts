import { once } from 'node:events';
import { createServer } from 'node:http';
import { SimpleIdentifyThrottler } from 'discord.js';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/core/rules/durations.js';
import { loginGap } from '../../../src/platform/discord/login-throttle.js';
import { createRest, fetchGateway } from '../../../src/platform/discord/rest.js';
import { idle } from '../../support/faults.js';
import { startTestBot } from '../../support/test-bot.js';

const PATIENTLY = { timeout: 20_000, interval: 10 };

async function startWatchedBot(options = {}) {
  // discord.js would put five seconds of the real clock between two logins.
  vi.spyOn(SimpleIdentifyThrottler.prototype, 'waitForIdentify').mockResolvedValue();
  const warnings = [];
  const log = pino({ level: 'warn' }, { write: (line) => warnings.push(JSON.parse(line).msg) });
  const bot = await startTestBot({ log, ...options });
  const logged = (text) => expect.poll(() => warnings.join(), PATIENTLY).toContain(text);
  const serving = () => expect.poll(bot.unhealthyReason, PATIENTLY).toBeUndefined();
  return { bot, warnings, logged, serving };
}

test('if the resume host stays down, the bot logs in afresh after 30 seconds, and blames only Discord', async () => {
  const { bot, warnings, logged } = await startWatchedBot({ heartbeat: 2 * SECOND });
  const [ann] = await bot.seat(1);
  bot.sandbox.faults.gatewayDown = 'resume-host';
  bot.sandbox.dropGateway();
  await logged('The gateway failed');
  await bot.wait(29 * SECOND);
  expect(bot.sandbox.application.logins).toBe(1);
  await bot.wait(SECOND);

  const reasons = new Set();
  const look = () => bot.wait(2 * SECOND).then(bot.unhealthyReason);
  await expect.poll(async () => reasons.add(await look()).has(undefined), PATIENTLY).toBe(true);
  expect([...reasons].join()).not.toContain('store');
  expect(warnings.filter((line) => line === 'The gateway failed')).toHaveLength(1);
  expect(bot.sandbox.application.logins).toBe(2);
  expect((await bot.send(ann, 'pass')).content).toContain('You passed');
});

test('a session that has resumed is kept', async () => {
  const { bot, warnings } = await startWatchedBot();
  for (let drops = 0; drops < 2; drops++) {
    bot.sandbox.dropGateway();
    await bot.send(bot.people[0], 'help');
    await bot.wait(2 * MINUTE);
  }
  expect([bot.sandbox.application.logins, warnings.join()]).toEqual([
    1,
    expect.not.stringContaining('afresh'),
  ]);
});

test('the data of a server left during an outage is deleted', async () => {
  const { bot, logged, serving } = await startWatchedBot();
  await bot.seat(1);
  bot.sandbox.faults.gatewayDown = 'resume-host';
  bot.sandbox.dropGateway();
  await logged('The gateway failed');
  bot.sandbox.removeGuild(bot.guild);
  await bot.wait(MINUTE);
  await serving();
  await bot.wait(40 * DAY);
  expect(await bot.stored()).toBeUndefined();
});

test('after many logins, even a new process waits before the next', async () => {
  const { bot, logged } = await startWatchedBot();
  const { application } = bot.sandbox;
  application.logins = 400;
  const restarted = bot.reboot();
  await logged('Waiting to log in');
  await bot.wait(254 * SECOND);
  await idle();
  expect(application.logins).toBe(400);
  await bot.wait(SECOND);
  await restarted;
  expect(application.logins).toBe(401);
});

test.each([
  [1, 534],
  [16, 734],
])('a day in which %i processes do nothing but log in uses %i logins', (processes, expected) => {
  let [used, elapsed] = [0, 0];
  while ((elapsed += loginGap(used, 1000) / processes) <= DAY) used++;
  expect(used).toBe(expected);
});

test('a resume host that greets the bot and then says nothing is given up', async () => {
  const { bot, serving } = await startWatchedBot();
  const { handshakes } = bot.sandbox.faults;
  handshakes.push('ignore');
  bot.sandbox.dropGateway();
  await expect.poll(() => handshakes, PATIENTLY).toEqual([]);
  await bot.wait(30 * SECOND);
  await serving();
  expect(bot.sandbox.application.logins).toBe(2);
});

test('a login is tried again after the gateway refuses the connection', async () => {
  const { bot, logged } = await startWatchedBot();
  bot.sandbox.faults.gatewayDown = 'all';
  const restarted = bot.restart();
  await logged('The gateway failed');
  bot.sandbox.faults.gatewayDown = undefined;
  await restarted;
  expect((await bot.send(bot.people[0], 'help')).content).toContain('/newgame');
});

test('a login is tried again after the gateway cuts the connection', async () => {
  const { bot } = await startWatchedBot();
  bot.sandbox.faults.handshakes.push('cut');
  await bot.restart();
  expect((await bot.send(bot.people[0], 'help')).content).toContain('/newgame');
});

test('a request whose connection is closed is sent again', async () => {
  let requests = 0;
  const server = createServer((request, response) =>
    requests++
      ? response.setHeader('content-type', 'application/json').end('{"shards":3}')
      : request.socket.end(),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const rest = createRest({ token: 'token', apiUrl: `http://127.0.0.1:${server.address().port}/api` });
  expect(await fetchGateway(rest)).toEqual({ shards: 3 });
});
