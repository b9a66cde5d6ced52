import type { Background } from './background.js';
import { Queues } from '../queues.js';
import { announcedOf, hasNews, isOver, keyOf, progressOf, stageIdOf } from './table.js';
import type { GameTable, ChannelRef, PostedMessage, Table } from './table.js';
import type { TableRepository } from './table-repository.js';

/** The bot may not post in the channel. */
export class CannotPostError extends Error {
  override readonly name = 'CannotPostError';
}

/** Posts a table in its channel. */
export interface Publisher {
  /** Shows what is new at a table, never twice. Gives nothing if the channel no longer exists. */
  show(table: Table): Promise<PostedMessage | undefined>;
  shrink(channel: ChannelRef, posted: PostedMessage): Promise<void>;
  /** Corrects the deadline on the board that stands. */
  updateDeadline(table: GameTable, posted: PostedMessage): Promise<void>;
}

/** Brings each channel up to date with its stored table, so running it again mends a crash or an outage. */
export class Announcer {
  readonly #queues = new Queues();

  constructor(
    private readonly tables: TableRepository,
    private readonly publisher: Publisher,
    private readonly background: Background,
  ) {}

  catchUp(channel: ChannelRef): Promise<void> {
    return this.#queues.run(keyOf(channel), async () => {
      const table = await this.tables.find(channel);
      if (!table) return;
      if (!isOver(table)) return this.#announce(table);
      // A result counts even where it cannot be posted.
      await this.#announce(table).finally(() => this.tables.count(channel));
      await this.tables.retire(channel, stageIdOf(table));
    });
  }

  async #announce(table: Table): Promise<void> {
    const { channel, posted: previous } = table;
    if (!hasNews(table)) return;
    if (table.game && previous && isOnlyDowntime(table)) {
      await this.tables.recordPost(table, { ...previous, progress: progressOf(table) });
      return this.background.run('correct a deadline', this.publisher.updateDeadline(table, previous));
    }

    const posted = await this.publisher.show(table);
    if (!posted) return this.tables.discard(channel);
    await this.tables.recordPost(table, posted);
    if (previous && previous.messageId !== posted.messageId) {
      this.background.run('shrink the last board', this.publisher.shrink(channel, previous));
    }
  }
}

/** Whether the only news is a pause. That just moves the deadline, which is no reason for a new board or a ping. */
function isOnlyDowntime(table: GameTable): boolean {
  return table.game.log.slice(announcedOf(table)).every(({ event }) => event.type === 'pause');
}
