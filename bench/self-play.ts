import type { Position } from '../src/core/engine/position.js';
import { seededRandom, shuffled } from '../src/core/engine/random.js';
import { act, type Action, type RuleContext, startGame } from '../src/core/rules/act.js';
import { endingOf, type Game, type Seat } from '../src/core/rules/game.js';
import type { IsWord } from '../src/core/rules/legality.js';
import { laidLetters } from '../src/core/rules/placement.js';
import { isRefusal } from '../src/core/rules/refusal.js';
import { stateOf } from '../src/core/rules/state.js';
import { RACK_SIZE, sortTiles, tilesOf, without } from '../src/core/rules/tiles.js';
import { viewOf } from '../src/core/rules/view.js';
import { allTilesOf, type TileSet } from '../src/core/tilesets/tile-set.js';
import { WORD_SETTINGS } from './options.js';

export type Strategy = (position: Position, seed: number) => Action;

/**
 * Plays a game by the real rules, and gives the final scores. The seed fixes an order of the tiles, from
 * which even seats draw at the front and odd seats at the back. So a seat gets much the same tiles whoever
 * sits in it, and a second game with the seats swapped cancels much of the luck.
 */
export function playGame(tileSet: TileSet, strategies: Strategy[], seed: number, isWord: IsWord): number[] {
  const random = seededRandom(seed);
  let order = shuffled(allTilesOf(tileSet), random);
  const draw = (seat: Seat, count: number): string => {
    const drawn = seat % 2 === 0 ? order.slice(0, count) : order.slice(order.length - count);
    order = seat % 2 === 0 ? order.slice(count) : order.slice(0, order.length - count);
    return drawn;
  };
  const ruleContext = (step: number): RuleContext => ({
    now: 0,
    requestId: `${step}`,
    random: () => 0,
    isWord,
  });

  const players = strategies.map((_, seat) => ({ id: `${seat}`, name: `Seat ${seat + 1}` }));
  const racks = players.map((_, seat) => sortTiles(tileSet, draw(seat, RACK_SIZE)));
  let game: Game = {
    ...startGame(
      { ...WORD_SETTINGS, language: tileSet.language, board: 'text' },
      tileSet,
      players,
      ruleContext(0),
    ),
    racks,
  };
  for (let step = 1, seat = 0; !endingOf(game); step++, seat = (seat + 1) % players.length) {
    const position = viewOf(game, seat);
    const action = strategies[seat]!(position, seed * 1000 + step);
    const next = act(game, seat, action, ruleContext(step));
    if (isRefusal(next)) throw new Error(`${JSON.stringify(action)} was refused: ${JSON.stringify(next)}`);

    // The rules drew tiles of their own choosing; put those from the fixed order in their place.
    const kept = without(position.rack, spentBy(action));
    const rack = kept + draw(seat, next.racks[seat]!.length - kept.length);
    for (const tile of action.type === 'exchange' ? action.tiles : '') {
      const at = Math.floor(random() * (order.length + 1));
      order = order.slice(0, at) + tile + order.slice(at);
    }
    game = { ...next, racks: next.racks.with(seat, sortTiles(tileSet, rack)) };
  }
  return stateOf(game).scores;
}

function spentBy(action: Action): string {
  if (action.type === 'play') return tilesOf(laidLetters(action.placement));
  return action.type === 'exchange' ? action.tiles : '';
}
