import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../../../src/cli/log.js';
import { MINUTE } from '../../../src/core/rules/durations.js';
import { positionIdOf } from '../../../src/core/rules/view.js';
import { LIMITS } from '../../../src/platform/web/limits.js';
import { withFault } from '../../support/faults.js';
import { startTestBot } from '../../support/test-bot.js';
import { startWebBot } from '../../support/web.js';

const PING = { id: 'ping', call: { type: 'ping' } };

/** Lowers limits for one test, before its bot starts. */
function limit(lower) {
  const usual = { ...LIMITS };
  Object.assign(LIMITS, lower);
  onTestFinished(() => void Object.assign(LIMITS, usual));
}

async function expectAlive(board) {
  expect(await board.call(PING.call, PING.id)).toEqual({ type: 'reply', id: PING.id });
}

async function seated(options?) {
  const bot = await startWebBot(options);
  const [ann, bob] = await bot.seat(2);
  return { bot, ann, bob, seatToken: await bot.seatFor(ann) };
}

test('the page comes with a strict policy, and only its hashed files are cached', async () => {
  const { url, web } = await startWebBot({ folder: 'words/' });
  const page = await fetch(url);
  expect(page.headers.get('content-security-policy')).toBe(
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; " +
      `connect-src 'self' ws://127.0.0.1:${web.port}; base-uri 'none'; form-action 'none'; frame-ancestors 'self'`,
  );
  expect(page.headers.get('cache-control')).toBe('no-cache');
  const script = await fetch(new URL(/src="(.*?)"/.exec(await page.text())[1], url));
  expect(Object.fromEntries(script.headers)).toMatchObject({
    'cache-control': expect.stringContaining('immutable'),
    'content-encoding': 'gzip',
    'x-content-type-options': 'nosniff',
  });
  const config = await fetch(`${url}config`);
  expect(config.headers.get('cache-control')).toBe('no-store');
  expect(await config.json()).toEqual({ shardCount: 1 });

  const bare = await fetch(url.slice(0, -1), { redirect: 'manual' });
  expect(bare.headers.get('location')).toBe('/words/');
  for (const path of ['assets/../../server.js', 'assets/..%2f..%2fserver.js', 'assets/%', 'assets/none.js']) {
    const [response] = await once(get({ ...web, path: `/words/${path}` }), 'response');
    expect([path, response.resume().statusCode]).toEqual([path, 404]);
    expect(response.headers['cache-control'] ?? '').not.toContain('max-age');
  }
});

test('another site’s page can neither use a ticket nor open a socket', async () => {
  const { bot, ann } = await seated();
  const ticket = await bot.ticketFor(ann);
  for (const origin of ['https://example.com', 'null', '', `https://${bot.sandbox.bot.id}.discordsays.com`]) {
    expect(await bot.post('s/0/link', { ticket }, { origin })).toEqual({
      status: 403,
      denied: 'foreign-origin',
    });
    await expect(bot.connect({ origin })).rejects.toThrow('403');
  }
  expect(await bot.post('s/0/link', { ticket })).toMatchObject({ status: 200 });
});

test('a body that is malformed or too large is refused, and so is a socket at any other address', async () => {
  const { bot, ann } = await seated();
  const ticket = await bot.ticketFor(ann);
  for (const body of ['', '{"ticket":', 'null', { ticket: 1 }, { ticket, more: 'x'.repeat(5000) }])
    expect(await bot.post('s/0/link', body)).toEqual({ status: 400, denied: 'malformed' });
  for (const path of ['', 's/x/socket', 'a/s/0/socket', 's/0/socket?seatToken=secret'])
    await expect(bot.connect({ path })).rejects.toThrow('400');
});

test('a message that is malformed or too large closes the socket', async () => {
  const { bot, seatToken } = await seated();
  const act = (action) => ({ id: 'a', call: { type: 'act', positionId: 'a.0', action } });
  const play = (change) =>
    act({ type: 'play', placement: { square: 0, direction: 'down', letters: 'A', ...change } });
  const malformed = [
    null,
    { type: 'hello', seatToken },
    { id: 'a', call: { type: 'forget' } },
    { id: 'a', call: { type: 'act', action: { type: 'pass' } } },
    { id: 'a', call: { type: 'define', from: -1 } },
    act({ type: 'resign' }),
    act({ type: 'exchange', tiles: '' }),
    ...[{ square: 225 }, { square: 1.5 }, { letters: 'A?' }, { letters: 'A'.repeat(16) }].map(play),
  ];
  for (const text of ['{', ...malformed.map((message) => JSON.stringify(message))]) {
    const board = await bot.open(seatToken);
    board.socket.send(text);
    expect(await board.closed, text).toBe('malformed');
  }
  const board = await bot.open(seatToken);
  board.send({ ...PING, more: 'x'.repeat(5000) });
  expect(await board.closed).toBe(1009);
});

test('a socket is sent nothing until it shows a seat token, which it must do soon', async () => {
  const { bot, seatToken } = await seated();
  const [silent, rude, known] = [await bot.connect(), await bot.connect(), await bot.open(seatToken)];
  rude.send(PING);
  expect(await rude.closed).toBe('malformed');
  await bot.wait(LIMITS.timeToSayHello);
  expect(await silent.closed).toBe(1006);
  expect([...silent.received, ...rude.received]).toEqual([]);
  await expectAlive(known);
});

test('a socket that floods is closed, whether with requests or with pings', async () => {
  limit({ framesAMinute: 10 });
  const { bot, seatToken } = await seated();
  const [steady, asking, pinging] = await Promise.all([1, 2, 3].map(() => bot.open(seatToken)));
  for (let count = 0; count < 10; count++) {
    asking.send(PING);
    pinging.socket.ping();
  }
  expect([await asking.closed, await pinging.closed]).toEqual(['too-many', 'too-many']);
  for (let count = 0; count < 12; count++) {
    await expectAlive(steady);
    await bot.wait(MINUTE / 4);
  }
});

test('requests are limited by the address that the proxy saw, whatever the client adds', async () => {
  limit({ requestsAMinute: 3 });
  const bot = await startWebBot();
  const from = (forwarded) => ({ 'x-forwarded-for': forwarded });
  const statuses = [];
  for (const claimed of ['a', 'b', 'c', 'd'])
    statuses.push((await bot.post('s/0/link', { ticket: '' }, from(`${claimed}, 192.0.2.1`))).status);
  expect(statuses).toEqual([401, 401, 401, 429]);
  await expect(bot.connect({ headers: from('192.0.2.1') })).rejects.toThrow('429');
  await bot.connect({ headers: from('192.0.2.2') });
});

test('a user’s ninth board closes their first', async () => {
  const { bot, seatToken } = await seated();
  const boards = [];
  while (boards.length < 9) boards.push(await bot.open(seatToken));
  expect(await boards[0].closed).toBe('replaced');
  await expectAlive(boards[1]);
});

test('connections are bounded, and one that does not send its request loses its place', async () => {
  limit({ connections: 2, timeToSendRequest: 500 });
  const { url, web } = await startWebBot();
  const idle = [1, 2].map(() => connect(web.port, web.host).resume());
  await Promise.all(idle.map((socket) => once(socket, 'connect')));
  await expect(fetch(url)).rejects.toThrow();
  await Promise.all(idle.map((socket) => once(socket, 'close')));
  await expect.poll(async () => (await fetch(url)).status).toBe(200);
});

test('a board that stops answering pings is dropped', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const { bot, seatToken } = await seated();
  const [live, dead] = [await bot.open(seatToken), await bot.open(seatToken, { autoPong: false })];
  vi.advanceTimersByTime(LIMITS.timeToAnswerPing);
  await once(live.socket, 'ping');
  await expectAlive(live);
  vi.advanceTimersByTime(LIMITS.timeToAnswerPing);
  expect(await dead.closed).toBe(1006);
  await expectAlive(live);
});

test('a board that does not read is dropped, and holds up no other', async () => {
  const { bot, ann, bob, seatToken } = await seated();
  // The system's own buffers take megabytes, so the views are made that large.
  const longName = (player) => ({ ...player, name: player.id === bob.id ? 'B'.repeat(2e6) : player.name });
  const slow = await bot.open(seatToken);
  const quick = await bot.boardOf(ann);
  await bot.rig((game) => ({ ...game, players: game.players.map(longName) }));
  slow.socket.pause();
  const tiles = [...new Set(quick.game().rack)];
  for (let count = 0; count < 12; count++) await quick.call({ type: 'arrange', tiles: tiles[count % 3] });
  slow.socket.resume();
  expect(await slow.closed).toBe(1006);
  expect(slow.tables().length).toBeLessThan(quick.tables().length);
});

test('an outage of the store is reported to the page, and logged with no token', async () => {
  const lines = [];
  const log = createLog('trace', { write: (line) => lines.push(line) });
  const { bot, ann, seatToken } = await seated({ log, faulty: true });
  const ticket = await bot.ticketFor(ann);
  let broken;
  const fault = async (namespace) => {
    if (namespace === broken) throw new Error('disk gone');
  };
  await bot.restart({ store: withFault(bot.store, 'get', fault) });
  const board = await bot.open(seatToken);

  broken = 'live';
  const reply = await board.call({
    type: 'act',
    positionId: positionIdOf(board.game()),
    action: { type: 'pass' },
  });
  expect(reply.refusal).toEqual({ refused: 'failure' });
  broken = 'access';
  expect(await bot.post('s/0/link', { ticket })).toEqual({ status: 503, denied: 'unavailable' });
  expect(await (await bot.open(seatToken)).closed).toBe('unavailable');
  await bot.post('s/0/link', `{"ticket": ${ticket}`);
  broken = undefined;
  bot.sandbox.faults.inject = ({ path }) => (path.endsWith('/callback') ? 'error-after' : undefined);
  await bot.send(ann, 'board', { style: 'web' });

  expect(lines.join()).toContain('disk gone');
  expect(lines.join()).not.toContain(ann.id);
  expect(await bot.post('s/0/link', { ticket })).toMatchObject({ status: 200 });
});

test('a port that is taken stops the start before a login is spent', async () => {
  const { web } = await startWebBot();
  const other = await startTestBot();
  const { logins } = other.sandbox.application;
  await expect(other.reboot({ web })).rejects.toThrow('Cannot serve WEB_PORT');
  expect(other.sandbox.application.logins).toBe(logins);
});
