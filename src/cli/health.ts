import { once } from 'node:events';
import { createServer } from 'node:http';
import { collectDefaultMetrics, Counter, Histogram, Registry } from 'prom-client';
import { InputError } from '../core/input-error.js';
import type { Bot } from './bot.js';

export interface Health {
  /** Until this, it reports that the bot is starting. */
  watch(bot: Bot): void;
  close(): void;
}

/** Serves `/healthz` and `/metrics`. */
export async function serveHealth(host: string, port: number): Promise<Health> {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  let watched: Bot | undefined;
  const server = createServer((request, response) => {
    const send = (status: number, body: string, type = 'text/plain'): void =>
      void response.writeHead(status, { 'content-type': type, connection: 'close' }).end(body);
    const path = request.url?.split('?')[0];
    const unhealthyReason = watched ? watched.unhealthyReason() : 'Starting';
    if (path === '/metrics')
      registry.metrics().then(
        (text) => send(200, text, registry.contentType),
        () => send(500, 'No metrics\n'),
      );
    else if (path === '/healthz') send(unhealthyReason ? 503 : 200, `${unhealthyReason ?? 'ok'}\n`);
    else send(404, 'Try /healthz or /metrics\n');
  });
  await once(server.listen(port, host).unref(), 'listening').catch((cause: Error) => {
    throw new InputError(`Cannot serve HEALTH_PORT: ${cause.message}. Each process needs its own.`, {
      cause,
    });
  });
  return { watch: (bot) => measure((watched = bot), [registry]), close: () => void server.close() };
}

function measure({ router, tables, engines }: Bot, registers: Registry[]): void {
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
  tables.on('saveFailed', () => saves.inc({ outcome: 'failed' }));

  const fallbacks = new Counter({
    name: 'tripleword_engine_fallbacks_total',
    help: 'Computer moves played with no search, because a worker died or hung',
    registers,
  });
  engines.on('fallback', () => fallbacks.inc());
}
