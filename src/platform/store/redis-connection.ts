import { isIP } from 'node:net';
import KeyvRedis, { createClient } from '@keyv/redis';
import type { RedisClientType } from '@keyv/redis';
import pTimeout, { TimeoutError } from 'p-timeout';

const CALL_LIMIT_MS = 2000;

export interface Link {
  adapter: KeyvRedis<string>;
  client: RedisClientType;
  ready: Promise<unknown>;
}

/** A connection whose calls all end in time. Nothing is queued in an outage: the next call just dials again. */
export class RedisConnection {
  #link: Link | undefined;
  #closed = false;

  constructor(private readonly url: URL) {}

  /** `timeLeft` gives the milliseconds until the caller is told that the work failed. */
  async call<Result>(work: (link: Link, timeLeft: () => number) => Promise<Result>): Promise<Result> {
    if (this.#closed) throw new Error('The database is closed.');
    const end = performance.now() + CALL_LIMIT_MS;
    const link = this.#link?.client.isOpen ? this.#link : (this.#link = dial(this.url));
    const working = link.ready.then(() => work(link, () => end - performance.now()));
    const message = `Redis did not answer within ${CALL_LIMIT_MS / 1000} seconds`;
    return pTimeout(working, { milliseconds: CALL_LIMIT_MS, message }).catch(
      (error: NodeJS.ErrnoException) => {
        // After a failover, the same name leads to the new primary.
        if (error instanceof TimeoutError || error.message.includes('READONLY')) this.#abandon(link);
        if (error instanceof TimeoutError) throw error;
        // Redis quotes the arguments of a command that it does not know, and they may be a password or a rack.
        throw new Error(`Redis failed: ${error.message.replace(/, with args.*/s, '') || error.code}`);
      },
    );
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#link?.adapter.disconnect(true);
  }

  /** A silent socket may never recover. The calls still on it get their time first. */
  #abandon(link: Link): void {
    if (this.#link !== link) return;
    this.#link = undefined;
    setTimeout(() => void link.adapter.disconnect(true), CALL_LIMIT_MS).unref();
  }
}

function dial({ href, protocol, hostname }: URL): Link {
  const socket = { connectTimeout: CALL_LIMIT_MS, reconnectStrategy: false as const };
  // Hosted servers are told apart by name, which Node sends only when asked.
  const servername = isIP(hostname.replace(/[[\]]/g, '')) ? undefined : hostname;
  const client: RedisClientType = createClient({
    url: href,
    disableOfflineQueue: true,
    socket: protocol === 'rediss:' ? { ...socket, tls: true, servername } : socket,
  });
  // Without `throwOnErrors`, a failed read looks like a missing key.
  const adapter = new KeyvRedis<string>(client, { throwOnErrors: true });
  // Each error also fails the calls that it touches.
  adapter.on('error', () => {});
  return { adapter, client, ready: client.connect() };
}
