import { SECOND } from '../../core/rules/durations.js';
import { mayHaveDeadline } from '../../core/rules/timeouts.js';
import { channelAt, channelKey, type ChannelRef } from '../../platform/caller.js';
import type { Job } from '../../platform/jobs/job.js';
import { type Platform, removeChannel } from '../../platform/platform.js';
import type { BoardPoster, Composed } from './board-poster.js';
import { pendingTurnAt } from './computer-player.js';
import type { GameTable, LobbyTable, Post, Table } from './tables/schema.js';
import type { TableRepository } from './tables/table-repository.js';
import { announcedOf, hasUnpostedChanges, isOver, lobbyOrGameIdOf, progressOf } from './tables/table.js';

/** How long a board waits for the computer's reply, so that both moves share a message. */
const QUICK_REPLY = SECOND;

export interface LobbyPoster {
  compose(table: LobbyTable): Promise<Composed>;
  /** Gives nothing if the channel no longer exists. */
  post(table: LobbyTable): Promise<Post | undefined>;
}

/** Brings each channel up to date with its stored table, so running it again makes up for a crash or an outage. */
export class Announcer {
  readonly #job: Job;

  constructor(
    private readonly platform: Platform,
    private readonly tables: TableRepository,
    private readonly boards: BoardPoster,
    private readonly lobbies: LobbyPoster,
  ) {
    this.#job = platform.jobs.define({ name: 'post a game', step: (key) => this.#catchUp(channelAt(key)) });
    const follow = (table: Table): void => {
      if (!awaitsPost(table) && !isOver(table)) return;
      const first = pendingTurnAt(table) && table.game?.log[announcedOf(table)];
      this.#job.wake(channelKey(table.channel), first ? first.event.at + QUICK_REPLY : undefined);
    };
    tables.on('changed', follow).on('resumed', follow);
  }

  /** The result of a channel's last game must reach it before another lobby or game replaces the table. */
  async postLastResult(channel: ChannelRef): Promise<void> {
    const last = await this.tables.find(channel);
    if (last && isOver(last)) await this.#job.run(channelKey(channel));
  }

  async #catchUp(channel: ChannelRef): Promise<void> {
    const table = await this.tables.find(channel);
    if (!table) return;
    try {
      await this.#announce(table);
    } catch (error) {
      // A result counts even where it cannot be posted.
      if (isOver(table)) await this.tables.reportIfFinished(channel);
      throw error;
    }
    if (isOver(table)) await this.tables.retire(table);
  }

  async #announce(table: Table): Promise<void> {
    const { background, publisher } = this.platform;
    const { channel, posted: previous } = table;
    const progress = progressOf(table);
    if (!awaitsPost(table)) return;
    if (table.game && previous && isOnlyDowntime(table)) {
      await this.tables.recordPost(table, { ...previous, progress });
      if (!mayHaveDeadline(table.game)) return;
      return background.run('correct a deadline', this.boards.updateDeadline(table, previous));
    }

    const post = await (table.game ? this.boards.post(table) : this.lobbies.post(table));
    if (!post) return removeChannel(this.platform, channel);
    await this.tables.recordPost(table, { ...post, lobbyOrGameId: lobbyOrGameIdOf(table), progress });
    if (previous && previous.messageId !== post.messageId)
      background.run('shrink the last board', publisher.shrink(channel, previous.messageId, previous.line));
  }
}

/** Where the bot cannot post, changes wait for `AnswerPoster`. */
const awaitsPost = (table: Table): boolean => hasUnpostedChanges(table) && !table.channel.answerOnly;

/** Whether nothing but a pause is new. That just moves the deadline, which is no reason for a new board or a ping. */
export function isOnlyDowntime(table: GameTable): boolean {
  return table.game.log.slice(announcedOf(table)).every(({ event }) => event.type === 'pause');
}
