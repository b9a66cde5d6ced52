import { MINUTE, SECOND } from '../rules/time.js';
import type { Announcer } from './announcer.js';
import type { Background } from './background.js';
import type { Opponent } from './opponent.js';
import { UnreadableValue } from './store.js';
import { hasNews, isOver, keyOf } from './table.js';
import type { Place, Table } from './table.js';
import type { Tables } from './tables.js';
import { within } from './within.js';

/** A computer's reply that comes this soon shares the message of the move before it. */
const QUICK_REPLY = SECOND;
const FIRST_RETRY = SECOND / 2;
const LAST_RETRY = 10 * MINUTE;

export interface Staff {
  tables: Tables;
  announcer: Announcer;
  opponent: Opponent;
  background: Background;
}

/** Sees to whatever a stored table is waiting for, and tries again, ever more slowly, until that is done. */
export class Steward {
  readonly #retries = new Map<string, NodeJS.Timeout>();
  #stopped = false;

  constructor(private readonly staff: Staff) {}

  follow(table: Table, patience = FIRST_RETRY): void {
    if (!this.#stopped) this.#attempt(table.place, patience, this.#tend(table));
  }

  /** Reads a table afresh and follows it. Resolves once it has been read, or has failed to be. */
  async resume(place: Place, patience = FIRST_RETRY): Promise<void> {
    const reading = this.staff.tables.find(place).then((table) => table && this.follow(table, patience));
    this.#attempt(place, patience, reading);
    await reading.catch(() => undefined);
  }

  stop(): void {
    this.#stopped = true;
    for (const timer of this.#retries.values()) clearTimeout(timer);
  }

  async #tend(table: Table): Promise<void> {
    const { announcer, opponent } = this.staff;
    const replied = opponent.reply(table);
    const announce = async (): Promise<void> => {
      await within(QUICK_REPLY, Promise.allSettled([replied]));
      if (hasNews(table) || isOver(table)) await announcer.catchUp(table.place);
    };
    await Promise.all([replied, announce()]);
  }

  #attempt(place: Place, patience: number, work: Promise<unknown>): void {
    const key = keyOf(place);
    const retry = (): void => {
      this.#retries.delete(key);
      void this.resume(place, Math.min(patience * 2, LAST_RETRY));
    };
    const watched = work.catch((error: unknown) => {
      const hopeless = this.#stopped || error instanceof UnreadableValue;
      if (!hopeless && !this.#retries.has(key)) this.#retries.set(key, setTimeout(retry, patience));
      throw error;
    });
    this.staff.background.run(`tend the table ${key}`, watched);
  }
}
