import type { MoveText } from '../../core/notation/move.js';
import type { BoardStyle } from '../../core/rules/choices.js';
import { isRefusal } from '../../core/rules/refusal.js';
import {
  answer,
  type Components,
  type Context as PlatformContext,
  type Outcome,
} from '../../platform/discord/command.js';
import { offerLink } from '../../platform/discord/web-link.js';
import { moveForm, typedIn } from '../play/views/move-form.js';
import { refusedAnswer } from '../shared-rack/views.js';
import type { DailyService } from './daily-service.js';
import type { Messages } from './messages/index.js';
import { dailyReply, sharedReply } from './views.js';

export type DailyServices = { daily: DailyService };
export type Context = PlatformContext<Messages> & DailyServices;

export const components: Components<Context> = {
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

  'daily-typed': (context, [day], interaction) => answerPuzzle(context, typedIn(interaction), { day }),

  'daily-share': (context, [day]) =>
    answer(context.daily.share(context.caller, Number(day)), (result) => sharedReply(context, result)),

  'daily-web': (context, [day]) =>
    offerLink(context, 'daily', () => context.daily.view(context.caller, dayIn(day))),
};

/** `Try again` after a slash command names no day, and means today. */
const dayIn = (text?: string): number | undefined => (text ? Number(text) : undefined);

export async function answerPuzzle(
  context: Context,
  typed: MoveText,
  { day = '', style }: { day?: string; style?: BoardStyle },
): Promise<Outcome> {
  const view = await context.daily.answer(context.caller, typed, dayIn(day));
  return isRefusal(view)
    ? refusedAnswer(context.text, view, ['daily-form', day], typed)
    : dailyReply(context, view, style);
}
