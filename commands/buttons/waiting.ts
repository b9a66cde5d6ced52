import { userMention } from '@discordjs/builders';
import { answer } from '../../src/discord/command.js';
import type { Components, Context, Reply } from '../../src/discord/command.js';
import { button, cancelButton, row } from '../../src/discord/components.js';
import { rackReply } from '../../src/discord/views/panel.js';
import { STAND_INS } from '../../src/rules/game.js';
import type { Human } from '../../src/rules/game.js';

/** The buttons of a game that waits on someone. */
export const waitingButtons = {
  nudge: (context, [stamp = '']) =>
    answer(context.games.nudge(context.caller, stamp), ({ idle, mayMarkAway }) =>
      mayMarkAway ? offerStandIns(context, idle, stamp) : ping(context, idle),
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
} satisfies Components;

function ping({ caller, text }: Context, { id }: Human): Reply {
  return { content: text.waiting.nudge(userMention(id), caller.user.name), pings: [id], delivery: 'public' };
}

function offerStandIns({ text }: Context, { name }: Human, stamp: string): Reply {
  const { buttons } = text;
  return {
    content: text.waiting.offerAway(name),
    rows: [
      row(
        button(buttons.skipTurns, ['away', stamp, 'pass'], 'Primary'),
        button(buttons.computerStandsIn, ['away', stamp, 'computer'], 'Primary'),
      ),
      row(button(buttons.nudge, ['ping', stamp]), cancelButton(text, 'cancel')),
    ],
  };
}
