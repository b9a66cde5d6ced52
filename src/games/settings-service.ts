import type { Language } from '../rules/game.js';
import type { Refusal } from '../rules/refusal.js';
import type { Caller, GameService, Result } from './game-service.js';
import type { ServerSettings, ServerSettingsRepository, SettingsChange } from './server-settings.js';
import type { TableRepository } from './table-repository.js';
import { isOver } from './table.js';
import type { ChannelRef } from './table.js';

/** What those who manage a server can do. */
export class SettingsService {
  constructor(
    private readonly settings: ServerSettingsRepository,
    private readonly games: Pick<GameService, 'admit'>,
    private readonly tables: Pick<TableRepository, 'find'>,
  ) {}

  /**
   * Makes the change, if there is one, and gives the settings. `lacking` names the permissions that the bot
   * lacks in a new daily channel.
   */
  async change(caller: Caller, change: SettingsChange, lacking: string[] = []): Result<ServerSettings> {
    const { guildId } = caller.channel;
    const flooding = await this.games.admit(caller);
    if (flooding) return flooding;
    if (guildId === null || !caller.managesServer) return { refused: 'not-a-manager' };
    return (
      requirePostable(lacking) ??
      (Object.keys(change).length > 0 ? this.settings.change(guildId, change) : this.settings.get(guildId))
    );
  }

  /** Whether a game gets a thread of its own unless its host says otherwise. Anyone may ask. */
  async prefersThreads({ channel }: Caller): Promise<boolean> {
    return (await this.settings.get(channel.guildId)).thread;
  }

  /** The language of public messages: the server's, or else the game's. That is the channel's game unless given. */
  async publicLanguage(channel: ChannelRef, gameLanguage?: Language): Promise<Language> {
    const language = (await this.settings.get(channel.guildId)).language ?? gameLanguage;
    if (language) return language;
    const table = await this.tables.find(channel);
    return table && !isOver(table) ? (table.game ?? table.lobby).settings.language : 'en';
  }
}

const requirePostable = (names: string[]): Refusal | undefined =>
  names.length > 0 ? { refused: 'bad-daily-channel', names } : undefined;
