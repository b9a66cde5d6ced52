import { end, endingDue } from './ending.js';
import { endingOf, nameOf, record } from './game.js';
import type { Game, Happening, Player, Seat, Settings, Via } from './game.js';
import { checkPlay, shortfall, unlessBagAllowsExchange } from './legality.js';
import type { IsWord } from './legality.js';
import { laidLetters, normalise } from './placement.js';
import type { Placement } from './placement.js';
import { isRefusal } from './refusal.js';
import type { Refusal } from './refusal.js';
import { bagOf, standingOf } from './standing.js';
import type { Standing } from './standing.js';
import { ALL_TILES, RACK_SIZE, sortTiles, tilesOf, without } from './tiles.js';

export type Action =
  | { type: 'play'; placement: Placement }
  | { type: 'exchange'; tiles: string }
  | { type: 'pass' }
  | { type: 'resign' };

/** All that the rules take from outside. */
export interface World {
  now: number;
  /** Names what asked for this step. */
  cause: string;
  /** A whole number from 0 up to, but not including, `limit`. */
  random: (limit: number) => number;
  isWord: IsWord;
}

/** What an action did, and the rack that it leaves. */
interface Outcome {
  happening: Happening;
  rack: string;
  exchanged?: string;
}

export function startGame(settings: Settings, seated: Player[], world: World): Game {
  const first = world.random(seated.length);
  const players = [...seated.slice(first), ...seated.slice(0, first)];
  const racks: string[] = [];
  while (racks.length < players.length) racks.push(refill('', without(ALL_TILES, racks.join('')), world));
  return record({ id: world.cause, settings, players, racks, log: [] }, { type: 'start' }, world);
}

/** The one step of the game. */
export function act(game: Game, seat: Seat, action: Action, world: World): Game | Refusal {
  if (endingOf(game)) return { refused: 'game-over' };
  if (game.log.some(({ cause }) => cause === world.cause)) return { refused: 'stale' };
  const standing = standingOf(game);
  if (!standing.active.includes(seat)) return { refused: 'resigned' };
  if (seat !== standing.toMove && action.type !== 'resign') {
    return { refused: 'not-your-turn', name: nameOf(game, standing.toMove) };
  }

  const outcome = outcomeOf(game, standing, seat, action, world);
  if (isRefusal(outcome)) return outcome;
  const secrets = { rack: game.racks[seat], exchanged: outcome.exchanged };
  const onTurn = seat === standing.toMove;
  const via = action.type === 'resign' ? undefined : viaOf(game, standing);
  const racks = game.racks.with(seat, outcome.rack);
  const next = record(
    { ...game, racks, hinted: game.hinted && !onTurn },
    { ...outcome.happening, via },
    world,
    secrets,
  );
  const ending = endingDue(next);
  return ending ? record(next, ending, world) : next;
}

export function abandon(game: Game, world: World): Game {
  return record(game, end(game, standingOf(game), 'abandoned'), world);
}

function viaOf({ hinted }: Game, { away, toMove }: Standing): Via | undefined {
  if (away[toMove]) return 'stand-in';
  return hinted ? 'hint' : undefined;
}

function outcomeOf(
  game: Game,
  { board }: Standing,
  seat: Seat,
  action: Action,
  world: World,
): Outcome | Refusal {
  const rack = game.racks[seat] ?? '';
  const bag = bagOf(game, board);
  switch (action.type) {
    case 'play': {
      const placement = normalise(board, action.placement);
      const scoring = checkPlay({ board, rack }, placement, world.isWord);
      if (isRefusal(scoring)) return scoring;
      const words = scoring.words.map(({ letters }) => letters);
      return {
        happening: { type: 'play', seat, placement, words, score: scoring.score },
        rack: refill(without(rack, tilesOf(laidLetters(placement))), bag, world),
      };
    }
    case 'exchange': {
      const { tiles } = action;

      if (!tiles) return { refused: 'bad-tiles', text: tiles };
      return (
        unlessBagAllowsExchange(bag.length) ??
        shortfall(rack, tiles) ?? {
          happening: { type: 'exchange', seat, count: tiles.length },
          rack: refill(without(rack, tiles), bag, world),
          exchanged: sortTiles(tiles),
        }
      );
    }
    case 'pass':
      return { happening: { type: 'pass', seat }, rack };
    case 'resign':
      // Tiles on no rack are in the bag. An empty bag stays empty.
      return { happening: { type: 'resign', seat }, rack: bag ? '' : rack };
  }
}

function refill(kept: string, bag: string, { random }: World): string {
  let rack = kept;
  let rest = bag;
  while (rack.length < RACK_SIZE && rest) {
    const tile = rest.charAt(random(rest.length));
    rack += tile;
    rest = without(rest, tile);
  }
  return sortTiles(rack);
}
