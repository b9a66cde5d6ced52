import { userMention } from '@discordjs/builders';
import { STAND_INS } from '../../core/rules/choices.js';
import type { Human } from '../../core/rules/game.js';
import {
  answer,
  type Components,
  type Context as PlatformContext,
  type Outcome,
  type Reply,
} from '../../platform/discord/command.js';
import { button, cancelButton, row } from '../../platform/discord/components.js';
import { sentences } from '../../platform/locales/markup.js';
import { rackReply } from '../play/views/panel.js';
import type { Messages } from './messages/index.js';
import type { Nudge, WaitingService } from './waiting-service.js';

export type WaitingServices = { waiting: WaitingService };
export type Context = PlatformContext<Messages> & WaitingServices;

export const components: Components<Context> = {
  endgame: (context, [gameId = '']) => voteToAbandon(context, gameId, { onlyAsVote: true }),

  nudge: (context, [positionId = '']) =>
    answer(context.waiting.nudge(context.caller, positionId), (nudge) =>
      nudge.mayMarkAway ? offerStandIns(context, nudge, positionId) : ping(context, nudge.idle),
    ),

  ping: (context, [positionId = '']) =>
    answer(context.waiting.nudge(context.caller, positionId, { regardless: true }), ({ idle }) =>
      ping(context, idle),
    ),

  away({ waiting, caller, text }, [positionId = '', choice]) {
    const standIn = STAND_INS.find((name) => name === choice);
    if (!standIn) return { refused: 'stale' };
    return answer(waiting.markAway(caller, positionId, standIn), () => ({
      content: text.waiting.markedAway,
    }));
  },

  back: (context) =>
    answer(context.waiting.comeBack(context.caller), (view) =>
      rackReply(context, view, context.text.waiting.welcomeBack),
    ),

  seat: (context, [gameId = '', seat]) =>
    answer(context.waiting.takeSeat(context.caller, gameId, Number(seat)), (view) =>
      rackReply(context, view, context.text.waiting.seatIsYours),
    ),

  claim: ({ waiting, caller, text }, [positionId = '']) =>
    answer(waiting.claimWin(caller, positionId), () => ({ content: text.waiting.claimed })),
};

export function voteToAbandon(
  { waiting, caller, text, publicText }: Context,
  id: string,
  options?: { onlyAsVote: boolean },
): Promise<Outcome> {
  return answer(waiting.voteToAbandon(caller, id, options), async ({ gameId, waitingFor, isFirstVote }) => {
    if (waitingFor.length === 0) return { content: text.waiting.abandoned };
    const [shown, userIds] = [await publicText(), waitingFor.map(({ id }) => id)];
    return {
      content: shown.waiting.abandonVote(caller.user.name, userIds.map(userMention)),
      rows: [row(button(shown.buttons.agree, ['endgame', gameId], 'Danger'))],
      pings: isFirstVote ? userIds : [],
      delivery: 'public',
    };
  });
}

async function ping({ caller, publicText }: Context, { id }: Human): Promise<Reply> {
  const text = await publicText();
  return { content: text.waiting.nudge(userMention(id), caller.user.name), pings: [id], delivery: 'public' };
}

function offerStandIns(
  { text }: Context,
  { idle: { name }, claim, inEvent }: Nudge,
  positionId: string,
): Reply {
  const { buttons, waiting } = text;
  const mayClaim = claim !== undefined && claim.from === undefined;
  return {
    content: sentences(
      waiting.offerAway(name),
      claim && (claim.from === undefined ? waiting.offerClaim : waiting.claimLater(claim.from)),
      claim?.isVoid && waiting.claimIsVoid,
    ),
    rows: [
      row(
        button(buttons.skipTurns, ['away', positionId, 'pass'], 'Primary'),
        !inEvent && button(buttons.computerStandsIn, ['away', positionId, 'computer'], 'Primary'),
      ),
      row(
        mayClaim && button(buttons.claimWin, ['claim', positionId], 'Danger'),
        button(buttons.nudge, ['ping', positionId]),
        cancelButton(text),
      ),
    ],
  };
}
