import { z } from 'zod';
import { SECOND } from '../rules/durations.js';
import type { Outage } from '../rules/timeouts.js';
import { readNote } from './schema.js';
import type { Namespace } from '../store/store.js';

export const HEARTBEAT = 2 * SECOND;
/** The gap between beats that makes an outage, whether the store, Discord or the process was away, or the clock jumped. */
const SILENCE = 3 * HEARTBEAT;

const storedBeat = z.object({ version: z.literal(1), at: z.number() });

/** Dates the times when players could not move, so that their clocks are not charged. */
export class OutageTracker {
  #lastBeat: number | undefined;
  /** When that beat was by the wall clock, which goes on while a machine sleeps. */
  #heardAt = -Infinity;
  /** The last beat before the clock was set back, until every game has been moved to the new time. */
  #setBackFrom: number | undefined;
  #ended: Outage | undefined;

  private constructor(
    private readonly notes: Namespace,
    private readonly keys: string[],
    private readonly now: () => number,
  ) {}

  /** Each shard has its own heartbeat, since another process may serve the others. */
  static async load(
    notes: Namespace,
    shardIds: readonly number[],
    now: () => number,
  ): Promise<OutageTracker> {
    const outages = new OutageTracker(
      notes,
      shardIds.map((id) => `heartbeat/${id}`),
      now,
    );
    const beats = await Promise.all(
      outages.keys.map(async (key) => (await readNote(notes, key, storedBeat))?.at),
    );
    outages.#lastBeat = beats.filter((at) => at !== undefined).sort((a, b) => a - b)[0];
    return outages;
  }

  get isDown(): boolean {
    this.#noticeSetBack();
    return Date.now() - this.#heardAt > SILENCE;
  }

  /** The outage under way, or else the last one. */
  outage(): Outage | undefined {
    const ongoing = this.isDown && this.#sinceLastBeat();
    return ongoing ? { ...ongoing, ongoing: true } : this.#ended;
  }

  /**
   * Notes that the bot is up. After an outage, `excuse` goes through the games before the stored heartbeat moves
   * on, so that after a crash meanwhile it does so again.
   */
  async beat(excuse: () => Promise<void>): Promise<void> {
    if (this.isDown) {
      await this.#write(this.#lastBeat ?? this.now());
      this.#ended = this.#sinceLastBeat();
      this.#heardAt = Infinity;
      await excuse().catch((error: unknown) => {
        this.#heardAt = -Infinity;
        throw error;
      });
      if (!this.isDown) [this.#setBackFrom, this.#heardAt] = [undefined, Date.now()];
    }
    const at = this.now();
    await this.#write(at);
    if (!this.isDown) [this.#lastBeat, this.#heardAt] = [at, Date.now()];
  }

  #sinceLastBeat(): Outage | undefined {
    if (this.#lastBeat === undefined) return undefined;
    return { from: this.#lastBeat, to: this.now(), setBackFrom: this.#setBackFrom };
  }

  /** A clock that reads before the last beat has been set back. That starts an outage, to have every game corrected. */
  #noticeSetBack(): void {
    const now = this.now();
    if (this.#lastBeat === undefined || now >= this.#lastBeat) return;
    this.#setBackFrom ??= this.#lastBeat;
    [this.#lastBeat, this.#heardAt] = [now, -Infinity];
  }

  async #write(at: number): Promise<void> {
    await Promise.all(this.keys.map((key) => this.notes.set(key, { version: 1, at })));
  }
}
