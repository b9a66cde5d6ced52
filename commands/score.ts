import { LOWER_CASES } from '../src/core/notation/calculator.js';
import { MAX_TYPED_LENGTH } from '../src/core/notation/typing.js';
import { LANGUAGES } from '../src/core/rules/game.js';
import type { Command } from '../src/features/index.js';
import { scoreBreakdown } from '../src/features/play/views/words.js';
import { answer } from '../src/platform/discord/command.js';
import { lines } from '../src/platform/discord/markdown.js';
import { anywhereCommand, choices, chosen, named } from '../src/platform/discord/slash.js';

export const score = {
  data: anywhereCommand('score', 'Score any word')
    .addStringOption((option) =>
      named(option, 'word', 'The word; [Z] or ? is a blank').setRequired(true).setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) =>
      named(option, 'double-letter', 'Tiles that count twice: positions (1,4) or letters (Z)').setMaxLength(
        MAX_TYPED_LENGTH,
      ),
    )
    .addStringOption((option) =>
      named(option, 'triple-letter', 'Tiles that count three times: positions or letters').setMaxLength(
        MAX_TYPED_LENGTH,
      ),
    )
    .addIntegerOption((option) =>
      named(option, 'word-bonus', 'Multiply the whole word').addChoices(choices([2, 3, 4, 9, 27])),
    )
    .addBooleanOption((option) => named(option, 'bingo', 'Add 50 for using all seven tiles'))
    .addStringOption((option) =>
      named(option, 'lowercase', 'What a lower-case letter is').addChoices(choices(LOWER_CASES)),
    )
    .addBooleanOption((option) => named(option, 'private', 'Show the answer only to you'))
    .addStringOption((option) =>
      named(option, 'language', 'By default that of the game here, or else of the server').addChoices(
        choices(LANGUAGES),
      ),
    ),

  needsNoWordList: true,

  execute({ words, caller, text, publicText }, interaction) {
    const { options } = interaction;
    const typed = options.getString('word', true);
    const bonuses = {
      doubleLetter: options.getString('double-letter') ?? undefined,
      tripleLetter: options.getString('triple-letter') ?? undefined,
      wordMultiplier: options.getInteger('word-bonus') ?? undefined,
      bingo: options.getBoolean('bingo') ?? undefined,
      lowerCase: chosen(interaction, 'lowercase', LOWER_CASES),
    };
    return answer(
      words.score(caller, typed, bonuses, chosen(interaction, 'language', LANGUAGES)),
      async (result) => {
        const isPrivate = result.mustBePrivate || (options.getBoolean('private') ?? result.isSecret);
        const shown = isPrivate ? text : await publicText();
        return {
          content: lines(
            shown.words.score(result.typed, result.score),
            scoreBreakdown(shown, result.tileSet, result),
            result.ignored.length > 0 && shown.words.ignored(result.ignored),
            result.otherLanguages && shown.words.otherLanguages(result.otherLanguages),
            result.missingFrom && shown.words.unlisted(result.missingFrom),
          ),
          delivery: isPrivate ? undefined : 'public',
        };
      },
    );
  },
} satisfies Command;
