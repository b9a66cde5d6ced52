import { z } from 'zod';
import { isRefusal } from '../../core/rules/refusal.js';
import { refusalOf, type Screen, WEB_ARGS, webCall } from '../../platform/web/calls.js';
import type { GameService } from './game-service.js';
import type { TurnService } from './turn-service.js';

const { id, tiles, placement } = WEB_ARGS;

const action = z.discriminatedUnion('type', [
  z.object({ type: z.literal('play'), placement }),
  z.object({ type: z.literal('exchange'), tiles }),
  /** A pass also accepts a play that went out, under challenge rules. */
  z.object({ type: z.enum(['pass', 'challenge']) }),
]);

export const playCalls = (games: GameService, turns: TurnService) => ({
  act: webCall({ positionId: id, action }, (caller, { action, positionId }) =>
    refusalOf(turns.act(caller, action, { positionId })),
  ),
  hint: webCall({}, async (caller) => {
    const hint = await turns.hint(caller);
    return isRefusal(hint) ? hint : { candidates: hint.candidates };
  }),
  resign: webCall({ gameId: id }, (caller, { gameId }) => refusalOf(turns.resign(caller, gameId))),
  /** Keeps the rack's order, for Discord too. It counts against the rate limit, so send it once a drag is over. */
  arrange: webCall({ tiles }, (caller, { tiles }) => refusalOf(turns.arrangeRack(caller, tiles))),
  /** Defines the words of the plays from this index of `events` on. A word that has no definition is left out. */
  define: webCall({ from: z.int().min(0) }, (caller, { from }) => games.definePlays(caller, from)),
});

/** The channel's lobby or game. An onlooker's view has no `seat`. In `away`, JSON turns `undefined` into `null`. */
export const gameScreen = (games: GameService): Screen => ({
  watch(grant, show) {
    show(games.view({ ...grant, requestId: '' }).then((table) => (isRefusal(table) ? table : { table })));
    return games.subscribe(grant, (table) => show(Promise.resolve({ table })));
  },
  isPlayer: (grant) => games.isPlayer(grant),
  publicLocale: games.publicLocale,
});
