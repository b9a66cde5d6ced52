import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { MINUTE, SECOND } from '../../core/rules/durations.js';
import { joined, LEAST_IDLE_PAUSE, type Outage } from '../../core/rules/timeouts.js';
import type { Collection } from '../store/collection.js';
import type { Collections } from '../store/collections.js';
import type { Shards } from '../store/shards.js';
import type { Time } from './time.js';

const HEARTBEAT = 2 * SECOND;
/** How many missed beats make an outage, whether the store, Discord or the process was away, or the clock jumped. */
const MISSED_BEATS = 3;

/** How many of the outages that stop idle periods are remembered. */
const REMEMBERED = 200;
/** Outages with less uptime than this between them are joined. */
const LEAST_UPTIME = MINUTE;

const beat = z.object({ at: z.number(), firstFrom: z.number().optional() });
const past = z.object({ outages: z.array(z.object({ from: z.number(), to: z.number() })) });

interface Dependencies {
  collections: Collections;
  shards: Shards;
  time: Time;
  heartbeat?: number;
}

/** Dates the times when players could not move, so that their clocks are not charged. */
export class OutageTracker {
  /** The time between two beats. */
  readonly heartbeat: number;
  readonly #beats: Collection<z.infer<typeof beat>>;
  readonly #pasts: Collection<z.infer<typeof past>>;
  #past: z.infer<typeof past>['outages'] = [];
  #lastBeat: number | undefined;
  /** Until when the bot counts as up, if no other beat comes. */
  #upUntil = -Infinity;
  /** The last beat before the clock was set back, until every game has been moved to the new time. */
  #setBackFrom: number | undefined;
  #ended: Outage | undefined;
  /** When the latest run of outages began, until the bot has stayed up for long enough. */
  #firstFrom: number | undefined;

  private constructor(private readonly dependencies: Dependencies) {
    this.heartbeat = dependencies.heartbeat ?? HEARTBEAT;
    // Each shard has its own, since another process may serve the others.
    this.#beats = dependencies.collections.define({ name: 'heartbeats', scope: 'shard', schema: beat });
    this.#pasts = dependencies.collections.define({ name: 'outages', scope: 'shard', schema: past });
  }

  static async load(dependencies: Dependencies): Promise<OutageTracker> {
    const outages = new OutageTracker(dependencies);
    const beats = await Promise.all(dependencies.shards.ids.map((id) => outages.#beats.get(String(id))));
    const [oldest] = beats.flatMap((last) => last ?? []).sort((a, b) => a.at - b.at);
    [outages.#lastBeat, outages.#firstFrom] = [oldest?.at, oldest?.firstFrom];
    outages.#past = (await outages.#pasts.get(String(dependencies.shards.ids[0])))?.outages ?? [];
    return outages;
  }

  get isDown(): boolean {
    this.#noticeSetBack();
    return this.#now() > this.#upUntil;
  }

  /** The outage under way, or else the last one. */
  outage(): Outage | undefined {
    const ongoing = this.isDown && this.#sinceLastBeat();
    return ongoing ? { ...ongoing, ongoing: true } : this.#ended;
  }

  /** For how long the bot was down between two times, in outages of ten minutes or more. */
  downtime(from: number, to: number): number {
    const all = withOutage(this.#past, this.outage());
    return all.reduce(
      (sum, outage) => sum + Math.max(0, Math.min(to, outage.to) - Math.max(from, outage.from)),
      0,
    );
  }

  /**
   * Notes that the bot is up. After an outage, `resume` goes through the games before the stored heartbeat moves
   * on, so that after a crash meanwhile it does so again.
   */
  async beat(resume: () => Promise<void>): Promise<void> {
    const grace = MISSED_BEATS * this.heartbeat;
    if (this.isDown) {
      await this.#write(this.#lastBeat ?? this.#now());
      this.#ended = this.#sinceLastBeat();
      this.#firstFrom ??= this.#ended?.from;
      await this.#remember(this.#ended);
      this.#upUntil = Infinity;
      await resume().catch((error: unknown) => {
        this.#upUntil = -Infinity;
        throw error;
      });
      if (!this.isDown) [this.#setBackFrom, this.#upUntil] = [undefined, this.#now() + grace];
    } else if (this.#ended && this.#now() - this.#ended.to >= LEAST_UPTIME) this.#firstFrom = undefined;
    const at = this.#now();
    await this.#write(at);
    if (!this.isDown) [this.#lastBeat, this.#upUntil] = [at, this.#now() + grace];
  }

  async #remember(outage: Outage | undefined): Promise<void> {
    const outages = withOutage(this.#past, outage);
    if (outages === this.#past) return;
    for (const id of this.dependencies.shards.ids) await this.#pasts.change(String(id), () => ({ outages }));
    this.#past = outages;
  }

  #now(): number {
    return this.dependencies.time.now();
  }

  #sinceLastBeat(): Outage | undefined {
    if (this.#lastBeat === undefined) return undefined;
    return {
      from: this.#lastBeat,
      to: this.#now(),
      setBackFrom: this.#setBackFrom,
      firstFrom: this.#firstFrom,
    };
  }

  /** A clock that reads before the last beat has been set back. That starts an outage, to have every game corrected. */
  #noticeSetBack(): void {
    const now = this.#now();
    if (this.#lastBeat === undefined || now >= this.#lastBeat) return;
    this.#setBackFrom ??= this.#lastBeat;
    [this.#lastBeat, this.#upUntil, this.#firstFrom] = [now, -Infinity, undefined];
  }

  /** Each beat differs from the last, so that it is written even if its time is the same: that shows that the store works. */
  async #write(at: number): Promise<void> {
    await Promise.all(
      this.dependencies.shards.ids.map((id) =>
        this.#beats.change(String(id), () => ({ at, firstFrom: this.#firstFrom, id: randomUUID() })),
      ),
    );
  }
}

/** An outage that was cut short by a crash comes again, longer, and replaces itself. */
function withOutage(outages: Outage[], outage: Outage | undefined): Outage[] {
  if (!outage) return outages;
  const { from, to } = joined(outage);
  if (to - from < LEAST_IDLE_PAUSE) return outages;
  return [...outages.filter((other) => other.to <= from), { from, to }].slice(-REMEMBERED);
}
