// What the commands and the buttons of a turn both do.

import type { MoveText } from '../../core/notation/move.js';
import type { Action } from '../../core/rules/act.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { answer, type Context as PlatformContext, type Outcome } from '../../platform/discord/command.js';
import { button, cancelButton, row } from '../../platform/discord/components.js';
import { refusalReply } from '../../platform/discord/refusal-views.js';
import { offerLink } from '../../platform/discord/web-link.js';
import { ACTIVITY_SCREEN } from '../../platform/web/grant.js';
import type { GameService } from './game-service.js';
import type { Messages, Result } from './messages/index.js';
import type { Allowable, Moved, Proposed, TurnService } from './turn-service.js';
import { hintReply } from './views/hint.js';
import { allowRows } from './views/move-buttons.js';
import { tryAgain } from './views/move-form.js';
import { movedReply, panel } from './views/panel.js';
import { proposalReply } from './views/proposal.js';

export type PlayServices = { games: GameService; turns: TurnService };
export type Context = PlatformContext<Messages> & PlayServices;

export function takeTurn(
  context: Context,
  action: Exclude<Action, { type: 'resign' }>,
  positionId?: string,
): Promise<Outcome> {
  const { turns, caller, inPlace } = context;
  return answer(turns.act(caller, action, { positionId, awaitReply: inPlace }), (moved) =>
    movedReply(context, moved),
  );
}

/** Confirms a play, or asks about it. A refusal of what was `typed` comes with a button to correct it. */
export async function playReply(
  context: Context,
  result: Result<Moved | Proposed>,
  typed?: MoveText,
): Promise<Outcome> {
  const outcome = await result;
  if (!isRefusal(outcome))
    return 'proposal' in outcome ? proposalReply(context, outcome) : movedReply(context, outcome);
  const mayRetype = typed && outcome.rack !== undefined && !['away', 'verdict-due'].includes(outcome.refused);
  if (!mayRetype) return outcome;
  const { text } = context;
  const rows = [tryAgain(text, ['form'], typed), ...allowRows(text, outcome as Allowable)];
  return { ...refusalReply(text, outcome), rows };
}

export const showRack = (context: Context): Promise<Outcome> =>
  answer(context.turns.rack(context.caller), (view) => panel(context, view));

export const arrangeRack = (context: Context, order?: string): Promise<Outcome> =>
  answer(context.turns.arrangeRack(context.caller, order), (view) => panel(context, view));

export const showHint = (context: Context): Promise<Outcome> =>
  answer(context.turns.hint(context.caller), ({ view, candidates }) => hintReply(context, view, candidates));

export const offerGameLink = (context: Context): Promise<Outcome> =>
  offerLink(context, ACTIVITY_SCREEN, () => context.games.view(context.caller));

export const askToResign = ({ turns, caller, text }: Context): Promise<Outcome> =>
  answer(turns.rack(caller), ({ id }) => ({
    content: text.turn.askResign,
    rows: [row(button(text.buttons.confirm, ['resign', id], 'Danger'), cancelButton(text))],
  }));
