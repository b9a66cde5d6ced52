import { z } from 'zod';
import { RACK_SIZE } from '../../core/rules/tiles.js';
import { refusalOf, WEB_ARGS, webCall } from '../../platform/web/calls.js';
import type { TakebackService } from './takeback-service.js';

const { id } = WEB_ARGS;

/** A play makes a main word, and at most one more for each tile. */
const words = z.array(z.string().max(64)).max(RACK_SIZE + 1);

export const takebackCalls = (takebacks: TakebackService) => ({
  takeback: webCall({ positionId: id }, (caller, { positionId }) =>
    refusalOf(takebacks.takeBack(caller, positionId)),
  ),
  /** Its arguments are the `allowable` of a refusal. */
  'ask-to-allow': webCall({ positionId: id, words }, (caller, { positionId, words }) =>
    refusalOf(takebacks.askToAllow(caller, positionId, words)),
  ),
  /** `index` is that of the view's `request`. */
  'answer-request': webCall(
    { gameId: id, index: z.int().min(0), answer: z.enum(['agree', 'refuse']) },
    (caller, { gameId, index, answer }) => refusalOf(takebacks.answer(caller, gameId, index, answer)),
  ),
});
