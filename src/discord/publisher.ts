import { createHash } from 'node:crypto';
import { DiscordAPIError, MessageFlags, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { APIMessage, RequestData, REST } from 'discord.js';
import { isHuman } from '../rules/game.js';
import type { Lobby } from '../rules/lobby.js';
import { view } from '../rules/view.js';
import type { View } from '../rules/view.js';
import { CannotPostError } from '../games/announcer.js';
import type { Publisher } from '../games/announcer.js';
import { announcedOf, progressOf, stageIdOf } from '../games/table.js';
import type { GameTable, ChannelRef, PostedMessage, Table } from '../games/table.js';
import type { WordList } from '../lexicon/word-list.js';
import { boardContent, boardMessage, news } from './views/board.js';
import { failedWith } from './failures.js';
import { lobbyLine, lobbyMessage } from './views/lobby.js';
import { MAX_ALT_TEXT, MAX_CONTENT, truncate, withoutEmbeds } from './message.js';
import type { Message } from './message.js';
import { TEXT } from './views/markdown.js';
import type { Pacer } from './pacer.js';

type Posted = Pick<PostedMessage, 'messageId' | 'line' | 'from' | 'isPlain'>;

const { MissingPermissions, UnknownChannel, UnknownMessage, InvalidActionOnArchivedThread, ThreadLocked } =
  RESTJSONErrorCodes;

const MAX_NONCE = 25;

/** Posts lobbies and boards through the channel routes, which need no interaction and so work at any time. */
export class ChannelPublisher implements Publisher {
  constructor(
    private readonly rest: REST,
    private readonly pacer: Pacer,
    private readonly words: WordList,
  ) {}

  async show(table: Table): Promise<PostedMessage | undefined> {
    try {
      const posted = await (table.game ? this.#showGame(table) : this.#showLobby(table, table.lobby));
      return { ...posted, stageId: stageIdOf(table), progress: progressOf(table) };
    } catch (error) {
      if (failedWith(error, UnknownChannel)) return undefined;
      if (error instanceof DiscordAPIError && error.status === 403) throw new CannotPostError(error.message);
      throw error;
    }
  }

  async shrink(channel: ChannelRef, { messageId, line }: PostedMessage): Promise<void> {
    if (await this.pacer.spareTurn()) await this.#edit(channel, messageId, toRequest({ content: line }));
  }

  async updateDeadline(
    { channel, game }: GameTable,
    { messageId, from = 0, isPlain }: PostedMessage,
  ): Promise<void> {
    const content = isPlain
      ? (await this.#plainBoard(view(game), from)).content
      : await boardContent(TEXT, view(game), from, this.words);
    const body = { content: truncate(content, MAX_CONTENT), allowed_mentions: { parse: [] } };
    if (await this.pacer.spareTurn()) await this.#edit(channel, messageId, { body });
  }

  async #showGame(table: GameTable): Promise<Posted> {
    const onlooker = view(table.game);
    const from = announcedOf(table);
    const silent = onlooker.players.filter(isHuman).length === 1;
    const nonce = nonceOf(onlooker);
    const post = (message: Message): Promise<string> => this.#post(table.channel, message, nonce, silent);

    const line = news(TEXT, onlooker, from);
    try {
      return { messageId: await post(await boardMessage(TEXT, onlooker, from, this.words)), from, line };
    } catch (error) {
      if (!failedWith(error, MissingPermissions)) throw error;
      return { messageId: await post(await this.#plainBoard(onlooker, from)), from, line, isPlain: true };
    }
  }

  /** If files or embeds have been forbidden since the game began, it goes on in plain text. */
  async #plainBoard(onlooker: View, from: number): Promise<Message> {
    const inText = { ...onlooker, settings: { ...onlooker.settings, board: 'text' as const } };
    return withoutEmbeds(await boardMessage(TEXT, inText, from, this.words));
  }

  /** A lobby is edited in place, so that invitations ping once. */
  async #showLobby(table: Table, lobby: Lobby): Promise<Posted> {
    const { channel, posted } = table;
    const message = lobbyMessage(TEXT, lobby, this.words.name);
    const stands = posted?.stageId === lobby.id;
    if (stands) await this.pacer.turn();
    const edited = stands && (await this.#edit(channel, posted.messageId, toRequest(message)));
    const messageId = edited
      ? posted.messageId
      : await this.#post(channel, message, `${lobby.id}:${lobby.changes}`);
    return { messageId, line: lobbyLine(TEXT, lobby) };
  }

  async #post({ channelId }: ChannelRef, message: Message, nonce: string, silent = false): Promise<string> {
    const flags = silent ? MessageFlags.SuppressNotifications : 0;
    const request = toRequest(message, { flags, nonce, enforce_nonce: true });
    await this.pacer.turn();
    return ((await this.rest.post(Routes.channelMessages(channelId), request)) as APIMessage).id;
  }

  /** False if the message has been deleted, or its thread archived or locked. */
  async #edit({ channelId }: ChannelRef, messageId: string, request: RequestData): Promise<boolean> {
    try {
      await this.rest.patch(Routes.channelMessage(channelId, messageId), request);
      return true;
    } catch (error) {
      if (failedWith(error, UnknownChannel, UnknownMessage, InvalidActionOnArchivedThread, ThreadLocked))
        return false;
      throw error;
    }
  }
}

/** A hash of the game's events, so that posting the same board twice makes one message. A restart's pause is left out. */
function nonceOf({ id, events }: View): string {
  const told = JSON.stringify([id, events.filter(({ type }) => type !== 'pause')]);
  return createHash('sha256').update(told).digest('base64url').slice(0, MAX_NONCE);
}

function toRequest(
  { content, embeds = [], rows = [], picture, pings = [] }: Message,
  extra = {},
): RequestData {
  const body = {
    content: truncate(content, MAX_CONTENT),
    embeds,
    components: rows,
    attachments: picture ? [{ id: 0, description: truncate(picture.alt, MAX_ALT_TEXT) }] : [],
    allowed_mentions: { parse: [], users: pings },
    ...extra,
  };
  return { body, files: picture && [{ name: 'board.png', contentType: 'image/png', data: picture.png }] };
}
