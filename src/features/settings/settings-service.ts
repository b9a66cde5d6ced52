import { isRefusal } from '../../core/rules/refusal.js';
import type { Caller } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import type { Refusal, Result } from './messages/index.js';
import type { ServerSettings, ServerSettingsRepository, SettingsChange } from './server-settings.js';

/** The settings, with the name of the word list that they come to, if the bot still has one for their language. */
export type ShownSettings = ServerSettings & { wordList?: string };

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
  ): Result<ShownSettings> {
    const { guildId } = caller.channel;
    const flooding = await this.platform.checkRateLimit(caller);
    if (flooding) return flooding;
    if (guildId === null || !caller.managesServer) return { refused: 'not-a-manager' };
    if (missingPermissions.length > 0) return { refused: 'bad-daily-channel', names: missingPermissions };
    const before = await this.settings.get(guildId);
    const checked = this.#withListChecked(before, change);
    if (isRefusal(checked)) return checked;
    const after = Object.keys(checked).length > 0 ? await this.settings.change(guildId, checked) : before;
    const { wordLists } = this.platform;
    const wordList = wordLists.nameFor(wordLists.choiceFor({}, after));
    return { ...after, wordList: isRefusal(wordList) ? undefined : wordList };
  }

  /** Whether a game gets a thread of its own unless its host says otherwise. Anyone may ask. */
  async prefersThreads({ channel }: Caller): Promise<boolean> {
    return (await this.settings.get(channel.guildId)).thread;
  }

  /** Keeps the language and the list a pair that can be played. A list brings its language, and a new language drops the old list. */
  #withListChecked(before: ServerSettings, change: SettingsChange): SettingsChange | Refusal {
    if (!('language' in change) && change.list === undefined) return change;
    const { wordLists } = this.platform;
    const { language } = wordLists.choiceFor(change, 'language' in change ? {} : before);
    const name = wordLists.nameFor({ language, name: change.list });
    if (isRefusal(name)) return name;
    const isNewLanguage = language !== (before.language ?? 'en');
    if (change.list !== undefined) return { ...change, list: name, ...(isNewLanguage && { language }) };
    return isNewLanguage ? { ...change, list: undefined } : change;
  }
}
