import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { Logger } from 'pino';
import { InputError } from '../../core/input-error.js';
import { REAL_TIME, sleep, type Time } from '../jobs/time.js';
import { type Holder, LeaseRegistry } from './lease-registry.js';
import { overlap, type Shards } from './shards.js';
import type { Store } from './store.js';

/** In milliseconds: how often a holder renews, how long until a silent one is dead, and how long to wait in all. */
const TIMING = { renewal: 1000, silence: 4000, maxWait: 60_000 };

/** Unlike the system clock, it is never set forward or back. */
const STEADY_TIME: Time = { ...REAL_TIME, now: () => performance.now() };

const REMEDY = 'Stop it, or give both the same SHARD_COUNT and each its own SHARD_IDS';

export interface LeaseOptions {
  log: Logger;
  signal?: AbortSignal;
  time?: Time;
  timing?: typeof TIMING;
  /** What to tell the operator to do about a rival. */
  remedy?: string;
}

/** The right to be the only writer for some shards. */
export class Lease {
  /** Resolves if another process has taken over. This one must then stop. */
  readonly lost: Promise<void>;
  readonly #released = new AbortController();
  readonly #keeping: Promise<boolean>;

  private constructor(
    private readonly registry: LeaseRegistry,
    private readonly self: Holder,
    private readonly log: Logger,
    private readonly time: Time,
    renewal: number,
  ) {
    this.#keeping = this.#keep(renewal);
    this.lost = new Promise((resolve) => void this.#keeping.then((kept) => kept || resolve()));
  }

  /** Waits until no live process serves any of these shards. An aborted wait throws an `AbortError`. */
  static async acquire(store: Store, shards: Shards, options: LeaseOptions): Promise<Lease> {
    const { log, signal, time = STEADY_TIME, timing = TIMING, remedy = REMEDY } = options;
    const registry = new LeaseRegistry(store);
    const self = { id: randomUUID(), name: `process ${process.pid} on ${hostname()}`, shards, beat: 0 };
    const started = time.now();
    // Silence is timed here, as two machines' clocks may differ.
    const firstSeen = new Map<string, number>();
    const isLive = ({ id, beat }: Holder): boolean => {
      const since = firstSeen.get(`${id}/${beat}`) ?? time.now();
      firstSeen.set(`${id}/${beat}`, since);
      return time.now() - since < timing.silence;
    };

    let obstacle = '';
    for (let tries = 0; time.now() - started < timing.maxWait; tries++) {
      signal?.throwIfAborted();
      try {
        const taken = await registry.change((holders) => {
          const [rival] = rivalsOf(self, holders).filter(isLive);
          if (rival) obstacle = `${describe(rival)} is using this store. ${remedy}`;
          return rival ? undefined : [...holders.filter((other) => !overlap(other.shards, shards)), self];
        });
        if (taken) return new Lease(registry, self, log, time, timing.renewal);
      } catch (error) {
        // A holder cannot renew in an outage, so its silence meanwhile proves nothing.
        firstSeen.clear();
        obstacle = `the store is failing (${(error as Error).message})`;
      }
      if (tries === 0) log.warn(`Waiting for the lease, which is free seconds after a crash: ${obstacle}`);
      await sleep(time, timing.renewal / 4, signal);
    }
    throw new InputError(`Gave up waiting to start: ${obstacle}.`);
  }

  /** Lets the next process start at once. If the store is down, the lease lapses by itself. */
  async release(): Promise<void> {
    if (this.#released.signal.aborted) return;
    this.#released.abort();
    if (!(await this.#keeping)) return;
    await this.registry
      .change((holders) => holders.filter(({ id }) => id !== this.self.id))
      .catch((err: unknown) => this.log.warn({ err }, 'Could not release the lease'));
  }

  /** Renews until the lease is released (true) or taken over (false). */
  async #keep(renewal: number): Promise<boolean> {
    const { signal } = this.#released;
    let failing = false;
    for (let beat = 1; ; beat++) {
      await sleep(this.time, renewal, signal);
      if (signal.aborted) return true;
      try {
        if (!(await this.#renew(beat))) return false;
        failing = false;
      } catch (err) {
        if (!failing) this.log.warn({ err }, 'Could not renew the lease; still trying');
        failing = true;
      }
    }
  }

  #renew(beat: number): Promise<boolean> {
    return this.registry.change((holders, rolledBack) => {
      const others = holders.filter(({ id }) => id !== this.self.id);
      // A store that came back without its latest writes has forgotten this holder; nobody struck it off.
      const isOurs = others.length < holders.length || (rolledBack && !rivalsOf(this.self, others).length);
      return isOurs ? [...others, { ...this.self, beat }] : undefined;
    });
  }
}

const rivalsOf = (self: Holder, holders: Holder[]): Holder[] =>
  holders.filter(({ id, shards }) => id !== self.id && overlap(shards, self.shards));

const describe = ({ name, shards }: Holder): string =>
  `${name} (shard ${shards.ids.join(',')} of ${shards.count})`;
