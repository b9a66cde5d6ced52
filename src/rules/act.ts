import { end, endingDue } from './ending.js';
import { endingOf, isTournament, nameOf, record } from './game.js';
import type { Game, EventBody, Player, Seat, Settings, Via } from './game.js';
import { checkPlay, judgeOfPlays, phoniesAmong, shortfall, requireBagForExchange } from './legality.js';
import type { IsWord, BoardAndRack } from './legality.js';
import { laidLetters, normalise } from './placement.js';
import type { Placement } from './placement.js';
import { isRefusal } from './refusal.js';
import type { Refusal } from './refusal.js';
import { awaitsVerdict, bagOf, stateOf } from './state.js';
import type { GameState } from './state.js';
import { allTilesOf } from './tile-set.js';
import type { TileSet } from './tile-set.js';
import { RACK_SIZE, sortTiles, tilesOf, without } from './tiles.js';
import type { View } from './view.js';

export type Action =
  | { type: 'play'; placement: Placement }
  | { type: 'exchange'; tiles: string }
  | { type: 'pass' }
  | { type: 'challenge' }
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

interface Mover extends BoardAndRack {
  game: Game;
  seat: Seat;
  bag: string;
}

/** What an action did, and the racks, if it changed any. */
interface Outcome {
  body: EventBody;
  racks?: string[];
  exchanged?: string;
}

export function startGame(settings: Settings, tileSet: TileSet, seated: Player[], world: World): Game {
  const first = world.random(seated.length);
  const players = [...seated.slice(first), ...seated.slice(0, first)];
  const racks: string[] = [];
  while (racks.length < players.length)
    racks.push(refill(tileSet, '', without(allTilesOf(tileSet), racks.join('')), world));
  return record({ id: world.cause, settings, tileSet, players, racks, log: [] }, { type: 'start' }, world);
}

/** Applies one action, and ends the game if that is due. `via` is given when it is taken for the player. */
export function act(game: Game, seat: Seat, action: Action, world: World, via?: Via): Game | Refusal {
  if (endingOf(game)) return { refused: 'game-over' };
  if (game.log.some(({ cause }) => cause === world.cause)) return { refused: 'stale' };
  const state = stateOf(game);
  if (!state.active.includes(seat)) return { refused: 'resigned' };
  const onTurn = seat === state.toMove;
  const outcome = objectionTo(game, state, seat, action, via) ?? outcomeOf(game, state, seat, action, world);
  if (isRefusal(outcome)) return outcome;
  const { body, racks = game.racks, exchanged } = outcome;
  const next = record(
    { ...game, racks, hinted: game.hinted && !onTurn },
    { ...body, via: via ?? (game.hinted && action.type !== 'resign' ? 'hint' : undefined) },
    world,
    { rack: game.racks[seat], exchanged },
  );
  const ending = endingDue(next);
  return ending ? record(next, ending, world) : next;
}

export function abandon(game: Game, world: World): Game {
  return record(game, end(game, stateOf(game), 'abandoned'), world);
}

/** Why the player in a seat cannot move now, if they cannot. */
export function requireTurn(
  game: Pick<Game, 'players'>,
  { away, toMove }: GameState,
  seat: Seat,
): Refusal | undefined {
  if (away[seat]) return { refused: 'away' };
  return seat === toMove ? undefined : { refused: 'not-your-turn', name: nameOf(game, toMove) };
}

/** Why the viewer cannot make a kind of move now, to say before they pick its tiles or confirm it. */
export function requireMove(seen: View, type: 'pass' | 'exchange' | 'challenge'): Refusal | undefined {
  if (seen.seat === undefined) return { refused: 'not-playing' };
  return (
    requireTurn(seen, seen, seen.seat) ??
    (type === 'exchange' ? requireBagForExchange(seen.bagCount) : undefined)
  );
}

function objectionTo(
  game: Game,
  state: GameState,
  seat: Seat,
  { type }: Action,
  via?: Via,
): Refusal | undefined {
  if (type === 'challenge' && !isTournament(game)) return { refused: 'no-challenges' };
  const isStandIn = via === 'stand-in' && seat === state.toMove;
  return type === 'resign' || isStandIn ? undefined : requireTurn(game, state, seat);
}

function outcomeOf(
  game: Game,
  state: GameState,
  seat: Seat,
  action: Action,
  world: World,
): Outcome | Refusal {
  const turn = {
    game,
    seat,
    tileSet: game.tileSet,
    board: state.board,
    rack: game.racks[seat] ?? '',
    bag: bagOf(game, state.board),
  };
  const awaiting = awaitsVerdict(state);
  switch (action.type) {
    case 'play':
      return awaiting ? { refused: 'verdict-due' } : play(turn, action.placement, world);
    case 'exchange':
      return awaiting ? { refused: 'verdict-due' } : exchange(turn, action.tiles, world);
    case 'pass':
      return { body: { type: awaiting ? 'accept' : 'pass', seat } };
    case 'challenge':
      return challenge(turn, state, world);
    case 'resign':
      // Tiles on no rack are in the bag. An empty bag stays empty.
      return {
        body: { type: 'resign', seat },
        racks: turn.bag ? game.racks.with(seat, '') : game.racks,
      };
  }
}

function play(turn: Mover, chosen: Placement, world: World): Outcome | Refusal {
  const { game, seat, board, bag } = turn;
  const placement = normalise(board, chosen);
  const scoring = checkPlay(turn, placement, judgeOfPlays(game, world.isWord));
  if (isRefusal(scoring)) return scoring;
  const rack = refill(game.tileSet, without(turn.rack, tilesOf(laidLetters(placement))), bag, world);
  const words = scoring.words.map(({ letters }) => letters);
  const out = isTournament(game) && rack === '' ? true : undefined;
  return {
    body: { type: 'play', seat, placement, words, score: scoring.score, out },
    racks: game.racks.with(seat, rack),
  };
}

function exchange({ game, seat, rack, bag }: Mover, tiles: string, world: World): Outcome | Refusal {
  if (!tiles) return { refused: 'bad-tiles', text: tiles };
  return (
    requireBagForExchange(bag.length) ??
    shortfall({ tileSet: game.tileSet, rack }, tiles) ?? {
      body: { type: 'exchange', seat, count: tiles.length },
      racks: game.racks.with(seat, refill(game.tileSet, without(rack, tiles), bag, world)),
      exchanged: sortTiles(game.tileSet, tiles),
    }
  );
}

function challenge(
  { game, seat }: Mover,
  { challengeable }: GameState,
  { isWord }: World,
): Outcome | Refusal {
  if (!challengeable) return { refused: 'nothing-to-challenge' };
  if (phoniesAmong(challengeable.play.words, isWord).length === 0) {
    return {
      body: {
        type: 'challenge',
        seat,
        upheld: false,
        bonus: game.settings.rules === 'five-point' ? 5 : 0,
      },
    };
  }
  const rackBefore = game.log.findLast(({ event }) => event.type === 'play')?.rack ?? '';
  return {
    body: { type: 'challenge', seat, upheld: true, bonus: 0 },
    racks: game.racks.with(challengeable.play.seat, rackBefore),
  };
}

function refill(tileSet: TileSet, kept: string, bag: string, { random }: World): string {
  let rack = kept;
  let rest = bag;
  while (rack.length < RACK_SIZE && rest) {
    const tile = rest.charAt(random(rest.length));
    rack += tile;
    rest = without(rest, tile);
  }
  return sortTiles(tileSet, rack);
}
