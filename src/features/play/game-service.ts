import { EventEmitter } from 'node:events';
import { isSameName } from '../../core/lexicon/list-settings.js';
import type { ListChoice, ListOptions } from '../../core/lexicon/word-lists.js';
import { seatOf, type Settings } from '../../core/rules/game.js';
import { isRefusal } from '../../core/rules/refusal.js';
import type { Language } from '../../core/tilesets/tile-set.js';
import { type Caller, channelKey, type ChannelRef } from '../../platform/caller.js';
import { type Locale, localeOf } from '../../platform/locales/locale.js';
import type { Platform } from '../../platform/platform.js';
import type { ServerSettingsRepository } from '../settings/server-settings.js';
import { type Gloss, glossesOf } from './glosses.js';
import { requireLookupsAllowed } from './lookup-rules.js';
import type { Result } from './messages/index.js';
import type { Table } from './tables/schema.js';
import type { TableRepository } from './tables/table-repository.js';
import { tableView, type TableView } from './tables/table-view.js';
import { isOver } from './tables/table.js';

/** The locale of what everyone in a channel sees. `language` is that of a game other than the channel's. */
export type PublicLocale = (channel: ChannelRef, language?: Language) => Promise<Locale>;

/** Looking at a channel's lobby or game, which anyone may do. */
export class GameService {
  /** By channel. */
  readonly #changes = new EventEmitter<Record<string, [Table]>>().setMaxListeners(0);

  constructor(
    private readonly platform: Platform,
    private readonly tables: TableRepository,
    private readonly serverSettings: ServerSettingsRepository,
  ) {
    tables.on('changed', (table) => this.#changes.emit(channelKey(table.channel), table));
  }

  /** The channel's lobby or game, or else the last game finished there. */
  async view(caller: Caller): Result<TableView> {
    const table =
      (await this.platform.checkRateLimit(caller)) ??
      (await this.tables.latest(caller.channel)) ??
      ({ refused: 'no-game' } as const);
    return isRefusal(table) ? table : tableView(table, caller.user.id);
  }

  /** Calls `listener` with the user's own view after each change in the channel. Returns a way to stop. */
  subscribe(
    { channel, user }: Pick<Caller, 'channel' | 'user'>,
    listener: (view: TableView) => void,
  ): () => void {
    const notify = (table: Table): void => listener(tableView(table, user.id));
    this.#changes.on(channelKey(channel), notify);
    return () => this.#changes.off(channelKey(channel), notify);
  }

  /** Whether a user has a seat in the channel's latest lobby or game, or is invited to one. */
  async isPlayer({ channel, user }: Pick<Caller, 'channel' | 'user'>): Promise<boolean> {
    const table = await this.tables.latest(channel);
    return (
      !!table &&
      (seatOf(table.game ?? table.lobby, user.id) !== undefined || !!table.lobby?.invited.includes(user.id))
    );
  }

  /** Defines the words played in the channel's latest game, from this index of its events on. */
  async definePlays(caller: Caller, from: number): Result<Gloss[]> {
    const table = (await this.platform.checkRateLimit(caller)) ?? (await this.tables.latest(caller.channel));
    if (isRefusal(table)) return table;
    if (!table?.game) return { refused: 'no-game' };
    const plays = table.game.log.slice(from).flatMap(({ event }) => (event.type === 'play' ? event : []));
    const words = requireLookupsAllowed(table) ?? (await this.platform.wordLists.of(table.game.settings));
    return isRefusal(words) ? words : glossesOf(plays, words);
  }

  /** The language of the channel's open lobby or running game, else the server's setting, else English. */
  async languageIn(channel: ChannelRef): Promise<Language> {
    const open = await this.#openSettingsIn(channel);
    return (open ?? (await this.serverSettings.get(channel.guildId))).language ?? 'en';
  }

  /** The list to look words up in: that of the channel's open lobby or running game, unless another is asked for. */
  async listIn(channel: ChannelRef, { language, list }: ListOptions): Promise<ListChoice> {
    const { wordLists } = this.platform;
    const open = await this.#openSettingsIn(channel);
    const isOwn =
      open &&
      (language ?? open.language) === open.language &&
      isSameName(list ?? open.wordList, open.wordList);
    if (isOwn) return wordLists.choiceOf(open);
    return wordLists.choiceFor({ language, list }, await this.serverSettings.get(channel.guildId));
  }

  /** The server's setting, else the game's language, else English. */
  readonly publicLocale: PublicLocale = async (channel, language) =>
    localeOf(
      (await this.serverSettings.get(channel.guildId)).language ??
        language ??
        (await this.languageIn(channel)),
    );

  async #openSettingsIn(channel: ChannelRef): Promise<Settings | undefined> {
    const table = await this.tables.find(channel);
    return table && !isOver(table) ? (table.game ?? table.lobby).settings : undefined;
  }
}
