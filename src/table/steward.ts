import { setImmediate } from 'node:timers/promises';
import { nextCheck } from '../rules/clock.js';
import { HOUR, MINUTE, SECOND } from '../rules/time.js';
import { mayHaveDeadline } from '../rules/timekeeping.js';
import { view } from '../rules/view.js';
import { Alarms, REAL_TIME } from './alarms.js';
import type { Time } from './alarms.js';
import { Muted } from './announcer.js';
import type { Announcer } from './announcer.js';
import type { Background } from './background.js';
import type { Opponent } from './opponent.js';
import { UnreadableValue } from './store.js';
import { hasNews, isOver, keyOf } from './table.js';
import type { Place, Table } from './table.js';
import type { Tables } from './tables.js';
import type { Uptime } from './uptime.js';
import { within } from './within.js';

/** A computer's reply that comes this soon shares the message of the move before it. */
const QUICK_REPLY = SECOND;
const FIRST_RETRY = SECOND / 2;
const LAST_RETRY = 10 * MINUTE;
const FIRST_MUTED_RETRY = 30 * SECOND;
const LAST_MUTED_RETRY = HOUR;
/** Of resuming every table, before going on without those that fail. */
const ROUNDS = 3;

export interface Staff {
  tables: Tables;
  announcer: Announcer;
  opponent: Opponent;
  background: Background;
  uptime: Uptime;
  time: Time;
}

/** Sees to whatever a stored table is waiting for, and tries again, ever more slowly, until that is done. */
export class Steward {
  readonly #deadlines: Alarms;
  readonly #retries = new Alarms(REAL_TIME);
  #failedRounds = 0;
  #stopped = false;

  constructor(private readonly staff: Staff) {
    this.#deadlines = new Alarms(staff.time);
    staff.tables.on('changed', (table) => this.#follow(table, FIRST_RETRY));
    staff.tables.on('doubtful', (place) => this.#retryLater(place, FIRST_RETRY));
  }

  /** Fails if a table did, so that its outage is not forgotten; but one bad table must not stop every clock for good. */
  async resumeAll(): Promise<void> {
    let failures = 0;
    for await (const place of this.staff.tables.places('live')) {
      if (this.#stopped) throw new Error('The bot stopped before it had resumed every game.');
      if (!(await this.#resume(place))) failures++;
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
  #resume(place: Place, patience = FIRST_RETRY): Promise<boolean> {
    const reading = this.staff.tables.refresh(place).then((table) => table && this.#follow(table, patience));
    this.#attempt(place, patience, reading);
    return reading.then(
      () => true,
      (error) => error instanceof UnreadableValue,
    );
  }

  #follow(table: Table, patience: number): void {
    if (this.#stopped) return;
    this.#watchClock(table);
    this.#attempt(table.place, patience, this.#tend(table));
  }

  /** An alarm only asks for a check. One missed in an outage is made up when the outage ends. */
  #watchClock({ place, game }: Table): void {
    const at = game && mayHaveDeadline(game) ? nextCheck(view(game)) : undefined;
    if (at === undefined) return this.#deadlines.clear(keyOf(place));
    this.#deadlines.set(keyOf(place), at, () => {
      if (!this.staff.uptime.isDown) void this.#resume(place);
    });
  }

  async #tend(table: Table): Promise<void> {
    const { announcer, opponent } = this.staff;
    const replied = opponent.reply(table);
    const announce = async (): Promise<void> => {
      await within(QUICK_REPLY, Promise.allSettled([replied]));
      await announcer.catchUp(table.place);
    };
    await Promise.all([replied, (hasNews(table) || isOver(table)) && announce()]);
  }

  #attempt(place: Place, patience: number, work: Promise<unknown>): void {
    const watched = work.catch((error: unknown) => {
      if (error instanceof Muted) this.#askAgain(place, patience);
      else if (!(error instanceof UnreadableValue)) this.#retryLater(place, patience);
      throw error;
    });
    this.staff.background.run(`tend the table ${keyOf(place)}`, watched);
  }

  #retryLater(place: Place, patience: number): void {
    if (this.#stopped) return;
    const wait = Math.min(patience, LAST_RETRY);
    this.#retries.set(keyOf(place), Date.now() + wait, () => void this.#resume(place, 2 * wait));
  }

  /** Only a person can mend this, and Discord bans a bot that is refused too often. */
  #askAgain(place: Place, patience: number): void {
    if (this.#stopped) return;
    const wait = Math.min(Math.max(patience, FIRST_MUTED_RETRY), LAST_MUTED_RETRY);
    this.#deadlines.set(
      `muted ${keyOf(place)}`,
      this.staff.time.now() + wait,
      () => void this.#resume(place, 2 * wait),
    );
  }
}
