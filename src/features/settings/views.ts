import { channelMention } from '@discordjs/builders';
import type { Context, Reply } from '../../platform/discord/command.js';
import { menu, row } from '../../platform/discord/components.js';
import { lines, smallPrint } from '../../platform/discord/markdown.js';
import { optionIn } from '../../platform/discord/translate-command.js';
import { localeOf } from '../../platform/locales/locale.js';
import { commandTranslations } from './messages/commands.js';
import type { Messages } from './messages/index.js';
import { isDefault, type SettingsChange } from './server-settings.js';
import type { ShownSettings } from './settings-service.js';

/** Each option's setting. */
export const SETTING_OPTIONS = Object.entries({
  board: 'board',
  rules: 'rules',
  thread: 'thread',
  language: 'language',
  list: 'list',
  'daily-channel': 'dailyChannelId',
  'daily-hour': 'dailyHour',
  'games-per-member': 'gamesPerMember',
  'family-friendly': 'familyFriendly',
} as const);

export function settingsReply(
  { text: { settings: text }, locale }: Context<Messages>,
  settings: ShownSettings,
  change: SettingsChange,
): Reply {
  const { board, rules, thread, language = 'en', dailyChannelId, dailyHour, gamesPerMember } = settings;
  const changed = SETTING_OPTIONS.filter(([, key]) => !isDefault(settings, key)).map(([name]) => ({
    label: optionIn(commandTranslations.settings?.[localeOf(locale)], name)?.name ?? name,
    value: name,
  }));
  return {
    content: lines(
      Object.keys(change).length > 0 && text.saved,
      text.title,
      text.board(board),
      text.rules(rules),
      text.thread[thread ? 'on' : 'off'],
      text.language(language),
      settings.wordList && text.list(settings.wordList),
      dailyChannelId ? text.dailyChannel(channelMention(dailyChannelId)) : text.noDailyChannel,
      text.dailyHour(`${String(dailyHour).padStart(2, '0')}:00`),
      gamesPerMember ? text.gamesPerMember(gamesPerMember) : text.noLimit,
      text.familyFriendly[settings.familyFriendly ? 'on' : 'off'],
      smallPrint(text.howToChange),
    ),
    rows: changed.length > 0 ? [row(menu(text.reset, ['reset'], changed).setMaxValues(changed.length))] : [],
  };
}
