import type { Caller } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import type { Result } from './messages/index.js';
import type { ServerSettings, ServerSettingsRepository, SettingsChange } from './server-settings.js';

/** What those who manage a server can do. */
export class SettingsService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: ServerSettingsRepository,
  ) {}

  /** Makes the change, if there is one, and gives the settings. `missingPermissions` are the bot's, in a new daily channel. */
  async change(
    caller: Caller,
    change: SettingsChange,
    missingPermissions: string[] = [],
  ): Result<ServerSettings> {
    const { guildId } = caller.channel;
    const flooding = await this.platform.checkRateLimit(caller);
    if (flooding) return flooding;
    if (guildId === null || !caller.managesServer) return { refused: 'not-a-manager' };
    if (missingPermissions.length > 0) return { refused: 'bad-daily-channel', names: missingPermissions };
    return Object.keys(change).length > 0
      ? this.settings.change(guildId, change)
      : this.settings.get(guildId);
  }

  /** Whether a game gets a thread of its own unless its host says otherwise. Anyone may ask. */
  async prefersThreads({ channel }: Caller): Promise<boolean> {
    return (await this.settings.get(channel.guildId)).thread;
  }
}
