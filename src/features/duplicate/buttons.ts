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
import type { DuplicateService } from './duplicate-service.js';
import type { Messages } from './messages/index.js';
import { duplicateMessage, sealedReply } from './views.js';

export type DuplicateServices = { duplicate: DuplicateService };
export type Context = PlatformContext<Messages> & DuplicateServices;

export const components: Components<Context> = {
  'round-form': ({ duplicate, caller, text }, [positionId, ...typed]) =>
    answer(duplicate.view(caller, positionId || undefined), (view) =>
      moveForm(text, view, ['round-typed', view.positionId], typed.join(':'), text.round.formHelp),
    ),

  'round-typed': (context, [positionId], interaction) =>
    answerRound(context, typedIn(interaction), positionId),

  'round-web': (context) => offerRoundLink(context),
};

// While a duplicate game is running, `/play`, `/rack` and `/board` come here.

export async function answerRound(context: Context, typed: MoveText, positionId?: string): Promise<Outcome> {
  const view = await context.duplicate.answer(context.caller, typed, positionId);
  return isRefusal(view)
    ? refusedAnswer(context.text, view, ['round-form', positionId ?? ''], typed)
    : sealedReply(context, view);
}

export function showRound(context: Context, style?: BoardStyle): Promise<Outcome> {
  const { duplicate, caller, text, web, mayAttach } = context;
  return answer(duplicate.view(caller), (view) =>
    duplicateMessage(text, view, !!web, mayAttach ? style : 'text'),
  );
}

export const offerRoundLink = (context: Context): Promise<Outcome> =>
  offerLink(context, 'duplicate', () => context.duplicate.view(context.caller));
