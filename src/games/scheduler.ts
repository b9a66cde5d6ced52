import { setImmediate } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import { nextCheck } from '../rules/deadlines.js';
import { HOUR, MINUTE, SECOND } from '../rules/durations.js';
import { mayHaveDeadline } from '../rules/timeouts.js';
import { view } from '../rules/view.js';
import { Timers, REAL_TIME } from './timers.js';
import type { Time } from './timers.js';
import { CannotPostError } from './announcer.js';
import type { Announcer } from './announcer.js';
import type { Background } from './background.js';
import type { ComputerPlayer } from './computer-player.js';
import { UnreadableValue } from '../store/store.js';
import { hasNews, isOver, keyOf } from './table.js';
import type { ChannelRef, Table } from './table.js';
import type { TableRepository } from './table-repository.js';
import type { OutageTracker } from './outages.js';

/** How long a board waits for the computer's reply, so that both moves share a message. */
const QUICK_REPLY = SECOND;
const FIRST_RETRY = SECOND / 2;
const LAST_RETRY = 10 * MINUTE;
const FIRST_POST_RETRY = 30 * SECOND;
const LAST_POST_RETRY = HOUR;
/** How many times to try resuming every table, before going on without those that fail. */
const ROUNDS = 3;

export interface SchedulerParts {
  tables: TableRepository;
  announcer: Announcer;
  computer: ComputerPlayer;
  background: Background;
  outages: OutageTracker;
  time: Time;
}

/** Sees to whatever a stored table is waiting for, and tries again, ever more slowly, until that is done. */
export class TableScheduler {
  readonly #deadlines: Timers;
  readonly #retries = new Timers(REAL_TIME);
  #failedRounds = 0;
  #stopped = false;

  constructor(private readonly parts: SchedulerParts) {
    this.#deadlines = new Timers(parts.time);
    parts.tables.on('changed', (table) => this.#follow(table, FIRST_RETRY));
    parts.tables.on('saveFailed', (channel) => this.#retryLater(channel, FIRST_RETRY));
  }

  /** Resumes every live table. It fails if one did, so that its outage is not forgotten; but one bad table must not stop every clock for good. */
  async resumeAll(): Promise<void> {
    let failures = 0;
    for await (const channel of this.parts.tables.channels('live')) {
      if (this.#stopped) throw new Error('The bot stopped before it had resumed every game.');
      if (!(await this.#resume(channel))) failures++;
      // SQLite never yields by itself, and players should not wait for thousands of tables.
      await setImmediate();
    }
    if (failures > 0 && ++this.#failedRounds < ROUNDS)
      throw new Error(`Could not resume ${failures} of the games.`);
    this.#failedRounds = 0;
  }

  stop(): void {
    this.#stopped = true;
    this.#deadlines.clearAll();
    this.#retries.clearAll();
  }

  /** Reads a table afresh and follows it. Gives false if that failed and will be tried again. */
  #resume(channel: ChannelRef, delayMs = FIRST_RETRY): Promise<boolean> {
    const reading = this.parts.tables.refresh(channel).then((table) => table && this.#follow(table, delayMs));
    this.#attempt(channel, delayMs, reading);
    return reading.then(
      () => true,
      (error) => error instanceof UnreadableValue,
    );
  }

  #follow(table: Table, delayMs: number): void {
    if (this.#stopped) return;
    this.#watchClock(table);
    this.#attempt(table.channel, delayMs, this.#process(table));
  }

  /** Sets the timer for a game's next deadline. A timer only asks for a check. One missed in an outage is made up when the outage ends. */
  #watchClock({ channel, game }: Table): void {
    const at = game && mayHaveDeadline(game) ? nextCheck(view(game)) : undefined;
    if (at === undefined) return this.#deadlines.clear(keyOf(channel));
    this.#deadlines.set(keyOf(channel), at, () => {
      if (!this.parts.outages.isDown) void this.#resume(channel);
    });
  }

  async #process(table: Table): Promise<void> {
    const { announcer, computer } = this.parts;
    const replied = computer.reply(table);
    const announce = async (): Promise<void> => {
      await pTimeout(Promise.allSettled([replied]), { milliseconds: QUICK_REPLY, message: false });
      await announcer.catchUp(table.channel);
    };
    await Promise.all([replied, (hasNews(table) || isOver(table)) && announce()]);
  }

  #attempt(channel: ChannelRef, delayMs: number, work: Promise<unknown>): void {
    const watched = work.catch((error: unknown) => {
      if (error instanceof CannotPostError) this.#retryPostLater(channel, delayMs);
      else if (!(error instanceof UnreadableValue)) this.#retryLater(channel, delayMs);
      throw error;
    });
    this.parts.background.run(`process the table ${keyOf(channel)}`, watched);
  }

  #retryLater(channel: ChannelRef, delayMs: number): void {
    if (this.#stopped) return;
    const wait = Math.min(delayMs, LAST_RETRY);
    this.#retries.set(keyOf(channel), Date.now() + wait, () => void this.#resume(channel, 2 * wait));
  }

  /** Retries slowly where the bot may not post: only a person can mend that, and Discord bans a bot that is refused too often. */
  #retryPostLater(channel: ChannelRef, delayMs: number): void {
    if (this.#stopped) return;
    const wait = Math.min(Math.max(delayMs, FIRST_POST_RETRY), LAST_POST_RETRY);
    this.#deadlines.set(
      `post ${keyOf(channel)}`,
      this.parts.time.now() + wait,
      () => void this.#resume(channel, 2 * wait),
    );
  }
}
