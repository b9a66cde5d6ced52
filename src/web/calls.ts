import type { Caller, GameService, Result } from '../games/game-service.js';
import type { ReviewService } from '../games/review/review-service.js';
import { isRefusal } from '../rules/refusal.js';
import type { Call, Results } from './protocol.js';

/** Makes the page's call on the game service. */
export async function perform(
  { games, reviews }: { games: GameService; reviews: ReviewService },
  caller: Caller,
  call: Exclude<Call, { type: 'answer' }>,
): Result<Results[keyof Results] | undefined> {
  switch (call.type) {
    case 'act':
      return refusalOf(games.act(caller, call.action, { stamp: call.stamp }));
    case 'hint': {
      const hint = await games.hint(caller);
      return isRefusal(hint) ? hint : { candidates: hint.candidates };
    }
    case 'resign':
      return refusalOf(games.resign(caller, call.gameId));
    case 'come-back':
      return refusalOf(games.comeBack(caller));
    case 'arrange':
      return refusalOf(games.arrangeRack(caller, call.tiles));
    case 'define':
      return games.definePlays(caller, call.from);
    case 'rematch':
      return refusalOf(games.rematch(caller, call.gameId));
    case 'join':
    case 'leave':
    case 'start':
      return refusalOf(games[call.type](caller, call.lobbyId));
    case 'add-computer':
      return refusalOf(games.addComputer(caller, call.lobbyId, call.level));
    case 'review':
      return reviews.open(caller, call.reviewId);
    case 'try':
      return reviews.tryPlay(caller, call.reviewId, call.turn, call.placement);
    case 'ping':
      return undefined;
  }
}

/** A change reaches the page through its subscription, so only a refusal is passed on. */
const refusalOf = (result: Result<unknown>): Result<undefined> =>
  result.then((value) => (isRefusal(value) ? value : undefined));
