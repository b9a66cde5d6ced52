import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/features/index.js';
import { answer } from '../src/platform/discord/command.js';
import { named, serverCommand } from '../src/platform/discord/slash.js';

const MEMBER_ACTIONS = ['reset', 'ban', 'unban'] as const;

const onPlayer =
  (name: string, description: string) =>
  (command: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder =>
    named(command, name, description).addUserOption((option) =>
      named(option, 'player', 'Which member').setRequired(true),
    );

export const moderate = {
  data: serverCommand('moderate', 'Void a game, or reset or ban a member; needs Manage Server')
    .addSubcommand((command) =>
      onPlayer(
        'void',
        'Take a finished game out of ratings and records',
      )(command).addStringOption((option) =>
        named(option, 'game', 'Which of their games').setRequired(true).setAutocomplete(true),
      ),
    )
    .addSubcommand(onPlayer('reset', 'Clear a member’s rating, records, points and streak'))
    .addSubcommand(onPlayer('ban', 'Keep a member out of this server’s games and leaderboards'))
    .addSubcommand(onPlayer('unban', 'Let a banned member play again')),

  async execute({ moderation, caller, publicText }, { options }) {
    const { id, displayName } = options.getUser('player', true);
    const action = MEMBER_ACTIONS.find((name) => name === options.getSubcommand());
    const { moderation: told } = await publicText();
    return action
      ? answer(moderation[action](caller, id), () => ({
          content: told[action](caller.user.name, displayName),
          delivery: 'public',
        }))
      : answer(moderation.void(caller, id, options.getString('game', true)), ({ label }) => ({
          content: told.void(caller.user.name, displayName, label),
          delivery: 'public',
        }));
  },

  async autocomplete({ moderation, caller }, { options }) {
    const games = await moderation.gamesOf(
      caller,
      String(options.get('player')?.value ?? ''),
      options.getFocused(),
    );
    return Array.isArray(games) ? games.map(({ id, label }) => ({ name: label, value: id })) : games;
  },
} satisfies Command;
