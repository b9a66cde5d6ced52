import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { anywhereCommand, choices, chosen, named } from '../src/discord/slash.js';
import { lines } from '../src/discord/views/markdown.js';
import { working } from '../src/discord/views/words.js';
import { LOWER_CASES } from '../src/notation/calculator.js';
import { MAX_TYPED_LENGTH, tidy } from '../src/notation/typing.js';
import { LANGUAGES } from '../src/rules/game.js';

export const score = {
  data: anywhereCommand('score')
    .addStringOption((option) =>
      named(option, 'score', 'word').setRequired(true).setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) => named(option, 'score', 'double-letter').setMaxLength(MAX_TYPED_LENGTH))
    .addStringOption((option) => named(option, 'score', 'triple-letter').setMaxLength(MAX_TYPED_LENGTH))
    .addIntegerOption((option) => named(option, 'score', 'word-bonus').addChoices(choices([2, 3, 4, 9, 27])))
    .addBooleanOption((option) => named(option, 'score', 'bingo'))
    .addStringOption((option) => named(option, 'score', 'lowercase').addChoices(choices(LOWER_CASES)))
    .addBooleanOption((option) => named(option, 'score', 'private'))
    .addStringOption((option) => named(option, 'score', 'language').addChoices(choices(LANGUAGES))),

  execute({ games, caller, text, publicText }, interaction) {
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
      games.score(caller, typed, bonuses, chosen(interaction, 'language', LANGUAGES)),
      async (result) => {
        const isPrivate = result.isOffensive || (options.getBoolean('private') ?? result.isSecret);
        const shown = isPrivate ? text : await publicText();
        return {
          content: lines(
            shown.words.score(tidy(result.tileSet, typed) || typed, result.score),
            working(shown, result.tileSet, result),
            result.ignored.length > 0 && shown.words.ignored(result.ignored),
            result.missingFrom && shown.words.unlisted(result.missingFrom),
          ),
          delivery: isPrivate ? undefined : 'public',
        };
      },
    );
  },
} satisfies Command;
