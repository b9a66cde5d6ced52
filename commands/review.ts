import { LANGUAGES } from '../src/core/tilesets/tile-set.js';
import type { Command, Refusal } from '../src/features/index.js';
import { summarise } from '../src/features/review/buttons.js';
import { fetchAttachment } from '../src/platform/discord/attachments.js';
import { answer } from '../src/platform/discord/command.js';
import { choices, chosen, anywhereCommand, named } from '../src/platform/discord/slash.js';
import { gameOption, suggestGames } from './history.js';

export const review = {
  data: anywhereCommand('review', 'See the turns that decided a finished game, and better moves for them')
    .addStringOption(gameOption('One of your finished games, instead of the last one here'))
    .addAttachmentOption((option) => named(option, 'file', 'A .gcg record of a game played elsewhere'))
    .addStringOption((option) =>
      named(option, 'language', 'The language of the file’s tiles, if it is read wrongly').addChoices(
        choices(LANGUAGES),
      ),
    ),

  execute(context, interaction) {
    const { options } = interaction;
    const { reviews, rest, caller } = context;
    const [gameId, file] = [options.getString('game') ?? undefined, options.getAttachment('file')];
    if (gameId && file) return { refused: 'game-or-file' } satisfies Refusal;
    const opened = file
      ? reviews.openFile(
          caller,
          () => fetchAttachment(file, rest.options.api),
          chosen(interaction, 'language', LANGUAGES),
        )
      : reviews.open(caller, gameId);
    return answer(opened, (found) => summarise(context, found));
  },

  autocomplete: suggestGames,
} satisfies Command;
