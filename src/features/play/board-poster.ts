import { isHuman } from '../../core/rules/game.js';
import { MARKDOWN } from '../../platform/discord/markdown.js';
import type { Message } from '../../platform/discord/message.js';
import type { Platform } from '../../platform/platform.js';
import type { PublicLocale } from './game-service.js';
import { type Messages, playCatalogue } from './messages/index.js';
import type { GameTable, Post, PostedMessage } from './tables/schema.js';
import { gameView } from './tables/table-view.js';
import { announcedOf } from './tables/table.js';
import { boardMessage, describeEventsSince } from './views/board.js';

/** A message for a table, and what to record of it once it is sent. */
export type Composed = Omit<Post, 'messageId'> & { message: Message };

/** Sends a game's boards to its channel. */
export class BoardPoster {
  constructor(
    private readonly platform: Platform,
    private readonly publicLocale: PublicLocale,
  ) {}

  async compose(table: GameTable): Promise<Composed> {
    return this.#compose(await this.#textFor(table), table);
  }

  /** Shows what is new at a table. Gives nothing if the channel no longer exists. */
  async post(table: GameTable): Promise<Post | undefined> {
    const [text, view] = [await this.#textFor(table), gameView(table)];
    const { message, ...post } = await this.#compose(text, table);
    const sent = await this.platform.publisher.post(text, table.channel, message, {
      // A restart's pause is left out, so that the same board posted again after one still makes one message.
      subject: [view.id, view.events.filter(({ type }) => type !== 'pause')],
      silent: view.players.filter(isHuman).length === 1,
    });
    return sent && { ...sent, ...post };
  }

  /** Corrects the deadline on the board that stands. */
  async updateDeadline(table: GameTable, { messageId, from = 0, isPlain }: PostedMessage): Promise<void> {
    const { channel, game } = table;
    const board = await boardMessage(
      await this.#textFor(table),
      gameView(table),
      from,
      this.platform,
      'text',
    );
    // Not awaited here, which would keep the game in memory: after a restart, thousands wait their turn.
    return this.platform.publisher.reword(
      channel,
      messageId,
      board,
      game.settings.board === 'image' && !isPlain,
    );
  }

  async #compose(text: Messages, table: GameTable): Promise<Composed> {
    const [view, from] = [gameView(table), announcedOf(table)];
    const message = await boardMessage(text, view, from, this.platform);
    return { message, from, line: describeEventsSince(text, view, from) };
  }

  async #textFor({ channel, game }: GameTable): Promise<Messages> {
    return playCatalogue.load(await this.publicLocale(channel, game.settings.language), MARKDOWN);
  }
}
