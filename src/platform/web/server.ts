import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  STATUS_CODES,
} from 'node:http';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { InputError } from '../../core/input-error.js';
import { SECOND } from '../../core/rules/durations.js';
import { clientOf } from './client.js';
import type { ConnectionDependencies } from './connection.js';
import { LIMITS, rateLimit } from './limits.js';
import { type Guard, type RouteDependencies, routes, STATUS } from './routes.js';
import { Sockets } from './sockets.js';

/** Where to listen, or else a server of the caller's that is handed the requests. */
export type Listener = { host: string; port: number } | { server: Server };

/** Serves the web board. Returns a way to stop. */
export async function serveWeb(
  dependencies: RouteDependencies & ConnectionDependencies,
  listener: Listener,
): Promise<() => void> {
  const guard = guardFor(dependencies);
  const sockets = new Sockets(dependencies);
  const answer = getRequestListener(routes(dependencies, guard).fetch, { overrideGlobalObjects: false });
  const onRequest: RequestListener = (request, response) => void answer(request, response);

  async function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const isSocketPath =
      request.url?.replace(/s\/\d+\/socket(\?server=\w*)?$/, '\0') === `${dependencies.url.pathname}\0`;
    const denial = isSocketPath ? await guard(request) : 'malformed';
    if (!denial) return sockets.accept(request, stream, head);
    const status = STATUS[denial];
    stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
      stream.destroy(),
    );
  }

  function onUpgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    // Node has let go of the stream, and a reset that nobody listens for would end the process.
    stream.on('error', () => stream.destroy());
    dependencies.background.run('open a web board', upgrade(request, stream, head));
  }

  const server = 'server' in listener ? listener.server : await listen(listener.host, listener.port);
  server.on('request', onRequest).on('upgrade', onUpgrade);
  return () => {
    server.off('request', onRequest).off('upgrade', onUpgrade);
    sockets.close();
    if (!('server' in listener)) server.close().closeAllConnections();
  };
}

function guardFor({ url, activity, access }: RouteDependencies): Guard {
  const origins = [url.origin, ...(activity ? [`https://${activity.clientId}.discordsays.com`] : [])];
  const isWithinLimit = rateLimit(LIMITS.requestsAMinute);
  return async (request) => {
    if (!origins.includes(request.headers.origin ?? '')) return 'foreign-origin';
    return (await isWithinLimit(clientOf(request, access))) ? undefined : 'too-many';
  };
}

async function listen(host: string, port: number): Promise<Server> {
  const server = createServer({
    requestTimeout: LIMITS.timeToSendRequest,
    headersTimeout: LIMITS.timeToSendRequest,
    connectionsCheckingInterval: SECOND,
  });
  server.maxConnections = LIMITS.connections;
  await once(server.listen(port, host), 'listening').catch((cause: Error) => {
    throw new InputError(`Cannot serve WEB_PORT: ${cause.message}. Each process needs its own.`, { cause });
  });
  return server;
}
