import { DiscordAPIError, MessageFlags, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { APIMessage, RequestData, REST } from 'discord.js';
import { isHuman } from '../rules/game.js';
import type { Lobby } from '../rules/lobby.js';
import { view } from '../rules/view.js';
import type { Herald } from '../table/announcer.js';
import { announcedOf, progressOf, stageIdOf } from '../table/table.js';
import type { GameTable, Place, Shown, Table } from '../table/table.js';
import type { WordList } from '../words/word-list.js';
import { boardMessage, news } from './board-message.js';
import { lobbyLine, lobbyMessage } from './lobby-message.js';
import { MAX_ALT_TEXT, MAX_CONTENT, truncate, withoutEmbeds } from './message.js';
import type { Message } from './message.js';
import type { SpareRequests } from './spare-requests.js';

type Posted = Pick<Shown, 'messageId' | 'line' | 'from'>;

const { MissingPermissions, UnknownChannel, UnknownMessage, InvalidActionOnArchivedThread } =
  RESTJSONErrorCodes;

const failedWith = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  error instanceof DiscordAPIError && codes.some((code) => code === error.code);

/** Speaks through the channel routes, which need no interaction and so work at any time. */
export class ChannelHerald implements Herald {
  constructor(
    private readonly rest: REST,
    private readonly spare: SpareRequests,
    private readonly words: WordList,
  ) {}

  async show(table: Table): Promise<Shown | undefined> {
    this.spare.noteUrgent();
    try {
      const posted = await (table.game ? this.#showGame(table) : this.#showLobby(table, table.lobby));
      return { ...posted, stageId: stageIdOf(table), progress: progressOf(table) };
    } catch (error) {
      if (failedWith(error, UnknownChannel)) return undefined;
      throw error;
    }
  }

  async shrink(place: Place, { messageId, line }: Shown): Promise<void> {
    if (await this.spare.turn()) await this.#edit(place, messageId, { content: line });
  }

  async #showGame(table: GameTable): Promise<Posted> {
    const onlooker = view(table.game);
    // Downtime only moves the deadline, which is no reason to ping anyone.
    const onlyPauses = onlooker.events.slice(announcedOf(table)).every(({ type }) => type === 'pause');
    const from = onlyPauses ? (table.shown?.from ?? 0) : announcedOf(table);
    const silent = onlooker.players.filter(isHuman).length === 1;
    const send = async (message: Message): Promise<string> =>
      (onlyPauses && (await this.#redraw(table, message))) || this.#post(table, message, silent);

    // If files or embeds have been forbidden since the game began, it goes on in plain text.
    const messageId = await send(await boardMessage(onlooker, from, this.words)).catch(
      async (error: unknown) => {
        if (!failedWith(error, MissingPermissions)) throw error;
        const inText = { ...onlooker, settings: { ...onlooker.settings, board: 'text' as const } };
        return send(withoutEmbeds(await boardMessage(inText, from, this.words)));
      },
    );
    return { messageId, from, line: news(onlooker, from) };
  }

  /** A lobby is edited in place, so that invitations ping once. */
  async #showLobby(table: Table, lobby: Lobby): Promise<Posted> {
    const message = lobbyMessage(lobby, this.words.name);
    return {
      messageId: (await this.#redraw(table, message)) ?? (await this.#post(table, message)),
      line: lobbyLine(lobby),
    };
  }

  async #redraw(table: Table, message: Message): Promise<string | undefined> {
    const messageId = announcedOf(table) > 0 ? table.shown?.messageId : undefined;
    return messageId && (await this.#edit(table.place, messageId, message)) ? messageId : undefined;
  }

  async #post(table: Table, message: Message, silent = false): Promise<string> {
    const request = toRequest(message, {
      flags: silent ? MessageFlags.SuppressNotifications : 0,
      nonce: `${stageIdOf(table)}:${progressOf(table)}`,
      enforce_nonce: true,
    });
    const posted = (await this.rest.post(
      Routes.channelMessages(table.place.channelId),
      request,
    )) as APIMessage;
    return posted.id;
  }

  /** False if the message has been deleted, or its thread archived, which only a new post undoes. */
  async #edit({ channelId }: Place, messageId: string, message: Message): Promise<boolean> {
    try {
      await this.rest.patch(Routes.channelMessage(channelId, messageId), toRequest(message));
      return true;
    } catch (error) {
      if (failedWith(error, UnknownChannel, UnknownMessage, InvalidActionOnArchivedThread)) return false;
      throw error;
    }
  }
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
