import type { MoveText } from '../../core/notation/move.js';
import type { BoardStyle } from '../../core/rules/choices.js';
import { isRefusal } from '../../core/rules/refusal.js';
import {
  answer,
  type Components,
  type Context as PlatformContext,
  type Outcome,
} from '../../platform/discord/command.js';
import { button, cancelButton, row } from '../../platform/discord/components.js';
import { refusalReply } from '../../platform/discord/refusal-views.js';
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

  'round-replace': (context, [positionId, square, direction, letters = '']) => {
    const placement = {
      square: Number(square),
      direction: direction === 'down' ? 'down' : 'across',
      letters,
    } as const;
    return answer(context.duplicate.answer(context.caller, placement, positionId, true), (view) =>
      sealedReply(context, view),
    );
  },

  'round-web': (context) => offerRoundLink(context),
};

// While a duplicate game is running, `/play`, `/rack` and `/board` come here.

export async function answerRound(context: Context, typed: MoveText, positionId?: string): Promise<Outcome> {
  const view = await context.duplicate.answer(context.caller, typed, positionId);
  const { text } = context;
  if (!isRefusal(view)) return sealedReply(context, view);
  if (view.refused !== 'scores-less')
    return refusedAnswer(text, view, ['round-form', positionId ?? ''], typed);
  const { square, direction, letters } = view.placement;
  const confirm = button(
    text.buttons.confirm,
    ['round-replace', view.positionId, square, direction, letters],
    'Danger',
  );
  return { ...refusalReply(text, view), rows: [row(confirm, cancelButton(text))] };
}

export function showRound(context: Context, style?: BoardStyle): Promise<Outcome> {
  const { duplicate, caller, text, web, mayAttach } = context;
  return answer(duplicate.view(caller), (view) =>
    duplicateMessage(text, view, !!web, mayAttach ? style : 'text'),
  );
}

export const offerRoundLink = (context: Context): Promise<Outcome> =>
  offerLink(context, 'duplicate', () => context.duplicate.view(context.caller));
