import pTimeout from 'p-timeout';
import { SECOND } from '../../core/rules/durations.js';
import type { ChannelRef } from '../../platform/caller.js';
import type { Unposted } from '../../platform/discord/command.js';
import { lines } from '../../platform/discord/markdown.js';
import type { Platform } from '../../platform/platform.js';
import { isOnlyDowntime, type LobbyPoster } from './announcer.js';
import type { BoardPoster, Composed } from './board-poster.js';
import { type ComputerPlayer, pendingTurnAt } from './computer-player.js';
import type { Post, PostedMessage, Table } from './tables/schema.js';
import type { TableRepository } from './tables/table-repository.js';
import { announcedOf, hasUnpostedChanges, isOver, lobbyOrGameIdOf, progressOf } from './tables/table.js';

/** A computer's move that comes later than this waits for the next interaction. */
const REPLY_WAIT = 20 * SECOND;

/** The announcer's counterpart for `answerOnly` channels: it hands what is unposted to the next interaction. */
export class AnswerPoster {
  /** What is on its way, so that two interactions at once do not both post it. */
  readonly #sending = new Set<string>();

  constructor(
    private readonly platform: Platform,
    private readonly tables: TableRepository,
    private readonly computer: ComputerPlayer,
    private readonly boards: BoardPoster,
    private readonly lobbies: LobbyPoster,
  ) {}

  async unposted(channel: ChannelRef, evenIfPosted: boolean): Promise<Unposted | undefined> {
    const table = await this.#afterReplies(channel);
    if (!table || (table.lobby && isOver(table))) return undefined;
    const key = `${lobbyOrGameIdOf(table)}/${progressOf(table)}`;
    if (!hasNews(table) || this.#sending.has(key))
      return evenIfPosted ? { message: (await this.#compose(table)).message } : undefined;

    this.#sending.add(key);
    try {
      const { message, ...post } = await this.#compose(table);
      // A game that ended on the web board may have been replaced before the channel heard of its end.
      const last = announcedOf(table) === 0 && !isOver(table) && (await this.tables.finished(channel));
      const missed = last && hasNews(last) && { table: last, line: (await this.#compose(last)).line };
      const settle = async (messageId?: string): Promise<void> => {
        try {
          if (!messageId) return;
          await this.#record(table, { ...post, messageId });
          if (missed)
            await this.tables.archive.recordPost(
              missed.table,
              postedOf(missed.table, { messageId, line: '' }),
            );
        } catch (err) {
          this.platform.log.error({ err, ...channel }, 'Could not record a post');
        } finally {
          this.#sending.delete(key);
        }
      };
      return { message: { ...message, content: lines(missed && missed.line, message.content) }, settle };
    } catch (error) {
      this.#sending.delete(key);
      throw error;
    }
  }

  async #afterReplies(channel: ChannelRef): Promise<Table | undefined> {
    const table = await this.tables.latest(channel);
    if (!pendingTurnAt(table)) return table;
    // The computer's job logs its own failures, and the move before is still to be shown.
    await pTimeout(this.computer.reply(channel), { milliseconds: REPLY_WAIT }).catch(() => undefined);
    return this.tables.latest(channel);
  }

  #compose(table: Table): Promise<Composed> {
    return table.game ? this.boards.compose(table) : this.lobbies.compose(table);
  }

  async #record(table: Table, post: Post): Promise<void> {
    const { background, publisher } = this.platform;
    const outdated = await this.tables.recordPost(table, postedOf(table, post));
    if (table.game && isOver(table)) await this.tables.archive.recordPost(table, postedOf(table, post));
    if (outdated)
      background.run(
        'shrink the last board',
        publisher.shrink(table.channel, outdated.messageId, outdated.line),
      );
  }
}

const hasNews = (table: Table): boolean =>
  hasUnpostedChanges(table) && !(table.game && isOnlyDowntime(table));

const postedOf = (table: Table, post: Post): PostedMessage => ({
  ...post,
  lobbyOrGameId: lobbyOrGameIdOf(table),
  progress: progressOf(table),
});
