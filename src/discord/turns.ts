import { describeRefusal } from '../render/refusals.js';
import { lines } from '../render/text.js';
import { rackLine } from '../render/tiles.js';
import type { Action } from '../rules/act.js';
import { isRefusal } from '../rules/refusal.js';
import { view } from '../rules/view.js';
import type { SeatView } from '../rules/view.js';
import { acting, running, seatView } from '../table/playing.js';
import { news } from './board-message.js';
import type { Answer, Context } from './command.js';

/** Answers for a player in this channel's game. Their rack goes with any refusal, ready for the next try. */
export async function asPlayer(
  context: Context,
  answer: (seen: SeatView) => Answer | Promise<Answer>,
): Promise<Answer> {
  const table = running(await context.tables.find(context.place));
  const seen = isRefusal(table) ? table : seatView(table, context.user.id);
  if (isRefusal(seen)) return seen;
  const result = await answer(seen);
  return isRefusal(result)
    ? { content: lines(describeRefusal(result), rackLine(seen.rack)), delivery: 'apart' }
    : result;
}

/** Saves a move, and only then confirms it. */
export async function takeTurn(
  { tables, place, cause }: Context,
  seen: SeatView,
  action: Action,
): Promise<Answer> {
  const table = await tables.change(place, cause, acting(seen, action));
  if (isRefusal(table)) return table;
  const after = view(table.game, seen.seat);
  return {
    content: lines(news(after, seen.events.length), action.type !== 'resign' && rackLine(after.rack)),
  };
}
