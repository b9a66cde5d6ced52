import { describeRefusal } from './views/refusals.js';
import { bold, lines, list } from './views/text.js';
import { rackLine } from './views/tiles.js';
import type { Action } from '../rules/act.js';
import { nameOf } from '../rules/game.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import { SECOND } from '../rules/durations.js';
import { stampOf } from '../rules/view.js';
import type { SeatView } from '../rules/view.js';
import { acting, running, seatView } from '../games/playing.js';
import type { GameTable } from '../games/table.js';
import type { Step } from '../games/table-repository.js';
import { within } from '../within.js';
import { news } from './views/board.js';
import type { Answer, Context } from './command.js';
import { panel, rackReply } from './views/panel.js';

type PlayerHandler = (seen: SeatView) => Answer | Promise<Answer>;

export async function findSeat({ tables, channel, user }: Context): Promise<SeatView | Refusal> {
  const table = running(await tables.find(channel));
  return isRefusal(table) ? table : seatView(table, user.id);
}

/** Answers for a player in this channel's game. Their rack goes with any refusal, ready for the next try. */
export async function asPlayer(context: Context, answer: PlayerHandler): Promise<Answer> {
  const seen = await findSeat(context);
  if (isRefusal(seen)) return seen;
  const result = await answer(seen);
  return isRefusal(result)
    ? { content: lines(describeRefusal(result), rackLine(seen.rack)), delivery: 'apart' }
    : result;
}

/** Likewise, for a button that holds only in the position that it was made for. */
export function asPlayerAt(
  context: Context,
  stamp: string | undefined,
  answer: PlayerHandler,
): Promise<Answer> {
  return asPlayer(context, (seen) => (stamp === stampOf(seen) ? answer(seen) : { refused: 'stale' }));
}

export function unlessOnTurn(seen: SeatView): Refusal | undefined {
  if (seen.away[seen.seat]) return { refused: 'away' };
  return seen.seat === seen.toMove
    ? undefined
    : { refused: 'not-your-turn', name: nameOf(seen, seen.toMove) };
}

/** Saves a step, and only then answers, from what the player sees after it. */
export async function afterSaving(
  context: Context,
  step: Step<GameTable>,
  answer: PlayerHandler,
): Promise<Answer> {
  const table = await context.tables.change(context.channel, context.cause, step);
  const seen = isRefusal(table) ? table : seatView(table, context.user.id);
  return isRefusal(seen) ? seen : answer(seen);
}

export async function takeTurn(context: Context, seen: SeatView, action: Action): Promise<Answer> {
  const { tables, channel, cause, user, inPlace, lacking } = context;
  const saved = unlessOnTurn(seen) ?? (await tables.change(channel, cause, acting(seen, action)));
  if (isRefusal(saved)) return saved;
  const after = seatView(inPlace ? await afterReplies(context, saved) : saved, user.id);
  if (isRefusal(after)) return after;

  const heading = lines(
    news(after, seen.events.length),
    lacking.length > 0 &&
      `⚠️ That is saved, but I cannot post the board until I have ${list(lacking.map(bold))} here.`,
  );
  return inPlace || lacking.length > 0 ? panel(context, after, heading) : rackReply(after, heading);
}

/** A panel is where the next move is planned, so it waits to show the computer's. The move is saved either way. */
async function afterReplies({ computer, tables }: Context, saved: GameTable): Promise<GameTable> {
  const replied = computer.reply(saved).then((moved) => (moved ? tables.latest(saved.channel) : undefined));
  const table = await within(
    4 * SECOND,
    replied.catch(() => undefined),
  );
  return table?.game && table.game.id === saved.game.id ? table : saved;
}
