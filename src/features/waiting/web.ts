import { userMention } from '@discordjs/builders';
import { z } from 'zod';
import { STAND_INS } from '../../core/rules/choices.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { MARKDOWN } from '../../platform/discord/markdown.js';
import { refusalOf, WEB_ARGS, webCall } from '../../platform/web/calls.js';
import { waitingCatalogue } from './messages/index.js';
import type { WaitingService } from './waiting-service.js';

const { id } = WEB_ARGS;

export const waitingCalls = (waiting: WaitingService) => ({
  /** Pings the player to move in the channel, unless the answer is that they may be marked away. */
  nudge: webCall(
    { positionId: id, regardless: z.boolean() },
    async (caller, { positionId, regardless }, { publisher, publicLocale }) => {
      const nudge = await waiting.nudge(caller, positionId, { regardless, byPost: true });
      if (isRefusal(nudge) || nudge.mayMarkAway) return nudge;
      const text = await waitingCatalogue.load(await publicLocale(), MARKDOWN);
      const content = text.waiting.nudge(userMention(nudge.idle.id), caller.user.name);
      const ping = { content, pings: [nudge.idle.id] };
      await publisher.post(text, caller.channel, ping, { subject: caller.requestId });
      return nudge;
    },
  ),
  'mark-away': webCall({ positionId: id, standIn: z.enum(STAND_INS) }, (caller, { positionId, standIn }) =>
    refusalOf(waiting.markAway(caller, positionId, standIn)),
  ),
  'claim-win': webCall({ positionId: id }, (caller, { positionId }) =>
    refusalOf(waiting.claimWin(caller, positionId)),
  ),
  'take-seat': webCall({ gameId: id, seat: z.int().min(0) }, (caller, { gameId, seat }) =>
    refusalOf(waiting.takeSeat(caller, gameId, seat)),
  ),
  'come-back': webCall({}, (caller) => refusalOf(waiting.comeBack(caller))),
});
