import type { RuleContext } from '../../core/rules/act.js';
import { SIZE } from '../../core/rules/board.js';
import type { Game } from '../../core/rules/game.js';
import { judgeOfPlays, phoniesAmong, requireLetters } from '../../core/rules/legality.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { allowsRequests, answerRequest, ask } from '../../core/rules/requests.js';
import type { SeatView } from '../../core/rules/view.js';
import type { TileSet } from '../../core/tilesets/tile-set.js';
import type { Caller } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import { requireInoffensive } from '../play/family-friendly.js';
import { inGame } from '../play/game-steps.js';
import type { PlayFeature } from '../play/index.js';
import { requireSamePosition } from '../play/table-requests.js';
import { seatView } from '../play/tables/table-view.js';
import type { Refusal, Result } from './messages/index.js';

type Change = (game: Game, view: SeatView, context: RuleContext) => Game | Refusal;

/** Asking the other players for a takeback or to allow a word, and answering them. */
export class TakebackService {
  constructor(
    private readonly platform: Platform,
    private readonly play: PlayFeature,
  ) {}

  /** Asks to undo the caller's last turn. The view has no `request` if it was undone at once. */
  takeBack(caller: Caller, positionId?: string): Result<SeatView> {
    return this.#change(
      caller,
      (game, view, context) =>
        requireSamePosition(view, positionId) ?? ask(game, view.seat, undefined, context),
    );
  }

  /** Asks to allow words for this game. They are spelled as a refusal gives them. */
  askToAllow(caller: Caller, positionId: string, spelled: string[]): Result<SeatView> {
    return this.play.requests.asPlayer(caller, async (seen): Result<SeatView> => {
      const list = await this.platform.wordLists.of(seen.settings);
      if (isRefusal(list)) return list;
      return this.#apply(caller, seen, (game, view, context) => {
        const asked = spelled.flatMap((word) => asTiles(view.tileSet, word) ?? []);
        const words = phoniesAmong(asked, judgeOfPlays(view, list.has));
        return (
          requireSamePosition(view, positionId) ??
          requireInoffensive(view.settings, words) ??
          (words.length > 0 ? ask(game, view.seat, words, context) : { refused: 'nothing-to-allow' })
        );
      });
    });
  }

  /** `index` is that of the view's `request`. */
  answer(caller: Caller, gameId: string, index: number, type: 'agree' | 'refuse'): Result<SeatView> {
    return this.#change(caller, (game, { seat }, context) =>
      game.id === gameId ? answerRequest(game, seat, index, type, context) : { refused: 'request-gone' },
    );
  }

  #change(caller: Caller, change: Change): Result<SeatView> {
    return this.play.requests.asPlayer(caller, (seen) => this.#apply(caller, seen, change));
  }

  /** The change sees the game as it is in the channel's queue, where the computer may have just replied. */
  async #apply(caller: Caller, seen: SeatView, change: Change): Result<SeatView> {
    if (!allowsRequests(seen)) return { refused: 'no-requests' };
    const step = inGame(seen.id, (table, context) => {
      const view = seatView(table, caller.user.id);
      const game = isRefusal(view) ? view : change(table.game, view, context);
      return isRefusal(game) ? game : { ...table, game };
    });
    const table = await this.play.requests.change(caller, step);
    return isRefusal(table) ? table : seatView(table, caller.user.id);
  }
}

/** A word with one character for each tile, if these tiles can make it. */
function asTiles(tileSet: TileSet, spelled: string): string | undefined {
  const word = Object.entries(tileSet.spellings).reduce(
    (letters, [tile, spelling]) => letters.replaceAll(spelling, tile),
    spelled.toUpperCase(),
  );
  return /^\p{Lu}{2,}$/u.test(word) && word.length <= SIZE && !requireLetters(tileSet, word)
    ? word
    : undefined;
}
