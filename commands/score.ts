import type { Command } from '../src/discord/command.js';
import { anywhereCommand, choices, chosen } from '../src/discord/slash.js';
import { escape, lines } from '../src/discord/views/text.js';
import { scoreSentence, working } from '../src/discord/views/working.js';
import { calculate, LOWER_CASES } from '../src/notation/calculator.js';
import { seatOf } from '../src/rules/game.js';
import { isRefusal } from '../src/rules/refusal.js';
import { BLANK } from '../src/rules/tiles.js';
import { MAX_TYPED_LENGTH } from '../src/notation/typing.js';
import { isUnderTournamentRules, running } from '../src/games/playing.js';
import type { Table } from '../src/games/table.js';

export const score = {
  data: anywhereCommand('score', 'Score any word')
    .addStringOption((option) =>
      option
        .setName('word')
        .setDescription('The word; [Z] or ? is a blank')
        .setRequired(true)
        .setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) =>
      option
        .setName('double-letter')
        .setDescription('Tiles that count twice: positions (1,4) or letters (Z)')
        .setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) =>
      option
        .setName('triple-letter')
        .setDescription('Tiles that count three times: positions or letters')
        .setMaxLength(MAX_TYPED_LENGTH),
    )
    .addIntegerOption((option) =>
      option
        .setName('word-bonus')
        .setDescription('Multiply the whole word')
        .addChoices(choices([2, 3, 4, 9, 27])),
    )
    .addBooleanOption((option) => option.setName('bingo').setDescription('Add 50 for using all seven tiles'))
    .addStringOption((option) =>
      option
        .setName('lowercase')
        .setDescription('What a lower-case letter is')
        .addChoices(choices(LOWER_CASES)),
    )
    .addBooleanOption((option) => option.setName('private').setDescription('Show the answer only to you')),

  async execute(context, interaction) {
    const { options } = interaction;
    const typed = options.getString('word', true);
    const result = calculate(typed, {
      doubleLetter: options.getString('double-letter') ?? undefined,
      tripleLetter: options.getString('triple-letter') ?? undefined,
      wordMultiplier: options.getInteger('word-bonus') ?? undefined,
      bingo: options.getBoolean('bingo') ?? undefined,
      lowerCase: chosen(interaction, 'lowercase', LOWER_CASES),
    });
    if (isRefusal(result)) return result;

    // A score needs no store. If that fails, there may be a game here, so the answer is discreet.
    const { isSeated, isStrict } = await context.tables.find(context.channel).then(
      (table) => ({ isSeated: hasSeat(table, context.user.id), isStrict: isUnderTournamentRules(table) }),
      () => ({ isSeated: true, isStrict: true }),
    );
    const word = result.letters.toUpperCase();
    const unlisted = word !== '' && !word.includes(BLANK) && !context.words.has(word) && !isStrict;
    const ignored = result.ignored.map((character) => (/\s/.test(character) ? 'space' : escape(character)));
    const isPrivate = options.getBoolean('private') ?? isSeated;
    return {
      content: lines(
        scoreSentence(escape(typed), result.score),
        working(result),
        ignored.length > 0 && `Only letters are tiles, so these score nothing: ${ignored.join(' ')}`,
        unlisted && `It is not in the word list, ${escape(context.words.name)}.`,
      ),
      delivery: isPrivate ? undefined : 'public',
    };
  },
} satisfies Command;

/** The words that a player tries out give their rack away. */
function hasSeat(stored: Table | undefined, userId: string): boolean {
  const table = running(stored);
  return !isRefusal(table) && seatOf(table.game, userId) !== undefined;
}
