import type { MoveText } from '../../core/notation/move.js';
import type { BoardStyle } from '../../core/rules/choices.js';
import { isRefusal } from '../../core/rules/refusal.js';
import {
  answer,
  type Components,
  type Context as PlatformContext,
  type Outcome,
} from '../../platform/discord/command.js';
import type { Publisher } from '../../platform/discord/publisher.js';
import { offerLink } from '../../platform/discord/web-link.js';
import { moveForm, typedIn } from '../play/views/move-form.js';
import { refusedAnswer } from '../shared-rack/views.js';
import type { DailyService, SharedResult } from './daily-service.js';
import type { Messages } from './messages/index.js';
import { dailyReply, sharedMessage } from './views.js';

export type DailyServices = { daily: DailyService };
export type Context = PlatformContext<Messages> & DailyServices;

export const dailyComponents = (publisher: Publisher): Components<Context> => ({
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

  'daily-share': (context, [day]) => share(context, publisher, Number(day)),

  'daily-web': (context, [day]) =>
    offerLink(context, 'daily', () => context.daily.view(context.caller, dayIn(day))),
});

/** A post, unlike a reply, is known to have arrived. Where the bot may not post, the reply is all that it has. */
async function share(context: Context, publisher: Publisher, day: number): Promise<Outcome> {
  const { daily, caller, missingPermissions } = context;
  const text = await context.publicText('en');
  const post = async (result: SharedResult): Promise<boolean> =>
    missingPermissions.length === 0 &&
    !!(await publisher.post(text, caller.channel, sharedMessage(text, caller.user.name, result), {
      subject: [caller.channel, caller.user.id, day, result.percents],
    }));
  return answer(daily.share(caller, day, post), (result) =>
    result.isPosted
      ? { content: context.text.daily.sharedHere, delivery: 'apart' }
      : { ...sharedMessage(text, caller.user.name, result), delivery: 'public' },
  );
}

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
