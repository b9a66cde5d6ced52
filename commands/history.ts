import type { SlashCommandStringOption } from '@discordjs/builders';
import type { AutocompleteInteraction } from 'discord.js';
import { MAX_TYPED_LENGTH } from '../src/core/notation/typing.js';
import { isRefusal } from '../src/core/rules/refusal.js';
import { gameChoices, historyMessage } from '../src/features/history/views.js';
import type { Command, Context } from '../src/features/index.js';
import { answer, type Choices } from '../src/platform/discord/command.js';
import { anywhereCommand, named } from '../src/platform/discord/slash.js';

export const gameOption = (description: string) => (option: SlashCommandStringOption) =>
  named(option, 'game', description).setAutocomplete(true).setMaxLength(MAX_TYPED_LENGTH);

export async function suggestGames(
  { history, caller, text }: Context,
  { options }: AutocompleteInteraction,
): Promise<Choices> {
  const finished = await history.finishedGames(caller);
  return isRefusal(finished) ? [] : gameChoices(text, finished, options.getFocused());
}

export const history = {
  data: anywhereCommand(
    'history',
    'See the moves so far, and get the .gcg record once the game is over',
  ).addStringOption(gameOption('One of your finished games, instead of the game here')),

  execute: ({ history, caller, text, mayAttach }, { options }) =>
    answer(history.history(caller, options.getString('game') ?? undefined), ({ game, gcg }) =>
      historyMessage(text, game, gcg, mayAttach),
    ),

  autocomplete: suggestGames,
} satisfies Command;
