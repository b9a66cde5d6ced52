import { channelMention } from '@discordjs/builders';
import { ChannelType } from 'discord.js';
import type { ChatInputCommandInteraction, Locale } from 'discord.js';
import { answer } from '../src/discord/command.js';
import type { Command, Reply } from '../src/discord/command.js';
import { menu, picked, row } from '../src/discord/components.js';
import { lackedIn, requireBot } from '../src/discord/permissions.js';
import { choices, chosen, named, optionNameIn, serverCommand } from '../src/discord/slash.js';
import { lines, smallPrint } from '../src/discord/views/markdown.js';
import { isDefault } from '../src/games/server-settings.js';
import type { ServerSettings, SettingsChange } from '../src/games/server-settings.js';
import type { Messages, OptionName } from '../src/languages/messages.js';
import { BOARD_STYLES, LANGUAGES, RULE_SETS } from '../src/rules/game.js';

const MAX_GAMES_PER_MEMBER = 100;

/** Each option's setting. */
const OPTIONS = Object.entries({
  board: 'board',
  rules: 'rules',
  thread: 'thread',
  language: 'language',
  'daily-channel': 'dailyChannelId',
  'daily-hour': 'dailyHour',
  'games-per-member': 'gamesPerMember',
  'family-friendly': 'familyFriendly',
} as const);

export const settings = {
  data: serverCommand('settings')
    .addStringOption((option) => named(option, 'settings', 'board').addChoices(choices(BOARD_STYLES)))
    .addStringOption((option) => named(option, 'settings', 'rules').addChoices(choices(RULE_SETS)))
    .addBooleanOption((option) => named(option, 'settings', 'thread'))
    .addStringOption((option) => named(option, 'settings', 'language').addChoices(choices(LANGUAGES)))
    .addChannelOption((option) =>
      named(option, 'settings', 'daily-channel').addChannelTypes(
        ChannelType.GuildText,
        ChannelType.GuildAnnouncement,
      ),
    )
    .addIntegerOption((option) => named(option, 'settings', 'daily-hour').setMinValue(0).setMaxValue(23))
    .addIntegerOption((option) =>
      named(option, 'settings', 'games-per-member').setMinValue(0).setMaxValue(MAX_GAMES_PER_MEMBER),
    )
    .addBooleanOption((option) => named(option, 'settings', 'family-friendly')),

  execute({ settings, caller, text }, interaction) {
    const change = changeIn(interaction);
    const lacking = change.dailyChannelId ? lackedIn(interaction, change.dailyChannelId) : [];
    return (
      requireBot(interaction) ??
      answer(settings.change(caller, change, lacking), (after) =>
        settingsReply(text, interaction.locale, after, change),
      )
    );
  },

  components: {
    reset({ settings, caller, text }, _, interaction) {
      const reset = OPTIONS.filter(([name]) => picked(interaction).includes(name));
      const change = Object.fromEntries(reset.map(([, key]) => [key, undefined]));
      return answer(settings.change(caller, change), (after) =>
        settingsReply(text, interaction.locale, after, change),
      );
    },
  },
} satisfies Command;

function changeIn(interaction: ChatInputCommandInteraction): SettingsChange {
  const { options } = interaction;
  const values: SettingsChange = {
    board: chosen(interaction, 'board', BOARD_STYLES),
    rules: chosen(interaction, 'rules', RULE_SETS),
    thread: options.getBoolean('thread') ?? undefined,
    language: chosen(interaction, 'language', LANGUAGES),
    dailyChannelId: options.getChannel('daily-channel')?.id,
    dailyHour: options.getInteger('daily-hour') ?? undefined,
    // 0 takes the limit off.
    gamesPerMember: options.getInteger('games-per-member') || undefined,
    familyFriendly: options.getBoolean('family-friendly') ?? undefined,
  };
  const given = OPTIONS.filter(([name]) => options.get(name));
  return Object.fromEntries(given.map(([, key]) => [key, values[key]]));
}

function settingsReply(
  { settings: text }: Messages,
  locale: Locale,
  settings: ServerSettings,
  change: SettingsChange,
): Reply {
  const { board, rules, thread, language = 'en', dailyChannelId, dailyHour, gamesPerMember } = settings;
  const changed = OPTIONS.filter(([, key]) => !isDefault(settings, key)).map(([name]) => ({
    label: optionNameIn(locale, name as OptionName),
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
      dailyChannelId ? text.dailyChannel(channelMention(dailyChannelId)) : text.noDailyChannel,
      text.dailyHour(`${String(dailyHour).padStart(2, '0')}:00`),
      gamesPerMember ? text.gamesPerMember(gamesPerMember) : text.noLimit,
      text.familyFriendly[settings.familyFriendly ? 'on' : 'off'],
      smallPrint(text.howToChange),
    ),
    rows: changed.length > 0 ? [row(menu(text.reset, ['reset'], changed).setMaxValues(changed.length))] : [],
  };
}
