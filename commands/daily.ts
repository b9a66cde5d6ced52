import { answer } from '../src/discord/command.js';
import type { Answer, Command, Context } from '../src/discord/command.js';
import { choices, chosen, named, serverCommand } from '../src/discord/slash.js';
import { dailyReply, sharedReply } from '../src/discord/views/daily.js';
import { offerLink } from '../src/discord/views/link.js';
import { moveForm, typedIn } from '../src/discord/views/move-form.js';
import { placeChoices, refusedAnswer } from '../src/discord/views/round.js';
import type { MoveText } from '../src/notation/move.js';
import { MAX_TYPED_LENGTH } from '../src/notation/typing.js';
import { BOARD_STYLES } from '../src/rules/game.js';
import type { BoardStyle } from '../src/rules/game.js';
import { isRefusal } from '../src/rules/refusal.js';

export const daily = {
  data: serverCommand('daily')
    .addStringOption((option) =>
      named(option, 'daily', 'word').setAutocomplete(true).setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) => named(option, 'daily', 'style').addChoices(choices(BOARD_STYLES))),

  execute(context, interaction) {
    const [word, style] = [interaction.options.getString('word'), chosen(interaction, 'style', BOARD_STYLES)];
    return word === null
      ? answer(context.daily.view(context.caller), (view) => dailyReply(context, view, style))
      : attempt(context, { word }, { style });
  },

  autocomplete: async ({ daily, caller }, { options }) =>
    placeChoices(await daily.suggest(caller, { word: options.getString('word') ?? '' })),

  components: {
    'daily-form': (context, [day, ...typed]) =>
      answer(context.daily.view(context.caller, dayIn(day)), (view) =>
        view.triesLeft === 0
          ? dailyReply(context, view)
          : moveForm(
              context.text,
              view,
              ['daily-typed', view.day],
              typed.join(':'),
              context.text.round.formHelp,
            ),
      ),

    'daily-typed': (context, [day], interaction) => attempt(context, typedIn(interaction), { day }),

    'daily-share': (context, [day]) =>
      answer(context.daily.share(context.caller, Number(day)), (result) => sharedReply(context, result)),

    'daily-web': (context, [day], { locale }) =>
      offerLink(context, locale, 'daily', () => context.daily.view(context.caller, dayIn(day))),
  },
} satisfies Command;

/** `Try again` after a slash command names no day, and means today. */
const dayIn = (text?: string): number | undefined => (text ? Number(text) : undefined);

async function attempt(
  context: Context,
  typed: MoveText,
  { day = '', style }: { day?: string; style?: BoardStyle },
): Promise<Answer> {
  const view = await context.daily.answer(context.caller, typed, dayIn(day));
  return isRefusal(view)
    ? refusedAnswer(context.text, view, ['daily-form', day], typed)
    : dailyReply(context, view, style);
}
