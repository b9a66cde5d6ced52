import { userMention } from '@discordjs/builders';
import type { Answer, Components, Context } from '../../src/discord/command.js';
import { button, cancelButton, row } from '../../src/discord/components.js';
import { rackReply } from '../../src/discord/views/panel.js';
import { afterSaving, asPlayer, asPlayerAt } from '../../src/discord/turns.js';
import { bold } from '../../src/discord/views/text.js';
import { absentAt, awaited } from '../../src/rules/absence.js';
import { STAND_INS } from '../../src/rules/game.js';
import { isRefusal } from '../../src/rules/refusal.js';
import { stampOf } from '../../src/rules/view.js';
import type { SeatView } from '../../src/rules/view.js';
import { comingBack, markingAway, nudging } from '../../src/games/waiting.js';

/** For games that wait on someone. */
export const waitingButtons = {
  nudge: (context, [stamp]) =>
    asPlayerAt(context, stamp, (seen) =>
      context.now() < absentAt(seen) ? ping(context, seen) : offerStandIns(seen),
    ),

  ping: (context, [stamp]) => asPlayerAt(context, stamp, (seen) => ping(context, seen)),

  away: (context, [stamp, choice]) =>
    asPlayerAt(context, stamp, (seen) => {
      const standIn = STAND_INS.find((name) => name === choice);
      if (!standIn) return { refused: 'stale' };
      return afterSaving(context, markingAway(seen, standIn), () => ({
        content: "They are marked away, and play goes on. They can press I'm back at any time.",
      }));
    }),

  back: (context) =>
    asPlayer(context, (seen) =>
      afterSaving(context, comingBack(seen), (after) => rackReply(after, 'Welcome back.')),
    ),
} satisfies Components;

function ping(context: Context, seen: SeatView): Answer | Promise<Answer> {
  const human = awaited(seen);
  if (isRefusal(human)) return human;
  return afterSaving(context, nudging(seen), () => ({
    content: `${userMention(human.id)}, ${bold(context.user.name)} is waiting for your move.`,
    pings: [human.id],
    delivery: 'public',
  }));
}

function offerStandIns(seen: SeatView): Answer {
  const human = awaited(seen);
  if (isRefusal(human)) return human;
  const stamp = stampOf(seen);
  return {
    content: `${bold(human.name)} has not moved for a day. You can mark them away until they are back.`,
    rows: [
      row(
        button('Skip their turns', ['away', stamp, 'pass'], 'Primary'),
        button('Let the computer play', ['away', stamp, 'computer'], 'Primary'),
      ),
      row(button('Nudge', ['ping', stamp]), cancelButton('cancel')),
    ],
  };
}
