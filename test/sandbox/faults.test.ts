import { expect, onTestFinished, test } from 'vitest';
import { Sandbox } from '../../src/sandbox/sandbox.js';
import { file, logIn, setUp } from './harness.js';

/** Posts as a client would, but with no retries. */
const postTo = (sandbox, channel) =>
  fetch(`${sandbox.apiUrl}/v10/channels/${channel.id}/messages`, {
    method: 'POST',
    headers: { authorization: `Bot ${sandbox.token}` },
    body: JSON.stringify({ content: 'Hello' }),
  });

test.each([
  ['route-limit', false, { 'x-ratelimit-scope': 'user', 'x-ratelimit-reset-after': '0.25' }],
  ['global-limit', true, { 'x-ratelimit-scope': 'global', 'x-ratelimit-global': 'true' }],
])('a %s says how long to wait, and posts nothing', async (fault, global, headers) => {
  const { sandbox, channel } = await setUp();
  sandbox.faults.inject = () => fault;
  const response = await postTo(sandbox, channel);
  expect([response.status, channel.messages]).toEqual([429, []]);
  expect(Object.fromEntries(response.headers)).toMatchObject({ ...headers, 'retry-after': '1' });
  expect(await response.json()).toMatchObject({ global, retry_after: 0.25 });
});

test.each([
  ['error-before', 0],
  ['error-after', 1],
])('an %s is a 502 that leaves %i posted', async (fault, count) => {
  const { sandbox, channel } = await setUp();
  sandbox.faults.inject = () => fault;
  expect([(await postTo(sandbox, channel)).status, channel.messages.length]).toEqual([502, count]);
});

test('the global limit refuses what is over it, but spares interactions', async () => {
  const { sandbox, channel, receive } = await setUp();
  sandbox.faults.requestsASecond = 0;
  expect((await postTo(sandbox, channel)).headers.get('x-ratelimit-scope')).toBe('global');
  const { interaction, answer } = await receive();
  await interaction.reply('Still here');
  expect((await answer).message.content).toBe('Still here');
  sandbox.faults.requestsASecond = 50;
  expect((await postTo(sandbox, channel)).status).toBe(200);
});

test('a sandbox that keeps no files shows each one once', async () => {
  const sandbox = await Sandbox.start({ keepsFiles: false });
  onTestFinished(() => sandbox.close());
  const channel = sandbox.addChannel(sandbox.addGuild());
  const shown = [];
  sandbox.on('message', ({ attachments }) => shown.push(String(attachments[0].data)));
  await (await logIn(sandbox)).channels.cache.get(channel.id).send({ files: [file('board.png')] });
  expect([shown, channel.messages[0].attachments[0].data.length]).toEqual([['board.png'], 0]);
});
