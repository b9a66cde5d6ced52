import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Locale } from 'discord-api-types/v10';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { InputError } from '../../core/input-error.js';
import { MAX_FILE_BYTES } from '../messages.js';
import type { Sandbox } from '../sandbox.js';
import { Chat, isPicture, type Settled, type Viewer } from './chat.js';
import type { Action, Outcome } from './protocol.js';

const LOOPBACK = '127.0.0.1';
const BOARD_FOLDER = '/board/';
const PAGE_FOLDER = dirname(createRequire(import.meta.url).resolve('#demo-page'));
const MAX_ACTION_BYTES = 64 * 1024;

const component = { messageId: z.string(), customId: z.string() };
const actionSchema: z.ZodType<Action> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('command'), line: z.string() }),
  z.object({ type: z.literal('suggest'), line: z.string() }),
  z.object({ type: z.literal('press'), ...component }),
  z.object({ type: z.literal('select'), ...component, values: z.array(z.string()) }),
  z.object({ type: z.literal('submit'), customId: z.string(), texts: z.record(z.string(), z.string()) }),
  z.object({ type: z.literal('locale'), locale: z.enum(Locale) }),
]);

export interface Demo {
  url: URL;
  /** Where the web board belongs, and a server that does not listen but is handed the board's requests. */
  board: { url: string; server: Server };
  close(): void;
}

/** Serves a chat page for the sandbox on loopback, with a folder for the web board. Port 0 is any free one. */
export async function serveDemo(sandbox: Sandbox, port: number, settled: Settled): Promise<Demo> {
  const server = createServer();
  await once(server.listen(port, LOOPBACK), 'listening').catch((cause: Error) => {
    throw new InputError(`Cannot serve the demo: ${cause.message}. Choose another --port.`, { cause });
  });
  const url = new URL(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}`);
  const board = { url: new URL(BOARD_FOLDER, url).href, server: createServer() };
  const chat = new Chat(sandbox, settled);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_ACTION_BYTES });
  const serveChat = getRequestListener(routes(chat).fetch, {
    overrideGlobalObjects: false,
  });

  server.on('request', (request, response) => {
    if (!isLocal(request, url)) response.writeHead(403).end(`The demo answers only at ${url.href}\n`);
    else if (request.url?.startsWith(BOARD_FOLDER)) board.server.emit('request', request, response);
    else void serveChat(request, response);
  });
  server.on('upgrade', (request, stream, head) => {
    const [path, query] = request.url?.split('?') ?? [];
    if (!isLocal(request, url)) stream.destroy();
    else if (path === '/events')
      sockets.handleUpgrade(request, stream, head, (socket) =>
        follow(chat, socket, new URLSearchParams(query)),
      );
    else if (!board.server.emit('upgrade', request, stream, head)) stream.destroy();
  });

  function close(): void {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
  }
  return { url, board, close };
}

/** Sends a viewer's chat, now and after each change. A browser allows one host only six HTTP streams, hence a socket. */
function follow(chat: Chat, socket: WebSocket, query: URLSearchParams): void {
  const [member, channel] = ['member', 'channel'].map((name) => query.get(name) ?? undefined);
  const push = (): void => socket.send(JSON.stringify(chat.view(chat.viewer(member, channel))));
  chat.on('change', push);
  socket.on('close', () => chat.off('change', push)).on('error', () => socket.terminate());
  push();
}

/** Another site's page can reach loopback too: under its own origin, or under its own name by DNS rebinding. */
function isLocal({ headers: { host = '', origin } }: IncomingMessage, url: URL): boolean {
  const hosts = [url.host, url.host.replace(LOOPBACK, 'localhost')];
  return hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

function routes(chat: Chat): Hono {
  const app = new Hono();
  const viewerOf = ({ req }: Context): Viewer => chat.viewer(req.query('member'), req.query('channel'));
  const refuse = (c: Context, error: string): Response => c.json<Outcome>({ error }, 400);
  const contentSecurityPolicy = { defaultSrc: ["'self'"], baseUri: ["'none'"], frameAncestors: ["'none'"] };
  app.use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }));

  const limit = bodyLimit({ maxSize: MAX_ACTION_BYTES, onError: (c) => refuse(c, 'That is too long.') });
  app.post('/actions', limit, async (c) => {
    const { data: action } = actionSchema.safeParse(await c.req.json().catch(() => undefined));
    if (!action) return refuse(c, 'That is not an action.');
    // What Discord's client would refuse is an answer like any other.
    return c.json(await chat.act(viewerOf(c), action).catch(({ message }: Error) => ({ error: message })));
  });

  const tooLarge = `A file can be at most ${MAX_FILE_BYTES / 2 ** 20} MB.`;
  const fileLimit = bodyLimit({ maxSize: MAX_FILE_BYTES, onError: (c) => refuse(c, tooLarge) });
  app.post('/uploads/:name', fileLimit, async (c) => {
    chat.upload(c.req.param('name'), Buffer.from(await c.req.arrayBuffer()));
    return c.json<Outcome>({});
  });

  app.get('/files/:message/:file', (c) => {
    const file = chat.file(c.req.param('message'), c.req.param('file'));
    if (!file) return c.notFound();
    const type = isPicture(file) ? 'image/png' : 'application/octet-stream';
    return c.body(new Uint8Array(file.data), 200, { 'Content-Type': type });
  });

  return app.get('*', serveStatic({ root: PAGE_FOLDER }));
}
