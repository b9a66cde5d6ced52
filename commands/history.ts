import type { SlashCommandStringOption } from '@discordjs/builders';
import type { ApplicationCommandOptionChoiceData, AutocompleteInteraction } from 'discord.js';
import { answer } from '../src/discord/command.js';
import type { Command, Context } from '../src/discord/command.js';
import { gameCommand, named } from '../src/discord/slash.js';
import { gameChoices, historyMessage } from '../src/discord/views/history.js';
import type { Result } from '../src/games/game-service.js';
import { MAX_TYPED_LENGTH } from '../src/notation/typing.js';
import { isRefusal } from '../src/rules/refusal.js';

export const gameOption = (command: 'history' | 'review') => (option: SlashCommandStringOption) =>
  named(option, command, 'game').setAutocomplete(true).setMaxLength(MAX_TYPED_LENGTH);

export async function suggestGames(
  { games, caller, text }: Context,
  { options }: AutocompleteInteraction,
): Result<ApplicationCommandOptionChoiceData[]> {
  const finished = await games.finishedGames(caller);
  return isRefusal(finished) ? [] : gameChoices(text, finished, options.getFocused());
}

export const history = {
  data: gameCommand('history').addStringOption(gameOption('history')),

  execute: ({ games, caller, text, mayAttach }, { options }) =>
    answer(games.history(caller, options.getString('game') ?? undefined), ({ game, gcg }) =>
      historyMessage(text, game, gcg, mayAttach),
    ),

  autocomplete: suggestGames,
} satisfies Command;
