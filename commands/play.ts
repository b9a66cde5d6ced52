import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import { answer } from '../src/discord/command.js';
import type { Answer, Command, Context } from '../src/discord/command.js';
import { picked } from '../src/discord/components.js';
import { choices, chosen, gameCommand, named } from '../src/discord/slash.js';
import { moveForm, tryAgain, typedIn } from '../src/discord/views/move-form.js';
import { movedReply, refusalReply } from '../src/discord/views/panel.js';
import { proposalChoices, proposalReply } from '../src/discord/views/proposal.js';
import { placeChoices } from '../src/discord/views/round.js';
import type { Moved, Proposed, Result } from '../src/games/game-service.js';
import { parseStart } from '../src/notation/move.js';
import type { MoveText } from '../src/notation/move.js';
import { MAX_TYPED_LENGTH } from '../src/notation/typing.js';
import { DIRECTIONS } from '../src/rules/board.js';
import { isRefusal } from '../src/rules/refusal.js';
import { stampOf } from '../src/rules/view.js';
import { answerRound } from './duplicate.js';

export const play = {
  data: gameCommand('play')
    .addStringOption((option) =>
      named(option, 'play', 'word').setRequired(true).setAutocomplete(true).setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) => named(option, 'play', 'at').setMaxLength(MAX_TYPED_LENGTH))
    .addStringOption((option) => named(option, 'play', 'direction').addChoices(choices(DIRECTIONS)))
    .addBooleanOption((option) => named(option, 'play', 'preview')),

  execute(context, interaction) {
    const { games, duplicate, caller } = context;
    const move = moveIn(interaction);
    const isPreview = interaction.options.getBoolean('preview');
    if (duplicate.isRunning(caller.channel))
      return isPreview ? { refused: 'no-preview' } : answerRound(context, move);
    return reply(context, isPreview ? games.preview(caller, move) : games.play(caller, move), move);
  },

  async autocomplete({ games, duplicate, caller, plainText }, interaction) {
    if (duplicate.isRunning(caller.channel))
      return placeChoices(await duplicate.suggest(caller, moveIn(interaction)));
    const proposed = await games.preview(caller, moveIn(interaction), { whileTyping: true });
    return isRefusal(proposed) ? proposed : proposalChoices(plainText, proposed);
  },

  components: {
    form: ({ games, caller, text }, typed) =>
      answer(games.rack(caller), (seen) => moveForm(text, seen, ['typed', stampOf(seen)], typed.join(':'))),

    typed(context, [stamp = ''], interaction) {
      const { games, caller, inPlace } = context;
      const move = typedIn(interaction);
      return reply(context, games.play(caller, move, { stamp, awaitReply: inPlace }), move);
    },

    place: (context, [word = ''], interaction) =>
      answer(context.games.preview(context.caller, { word }), (proposed) =>
        proposalReply(context, proposed, picked(interaction)[0]),
      ),

    play(context, [stamp = '', at = '', letters = '']) {
      const { games, caller, inPlace } = context;
      const start = parseStart(at);
      if (!start) return { refused: 'stale' };
      return reply(context, games.confirm(caller, { ...start, letters }, { stamp, awaitReply: inPlace }));
    },
  },
} satisfies Command;

function moveIn(interaction: ChatInputCommandInteraction | AutocompleteInteraction): MoveText {
  const { options } = interaction;
  return {
    word: options.getString('word') ?? '',
    at: options.getString('at') ?? '',
    direction: chosen(interaction, 'direction', DIRECTIONS),
  };
}

async function reply(context: Context, result: Result<Moved | Proposed>, typed?: MoveText): Promise<Answer> {
  const outcome = await result;
  if (!isRefusal(outcome))
    return 'proposal' in outcome ? proposalReply(context, outcome) : movedReply(context, outcome);
  const mayRetype = typed && outcome.rack !== undefined && !['away', 'verdict-due'].includes(outcome.refused);
  return mayRetype
    ? { ...refusalReply(context.text, outcome), rows: [tryAgain(context.text, ['form'], typed)] }
    : outcome;
}
