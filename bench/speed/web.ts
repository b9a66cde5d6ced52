import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { SECOND } from '../../src/core/rules/durations.js';
import { positionIdOf } from '../../src/core/rules/view.js';
import type { TableView } from '../../src/features/play/tables/table-view.js';
import type { Hello, Request, ServerMessage } from '../../src/platform/web/protocol.js';
import type { Channel, User } from '../../src/sandbox/sandbox.js';
import { buttonsOf } from '../../src/sandbox/user.js';
import { freePort } from '../rig/redis-server.js';
import { percentile, show } from './figures.js';
import { selfPlayPositions } from './positions.js';
import { type SeededGame, SeededGames } from './seeded-games.js';

const GAMES = 1000;
const MOVES = 300;
const MOVES_A_SECOND = 15;
const WARM_UP_MOVES = 100;
const IDLE = 5 * SECOND;

/** A socket that does what the page does, and the position that it shows. */
interface Board {
  socket: WebSocket;
  positionId: string;
}

/** Both players of every game have the web board open. */
export async function benchWeb(): Promise<void> {
  const positions = await selfPlayPositions();
  const games = await SeededGames.open();
  console.log(`Web: ${2 * GAMES} boards open on ${GAMES} games, on SQLite`);
  const warmUp = await games.seat(positions, WARM_UP_MOVES);
  const seeded = await games.seat(positions, GAMES);
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const bot = await games.rig.startBot({ WEB_URL: origin, WEB_PORT: String(port) });
  await games.playAt(MOVES_A_SECOND, warmUp);
  await sleep(IDLE);
  const before = bot.memory('now');

  const boards: Board[][] = [];
  for (const { users, channel } of seeded)
    boards.push(await Promise.all(users.map((user) => openBoard(origin, user, channel))));
  show('memory that the boards add', bot.memory('now') - before, 'MB', { most: 100 });

  const cpuTime = bot.cpuTime();
  const times = await Promise.all(
    seeded
      .slice(0, MOVES)
      .map((game, index) =>
        sleep((index * SECOND) / MOVES_A_SECOND).then(() => moveTime(game, boards[index]!)),
      ),
  );
  show('move to the other board, median', percentile(times, 50), 'ms', { most: 25 });
  show('move to the other board, p99', percentile(times, 99), 'ms');
  show('CPU time a move, with its post', (bot.cpuTime() - cpuTime) / MOVES, 'ms');
  show('memory added after the moves', bot.memory('now') - before, 'MB', { most: 100 });
  if (boards.flat().some(({ socket }) => socket.readyState !== WebSocket.OPEN))
    throw new Error('A board was closed.');
  await games.rig.close();
}

async function openBoard(origin: string, user: User, channel: Channel): Promise<Board> {
  const { message } = await user.command(channel, 'board', { style: 'web' });
  const link = new URL((message && buttonsOf(message)[0]?.url) ?? '');
  const ticket = new URLSearchParams(link.hash.slice(1)).get('ticket');
  // As a proxy would, since requests are limited by address.
  const headers = { origin, 'x-forwarded-for': user.id };
  const response = await fetch(`${origin}/s/0/link`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ ticket }),
  });
  const { seatToken } = (await response.json()) as { seatToken: string };
  const socket = new WebSocket(`${origin}/s/0/socket`, { headers });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', seatToken } satisfies Hello));
  return { socket, positionId: await nextPositionId(socket) };
}

async function moveTime({ seat, play }: SeededGame, boards: Board[]): Promise<number> {
  const [mover, other] = [boards[seat]!, boards[1 - seat]!];
  const request: Request = { id: 'move', call: { type: 'act', positionId: mover.positionId, action: play } };
  const began = performance.now();
  mover.socket.send(JSON.stringify(request));
  if ((await nextPositionId(other.socket)) === other.positionId)
    throw new Error('The other board did not move on.');
  return performance.now() - began;
}

function nextPositionId(socket: WebSocket): Promise<string> {
  return new Promise((resolve, reject) => {
    socket.once('close', (_, reason) => reject(new Error(`A board was closed: ${reason.toString()}`)));
    socket.on('message', (data: Buffer) => {
      const message = JSON.parse(String(data)) as ServerMessage<{ table?: TableView }>;
      if (message.type === 'table' && message.table?.game) resolve(positionIdOf(message.table.game));
    });
  });
}
