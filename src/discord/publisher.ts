import { createHash } from 'node:crypto';
import { MessageFlags, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { APIMessage, RequestData, REST, RESTPatchAPIChannelMessageJSONBody } from 'discord.js';
import type { Messages } from '../languages/messages.js';
import { isHuman } from '../rules/game.js';
import type { Lobby } from '../rules/lobby.js';
import { view } from '../rules/view.js';
import type { View } from '../rules/view.js';
import { CannotPostError } from '../games/announcer.js';
import type { Publisher } from '../games/announcer.js';
import { announcedOf, progressOf, stageIdOf } from '../games/table.js';
import type { GameTable, ChannelRef, PostedMessage, Table } from '../games/table.js';
import { boardMessage, news } from './views/board.js';
import type { BoardOptions } from './views/board.js';
import type { PublicText } from './command.js';
import { failedWith, obstacleOf, sendWithTextFallback } from './failures.js';
import type { FollowUps, Sent } from './follow-ups.js';
import { lobbyLine, lobbyMessage } from './views/lobby.js';
import { contentOf, MAX_ALT_TEXT, truncate } from './message.js';
import type { Message } from './message.js';
import type { Pacer } from './pacer.js';

type Posted = Pick<PostedMessage, 'messageId' | 'line' | 'from' | 'isPlain'>;

const { UnknownChannel, UnknownMessage, InvalidActionOnArchivedThread } = RESTJSONErrorCodes;

const MAX_NONCE = 25;

/** Posts lobbies and boards through the channel routes, which work at any time, or else as follow-ups. */
export class ChannelPublisher implements Publisher {
  constructor(
    private readonly rest: REST,
    private readonly pacer: Pacer,
    private readonly followUps: FollowUps,
    private readonly boards: BoardOptions,
    private readonly publicText: PublicText,
  ) {}

  async show(table: Table): Promise<PostedMessage | undefined> {
    try {
      const posted = await (table.game ? this.#showGame(table) : this.#showLobby(table, table.lobby));
      return { ...posted, stageId: stageIdOf(table), progress: progressOf(table) };
    } catch (error) {
      if (failedWith(error, UnknownChannel)) return undefined;
      throw error;
    }
  }

  async shrink(
    channel: ChannelRef,
    { messageId, line }: Pick<PostedMessage, 'messageId' | 'line'>,
  ): Promise<void> {
    if (await this.pacer.acquireSpare()) await this.#edit(channel, messageId, { content: line });
  }

  async updateDeadline(
    { channel, game }: GameTable,
    { messageId, from = 0, isPlain }: PostedMessage,
  ): Promise<void> {
    const text = await this.publicText(channel, game.settings.language);
    const board = await boardMessage(text, view(game), from, this.boards, 'text');
    await this.reword(channel, messageId, board, game.settings.board === 'image' && !isPlain);
  }

  /** Replaces a message's text, with a request to spare. */
  async reword(channel: ChannelRef, messageId: string, board: Message, hasPicture: boolean): Promise<void> {
    // The files are left out, and so kept. Discord highlights only those that the edit itself may mention.
    const { content, embeds, allowed_mentions } = bodyOf(hasPicture ? { ...board, grid: undefined } : board);
    if (await this.pacer.acquireSpare())
      await this.#patch(channel, messageId, { body: { content, embeds, allowed_mentions } });
  }

  async #showGame(table: GameTable): Promise<Posted> {
    const text = await this.publicText(table.channel, table.game.settings.language);
    const onlooker = view(table.game);
    const from = announcedOf(table);
    const silent = onlooker.players.filter(isHuman).length === 1;
    const board = await boardMessage(text, onlooker, from, this.boards);
    const sent = await this.post(text, table.channel, board, nonceOf(onlooker), silent);
    return { ...sent, from, line: news(text, onlooker, from) };
  }

  /** A lobby is edited in place, so that invitations ping once. */
  async #showLobby({ channel, posted }: Table, lobby: Lobby): Promise<Posted> {
    const text = await this.publicText(channel, lobby.settings.language);
    const message = lobbyMessage(text, lobby, lobby.settings.wordList);
    const stands = posted?.stageId === lobby.id;
    if (stands) await this.pacer.acquire();
    const edited = stands && (await this.#edit(channel, posted.messageId, message));
    const { messageId } = edited
      ? posted
      : await this.post(text, channel, message, `${lobby.id}:${lobby.changes}`);
    return { messageId, line: lobbyLine(text, lobby) };
  }

  /** Messages with the same `nonce` make one, for the few minutes that Discord remembers it. */
  async post(
    text: Messages,
    { channelId }: ChannelRef,
    message: Message,
    nonce: string,
    silent = false,
  ): Promise<Sent> {
    const extra = { flags: silent ? MessageFlags.SuppressNotifications : 0, nonce, enforce_nonce: true };
    try {
      return await sendWithTextFallback(text, message, async (version) => {
        const { picture } = version;
        const files = picture && [{ name: 'board.png', contentType: 'image/png', data: picture.png }];
        await this.pacer.acquire();
        const request = { body: { ...bodyOf(version), ...extra }, files };
        const { id } = (await this.rest.post(Routes.channelMessages(channelId), request)) as APIMessage;
        return { messageId: id, isPlain: version === message ? undefined : true };
      });
    } catch (error) {
      const obstacle = obstacleOf(error);
      if (!obstacle) throw error;
      const sent = await this.followUps.post(text, channelId, message, obstacle, silent);
      if (!sent) throw new CannotPostError((error as Error).message);
      return sent;
    }
  }

  /** Replaces a message with one that has no picture. False if it cannot be edited. */
  async #edit(channel: ChannelRef, messageId: string, message: Message): Promise<boolean> {
    return (
      (await this.followUps.edit(messageId, message)) ||
      this.#patch(channel, messageId, { body: bodyOf(message) })
    );
  }

  /** False if the message has been deleted, its thread archived, or the bot shut out. */
  async #patch({ channelId }: ChannelRef, messageId: string, request: RequestData): Promise<boolean> {
    try {
      await this.rest.patch(Routes.channelMessage(channelId, messageId), request);
      return true;
    } catch (error) {
      if (
        obstacleOf(error) ||
        failedWith(error, UnknownChannel, UnknownMessage, InvalidActionOnArchivedThread)
      )
        return false;
      throw error;
    }
  }
}

/** A hash of the game's events, so that posting the same board twice makes one message. A restart's pause is left out. */
function nonceOf({ id, events }: View): string {
  return nonceFor([id, events.filter(({ type }) => type !== 'pause')]);
}

export const nonceFor = (subject: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(subject)).digest('base64url').slice(0, MAX_NONCE);

/** Every part is stated, even if empty, so that an edit keeps nothing from before. */
function bodyOf(message: Message): RESTPatchAPIChannelMessageJSONBody {
  const { embeds = [], rows = [], picture, pings = [] } = message;
  return {
    content: contentOf(message),
    embeds,
    components: rows,
    attachments: picture ? [{ id: 0, description: truncate(picture.alt, MAX_ALT_TEXT) }] : [],
    allowed_mentions: { parse: [], users: pings },
  };
}
