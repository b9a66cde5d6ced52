import type { Background } from './background.js';
import { Queues } from './queues.js';
import { announcedOf, hasNews, isOver, keyOf, progressOf, stageIdOf } from './table.js';
import type { GameTable, Place, Shown, Table } from './table.js';
import type { Tables } from './tables.js';

/** The bot may not post in the channel. */
export class Muted extends Error {
  override readonly name = 'Muted';
}

/** Speaks in the channel. */
export interface Herald {
  /** Shows what is new at a table, never twice. Gives nothing if the channel no longer exists. */
  show(table: Table): Promise<Shown | undefined>;
  shrink(place: Place, shown: Shown): Promise<void>;
  /** Corrects the deadline on the board that stands. */
  redate(table: GameTable, shown: Shown): Promise<void>;
}

/** Brings each channel up to date with its stored table, so running it again mends a crash or an outage. */
export class Announcer {
  readonly #queues = new Queues();

  constructor(
    private readonly tables: Tables,
    private readonly herald: Herald,
    private readonly background: Background,
  ) {}

  catchUp(place: Place): Promise<void> {
    return this.#queues.run(keyOf(place), async () => {
      const table = await this.tables.find(place);
      if (!table) return;
      if (!isOver(table)) return this.#announce(table);
      // A result counts even where it cannot be posted.
      await this.#announce(table).finally(() => this.tables.count(place));
      await this.tables.retire(place, stageIdOf(table));
    });
  }

  async #announce(table: Table): Promise<void> {
    const { place, shown: previous } = table;
    if (!hasNews(table)) return;
    if (table.game && previous && isOnlyDowntime(table)) {
      await this.tables.mark(place, { ...previous, progress: progressOf(table) });
      return this.background.run('correct a deadline', this.herald.redate(table, previous));
    }

    const shown = await this.herald.show(table);
    if (!shown) {
      // The channel is gone, but a game that ended there still counts.
      if (isOver(table)) await this.tables.retire(place, stageIdOf(table));
      return this.tables.discard(place);
    }
    await this.tables.mark(place, shown);
    if (previous && previous.messageId !== shown.messageId) {
      this.background.run('shrink the last board', this.herald.shrink(place, previous));
    }
  }
}

/** That only moves the deadline, which is no reason for a new board or a ping. */
function isOnlyDowntime(table: GameTable): boolean {
  return table.game.log.slice(announcedOf(table)).every(({ event }) => event.type === 'pause');
}
