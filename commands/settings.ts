import { ChannelType, type ChatInputCommandInteraction } from 'discord.js';
import { BOARD_STYLES, RULE_SETS } from '../src/core/rules/choices.js';
import { LANGUAGES } from '../src/core/rules/game.js';
import type { Command } from '../src/features/index.js';
import type { SettingsChange } from '../src/features/settings/server-settings.js';
import { SETTING_OPTIONS, settingsReply } from '../src/features/settings/views.js';
import { answer } from '../src/platform/discord/command.js';
import { missingIn, requireBot } from '../src/platform/discord/permissions.js';
import {
  choices,
  chosen,
  listOption,
  listOptionsOf,
  named,
  serverCommand,
} from '../src/platform/discord/slash.js';

const MAX_GAMES_PER_MEMBER = 100;

export const settings = {
  data: serverCommand('settings', 'See or change how this server plays; needs Manage Server')
    .addStringOption((option) =>
      named(option, 'board', 'The board of a new game, unless its host chooses').addChoices(
        choices(BOARD_STYLES),
      ),
    )
    .addStringOption((option) =>
      named(option, 'rules', 'The rules of a new game, unless its host chooses').addChoices(
        choices(RULE_SETS),
      ),
    )
    .addBooleanOption((option) =>
      named(option, 'thread', 'Give each new game a thread, unless its host chooses'),
    )
    .addStringOption((option) =>
      named(
        option,
        'language',
        'The language of public messages, and of a new game unless its host chooses',
      ).addChoices(choices(LANGUAGES)),
    )
    .addStringOption(listOption)
    .addChannelOption((option) =>
      named(option, 'daily-channel', 'Where to post the daily puzzle').addChannelTypes(
        ChannelType.GuildText,
        ChannelType.GuildAnnouncement,
      ),
    )
    .addIntegerOption((option) =>
      named(option, 'daily-hour', 'When to post the daily puzzle: an hour in UTC, from 0 to 23')
        .setMinValue(0)
        .setMaxValue(23),
    )
    .addIntegerOption((option) =>
      named(option, 'games-per-member', 'How many games a member can be in at a time; 0 for no limit')
        .setMinValue(0)
        .setMaxValue(MAX_GAMES_PER_MEMBER),
    )
    .addBooleanOption((option) =>
      named(option, 'family-friendly', 'Refuse offensive words, and never show one in public'),
    ),

  execute(context, interaction) {
    const { settings, caller } = context;
    const change = changeIn(interaction);
    const missingPermissions = change.dailyChannelId ? missingIn(interaction, change.dailyChannelId) : [];
    return (
      requireBot(interaction) ??
      answer(settings.change(caller, change, missingPermissions), (after) =>
        settingsReply(context, after, change),
      )
    );
  },
} satisfies Command;

function changeIn(interaction: ChatInputCommandInteraction): SettingsChange {
  const { options } = interaction;
  const values: SettingsChange = {
    board: chosen(interaction, 'board', BOARD_STYLES),
    rules: chosen(interaction, 'rules', RULE_SETS),
    thread: options.getBoolean('thread') ?? undefined,
    ...listOptionsOf(interaction),
    dailyChannelId: options.getChannel('daily-channel')?.id,
    dailyHour: options.getInteger('daily-hour') ?? undefined,
    // 0 takes the limit off.
    gamesPerMember: options.getInteger('games-per-member') || undefined,
    familyFriendly: options.getBoolean('family-friendly') ?? undefined,
  };
  const given = SETTING_OPTIONS.filter(([name]) => options.get(name));
  return Object.fromEntries(given.map(([, key]) => [key, values[key]]));
}
