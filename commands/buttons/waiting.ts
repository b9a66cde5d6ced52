import { userMention } from '@discordjs/builders';
import { answer } from '../../src/discord/command.js';
import type { Components, Context, Reply } from '../../src/discord/command.js';
import { button, cancelButton, row } from '../../src/discord/components.js';
import { rackReply } from '../../src/discord/views/panel.js';
import { sentences } from '../../src/languages/describe.js';
import type { Claim } from '../../src/rules/absence.js';
import { STAND_INS } from '../../src/rules/game.js';
import type { Human } from '../../src/rules/game.js';

/** The buttons of a game that waits on someone. */
export const waitingButtons = {
  nudge: (context, [stamp = '']) =>
    answer(context.games.nudge(context.caller, stamp), ({ idle, mayMarkAway, claim }) =>
      mayMarkAway ? offerStandIns(context, idle, stamp, claim) : ping(context, idle),
    ),

  ping: (context, [stamp = '']) =>
    answer(context.games.nudge(context.caller, stamp, { regardless: true }), ({ idle }) =>
      ping(context, idle),
    ),

  away({ games, caller, text }, [stamp = '', choice]) {
    const standIn = STAND_INS.find((name) => name === choice);
    if (!standIn) return { refused: 'stale' };
    return answer(games.markAway(caller, stamp, standIn), () => ({ content: text.waiting.markedAway }));
  },

  back: (context) =>
    answer(context.games.comeBack(context.caller), (seen) =>
      rackReply(context, seen, context.text.waiting.welcomeBack),
    ),

  seat: (context, [gameId = '', seat]) =>
    answer(context.games.takeSeat(context.caller, gameId, Number(seat)), (seen) =>
      rackReply(context, seen, context.text.waiting.seatIsYours),
    ),

  claim: ({ games, caller, text }, [stamp = '']) =>
    answer(games.claimWin(caller, stamp), () => ({ content: text.waiting.claimed })),
} satisfies Components;

async function ping({ caller, publicText }: Context, { id }: Human): Promise<Reply> {
  const text = await publicText();
  return { content: text.waiting.nudge(userMention(id), caller.user.name), pings: [id], delivery: 'public' };
}

function offerStandIns({ text }: Context, { name }: Human, stamp: string, claim?: Claim): Reply {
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
        button(buttons.skipTurns, ['away', stamp, 'pass'], 'Primary'),
        button(buttons.computerStandsIn, ['away', stamp, 'computer'], 'Primary'),
      ),
      row(
        mayClaim && button(buttons.claimWin, ['claim', stamp], 'Danger'),
        button(buttons.nudge, ['ping', stamp]),
        cancelButton(text, 'cancel'),
      ),
    ],
  };
}
