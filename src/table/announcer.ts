import type { Background } from './background.js';
import { Queues } from './queues.js';
import { hasNews, isOver, keyOf, stageIdOf } from './table.js';
import type { Place, Shown, Table } from './table.js';
import type { Tables } from './tables.js';

/** Speaks in the channel. */
export interface Herald {
  /** Shows what is new at a table, never twice. Gives nothing if the channel no longer exists. */
  show(table: Table): Promise<Shown | undefined>;
  shrink(place: Place, shown: Shown): Promise<void>;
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
      if (table && hasNews(table)) await this.#show(table);
      if (table && isOver(table)) await this.tables.retire(place, stageIdOf(table));
    });
  }

  async #show(table: Table): Promise<void> {
    const { place, shown: previous } = table;
    const shown = await this.herald.show(table);
    if (!shown) return this.tables.discard(place);
    await this.tables.change(place, 'announcer', (now) => (now ? { ...now, shown } : { refused: 'no-game' }));
    if (previous && previous.messageId !== shown.messageId) {
      this.background.run('shrink the last board', this.herald.shrink(place, previous));
    }
  }
}
