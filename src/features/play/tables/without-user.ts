import { act, type RuleContext } from '../../../core/rules/act.js';
import { FORGOTTEN, isHuman, type Player, seatOf } from '../../../core/rules/game.js';
import { leave, withoutDecline } from '../../../core/rules/lobby.js';
import { isRefusal } from '../../../core/rules/refusal.js';
import type { GameTable, Table } from './schema.js';
import { userIdsAt, withoutFormerNames } from './table.js';

/** Takes a user off a live table. Their seat is resigned, so the others keep their game. */
export function withoutUser(table: Table, userId: string, context: RuleContext): Table {
  if (table.lobby) {
    const left = leave(table.lobby, userId, context.now);
    const lobby = isRefusal(left) ? withoutDecline(table.lobby, userId) : left;
    return lobby === table.lobby ? table : withoutFormerNames({ ...table, lobby }, table);
  }
  const seat = seatOf(table.game, userId);
  if (seat === undefined) return anonymized(table, userId);
  const resigned = act(table.game, seat, { type: 'resign' }, { ...context, requestId: `forget.${seat}` });
  return anonymized(isRefusal(resigned) ? table : { ...table, game: resigned }, userId);
}

/** Takes a user's id and name out of a game. */
export function anonymized(table: GameTable, userId: string): GameTable {
  if (!userIdsAt(table).includes(userId)) return table;
  const isThem = (player: Player): boolean => isHuman(player) && player.id === userId;
  const players = table.game.players.map((player) => (isThem(player) ? FORGOTTEN : player));
  const log = table.game.log.map(({ event, ...entry }) => ({
    ...entry,
    event: event.type === 'takeover' && isThem(event.former) ? { ...event, former: FORGOTTEN } : event,
  }));
  const votes = table.votes.filter((voter) => voter !== userId);
  return withoutFormerNames({ ...table, game: { ...table.game, players, log }, votes }, table);
}
