import type { ButtonBuilder } from '@discordjs/builders';
import { choices, chosen, gameCommand } from '../src/discord/command.js';
import type { Answer, Command, Context, Reply } from '../src/discord/command.js';
import { button, cancelButton, row } from '../src/discord/components.js';
import { asPlayer, takeTurn } from '../src/discord/turns.js';
import { describePlay } from '../src/render/events.js';
import { lines } from '../src/render/text.js';
import { rackLine } from '../src/render/tiles.js';
import { DIRECTIONS } from '../src/rules/board.js';
import { nameOf } from '../src/rules/game.js';
import { makeStart, parseMove, parseStart } from '../src/rules/notation.js';
import type { TypedMove } from '../src/rules/notation.js';
import { interpret } from '../src/rules/reading.js';
import type { Meaning, Reading } from '../src/rules/reading.js';
import { isRefusal } from '../src/rules/refusal.js';
import { MAX_TYPED_LENGTH } from '../src/rules/typing.js';
import { stampOf } from '../src/rules/view.js';
import type { SeatView } from '../src/rules/view.js';

export const play = {
  data: gameCommand('play', 'Place a word on the board')
    .addStringOption((option) =>
      option
        .setName('word')
        .setDescription('The word, or the whole move: 8H CAT')
        .setRequired(true)
        .setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) =>
      option
        .setName('at')
        .setDescription('The square of its first letter, such as H8')
        .setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) =>
      option.setName('direction').setDescription('Which way it runs').addChoices(choices(DIRECTIONS)),
    ),

  execute: (context, interaction) =>
    asPlayer(context, (seen) => {
      const { options } = interaction;
      const direction = chosen(interaction, 'direction', DIRECTIONS);
      const move = parseMove(options.getString('word', true), options.getString('at') ?? '', direction);
      return isRefusal(move) ? move : playTyped(context, seen, move);
    }),

  components: {
    play: (context, [stamp, at = '', letters = '']) =>
      asPlayer(context, (seen) => {
        const start = parseStart(at);
        if (!start || stamp !== stampOf(seen)) return { refused: 'stale' };
        return takeTurn(context, seen, { type: 'play', placement: { ...start, letters } });
      }),

    cancel: () => ({ content: 'Cancelled. Nothing has changed.' }),
  },
} satisfies Command;

function playTyped(context: Context, seen: SeatView, move: TypedMove): Answer | Promise<Answer> {
  if (seen.seat !== seen.toMove) return { refused: 'not-your-turn', name: nameOf(seen, seen.toMove) };
  if (!move.start) return { refused: 'no-square', word: move.letters.map(({ letter }) => letter).join('') };
  const meaning = interpret(seen, move, move.start, (word) => context.words.has(word));
  if (isRefusal(meaning)) return meaning;
  if (meaning.kind !== 'certain') return question(seen, meaning);
  return takeTurn(context, seen, { type: 'play', placement: meaning.reading.placement });
}

function question(seen: SeatView, meaning: Meaning): Reply {
  const offer = ({ placement, scoring: { words, score } }: Reading): string =>
    describePlay({ placement, words: words.map(({ letters }) => letters), score });
  const confirm = (label: string, { placement }: Reading): ButtonBuilder =>
    button(label, ['play', stampOf(seen), makeStart(placement), placement.letters], 'Success');

  if (meaning.kind === 'either-direction') {
    return {
      content: lines(
        'That fits both ways. Which did you mean?',
        offer(meaning.across),
        offer(meaning.down),
        rackLine(seen.rack),
      ),
      rows: [row(confirm('Across', meaning.across), confirm('Down', meaning.down), cancelButton())],
    };
  }
  const why =
    meaning.kind === 'other-direction'
      ? `That only fits ${meaning.reading.placement.direction}.`
      : 'That needs a blank.';
  return {
    content: lines(`${why} Play this?`, offer(meaning.reading), rackLine(seen.rack)),
    rows: [row(confirm('Confirm', meaning.reading), cancelButton())],
  };
}
