import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { freePort } from '../../bench/rig/redis-server.js';
import { buttonsOf } from '../../src/sandbox/user.js';
import { startTestBot } from './test-bot.js';

export const linkIn = (message) => new URL(buttonsOf(message).find(({ url }) => url).url);

export const fragmentOf = (link) => Object.fromEntries(new URLSearchParams(link.hash.slice(1)));

/** Settings for the web board on a free loopback port. */
export async function webOptions(folder = '') {
  const port = await freePort();
  return { url: `http://127.0.0.1:${port}/${folder}`, host: '127.0.0.1', port };
}

/** Speaks to a web server as the page does. */
export function webClient(url) {
  const { origin } = new URL(url);

  async function post(path, body, headers = {}) {
    const response = await fetch(url + path, {
      method: 'POST',
      headers: { origin, connection: 'close', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  }

  /** Resolves once the socket is open. `closed` gives the reason, or else the code. */
  async function connect({ path = 's/0/socket', ...options } = {}) {
    const socket = new WebSocket(url + path, { origin, ...options });
    const received = [];
    let calls = 0;
    socket.on('message', (data) => received.push(JSON.parse(data)));
    const closed = new Promise((resolve) =>
      socket.on('close', (code, reason) => resolve(String(reason) || code)),
    );
    await once(socket, 'open');
    onTestFinished(() => socket.terminate());
    const until = (check) => vi.waitUntil(check, { timeout: 10_000, interval: 5 });
    const board = {
      socket,
      received,
      closed,
      until,
      send: (message) => socket.send(JSON.stringify(message)),
      tables: () => received.filter(({ type }) => type === 'table'),
      table: () => board.tables().at(-1)?.table,
      game: () => board.table()?.game,
      call(call, id = `request-${calls++}`) {
        const before = received.length;
        board.send({ id, call });
        return until(() => received.slice(before).find((message) => message.id === id));
      },
    };
    return board;
  }

  /** Resolves with the board once it has its table, or has been closed. */
  async function open(seatToken, options) {
    const board = await connect(options);
    board.send({ type: 'hello', seatToken });
    await board.until(() => board.tables().length > 0 || board.socket.readyState === WebSocket.CLOSED);
    return board;
  }

  return { url, post, connect, open };
}

/** A test bot with the web board on. */
export async function startWebBot({ folder, ...overrides } = {}) {
  const web = await webOptions(folder);
  const bot = await startTestBot({ web, ...overrides });
  const client = webClient(web.url);
  const ticketFor = async (user, where) =>
    fragmentOf(linkIn(await bot.send(user, 'board', { style: 'web' }, where))).ticket;
  const seatFor = async (user, where) =>
    (await client.post('s/0/link', { ticket: await ticketFor(user, where) })).seatToken;
  return {
    ...bot,
    ...client,
    web,
    ticketFor,
    seatFor,
    boardOf: async (user, where) => client.open(await seatFor(user, where)),
  };
}
