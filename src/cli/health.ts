import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Server } from 'node:http';
import { collectDefaultMetrics, Counter, Histogram, Registry } from 'prom-client';
import { InputError } from '../input-error.js';
import type { Bot } from './bot.js';

/** Serves `/healthz` and `/metrics`. */
export async function serveHealth(bot: Bot, host: string, port: number): Promise<Server> {
  const registry = measure(bot);
  const server = createServer((request, response) => {
    const send = (status: number, body: string, type = 'text/plain'): void =>
      void response.writeHead(status, { 'content-type': type, connection: 'close' }).end(body);
    const path = request.url?.split('?')[0];
    if (path === '/metrics')
      registry.metrics().then(
        (text) => send(200, text, registry.contentType),
        () => send(500, 'No metrics\n'),
      );
    else if (path !== '/healthz') send(404, 'Try /healthz or /metrics\n');
    else if (bot.isHealthy()) send(200, 'ok\n');
    else send(503, 'Discord or the store is out of reach\n');
  });
  await once(server.listen(port, host), 'listening').catch((cause: Error) => {
    throw new InputError(`Cannot serve HEALTH_PORT: ${cause.message}.`, { cause });
  });
  return server;
}

function measure({ router, tables }: Bot): Registry {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });

  const interactions = new Histogram({
    name: 'tripleword_interaction_seconds',
    help: 'Time to work out the answer to an interaction',
    labelNames: ['name', 'outcome'],
    buckets: [0.01, 0.025, 0.1, 0.5, 1, 3],
    registers,
  });
  router.on('handled', (name, outcome, seconds) => interactions.observe({ name, outcome }, seconds));

  const saves = new Counter({
    name: 'tripleword_saves_total',
    help: 'Writes of a live table',
    labelNames: ['outcome'],
    registers,
  });
  tables.on('changed', () => saves.inc({ outcome: 'stored' }));
  tables.on('doubtful', () => saves.inc({ outcome: 'failed' }));
  return register;
}
