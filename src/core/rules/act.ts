import { allTilesOf, type TileSet } from '../tilesets/tile-set.js';
import type { Via } from './choices.js';
import { refill } from './draw.js';
import { end, endingDue } from './ending.js';
import {
  endingOf,
  type EventBody,
  type Game,
  isHuman,
  nameOf,
  type Player,
  record,
  type Seat,
  type Settings,
  usesChallengeRules,
} from './game.js';
import {
  type BoardAndRack,
  checkPlay,
  type IsWord,
  judgeOfPlays,
  phoniesAmong,
  requireBagForExchange,
  shortfall,
} from './legality.js';
import { laidLetters, normalise, type Placement } from './placement.js';
import { isRefusal, type Refusal } from './refusal.js';
import { awaitsVerdict, bagOf, type GameState, stateOf } from './state.js';
import { sortTiles, tilesOf, without } from './tiles.js';
import type { View } from './view.js';

export type Action =
  | { type: 'play'; placement: Placement }
  | { type: 'exchange'; tiles: string }
  | { type: 'pass' }
  | { type: 'challenge' }
  | { type: 'resign' };

/** All that the rules take from outside. */
export interface RuleContext {
  now: number;
  /** Names what asked for this step. */
  requestId: string;
  /** A whole number from 0 up to, but not including, `limit`. */
  random: (limit: number) => number;
  isWord: IsWord;
}

interface Mover extends BoardAndRack {
  game: Game;
  seat: Seat;
  bag: string;
  allowed: string[];
}

/** What an action did, and the racks, if it changed any. */
interface Outcome {
  body: EventBody;
  racks?: string[];
  reserved?: string[];
  exchanged?: string;
}

/** Deals the racks. The first of the players moves first. */
export function startGame(
  settings: Settings,
  tileSet: TileSet,
  players: Player[],
  context: RuleContext,
): Game {
  const racks: string[] = [];
  while (racks.length < players.length)
    racks.push(
      refill({ tileSet }, racks.length, '', without(allTilesOf(tileSet), racks.join('')), context.random)
        .rack,
    );
  return record(
    { id: context.requestId, settings, tileSet, players, racks, log: [] },
    { type: 'start' },
    context,
  );
}

/** Applies one action, and ends the game if that is due. `via` is given when it is taken for the player. */
export function act(game: Game, seat: Seat, action: Action, context: RuleContext, via?: Via): Game | Refusal {
  if (endingOf(game)) return { refused: 'game-over' };
  if (game.log.some(({ requestId }) => requestId === context.requestId)) return { refused: 'stale' };
  const state = stateOf(game);
  if (!state.active.includes(seat)) return { refused: 'resigned' };
  const onTurn = seat === state.toMove;
  const outcome =
    requireAllowed(game, state, seat, action, via) ?? outcomeOf(game, state, seat, action, context);
  if (isRefusal(outcome)) return outcome;
  const { body, racks = game.racks, reserved = game.reserved, exchanged } = outcome;
  const next = record(
    { ...game, racks, ...(reserved && { reserved }), hinted: game.hinted && !onTurn },
    { ...body, via: via ?? (game.hinted && action.type !== 'resign' ? 'hint' : undefined) },
    context,
    { rack: game.racks[seat], exchanged },
  );
  const ending = endingDue(next);
  return ending ? record(next, ending, context) : next;
}

export function abandon(game: Game, context: RuleContext): Game {
  return record(game, end(game, stateOf(game), 'abandoned'), context);
}

/** Why the player in a seat cannot move now, if they cannot. */
export function requireTurn(
  game: Pick<Game, 'players'>,
  { away, toMove }: GameState,
  seat: Seat,
): Refusal | undefined {
  if (away[seat]) return { refused: 'away' };
  const mover = game.players[toMove];
  const level = mover && !isHuman(mover) ? { level: mover.level } : undefined;
  return seat === toMove ? undefined : { refused: 'not-your-turn', name: nameOf(game, toMove), ...level };
}

/** Why the viewer cannot make a kind of move now, to say before they pick its tiles or confirm it. */
export function requireMove(view: View, type: 'pass' | 'exchange' | 'challenge'): Refusal | undefined {
  if (view.seat === undefined) return { refused: 'not-playing' };
  return (
    requireTurn(view, view, view.seat) ??
    (type === 'exchange' ? requireBagForExchange(view.bagCount, view.tileSet) : undefined)
  );
}

function requireAllowed(
  game: Game,
  state: GameState,
  seat: Seat,
  { type }: Action,
  via?: Via,
): Refusal | undefined {
  if (type === 'challenge' && !usesChallengeRules(game)) return { refused: 'no-challenges' };
  const isStandIn = via === 'stand-in' && seat === state.toMove;
  return type === 'resign' || isStandIn ? undefined : requireTurn(game, state, seat);
}

function outcomeOf(
  game: Game,
  state: GameState,
  seat: Seat,
  action: Action,
  context: RuleContext,
): Outcome | Refusal {
  const turn = {
    game,
    seat,
    tileSet: game.tileSet,
    board: state.board,
    rack: game.racks[seat] ?? '',
    bag: bagOf(game, state.board),
    allowed: state.allowed,
  };
  const awaiting = awaitsVerdict(state);
  switch (action.type) {
    case 'play':
      return awaiting ? { refused: 'verdict-due' } : play(turn, action.placement, context);
    case 'exchange':
      return awaiting ? { refused: 'verdict-due' } : exchange(turn, action.tiles, context);
    case 'pass':
      return { body: { type: awaiting ? 'accept' : 'pass', seat } };
    case 'challenge':
      return challenge(turn, state, context);
    case 'resign':
      // Tiles on no rack are in the bag. An empty bag stays empty.
      return {
        body: { type: 'resign', seat },
        racks: turn.bag ? game.racks.with(seat, '') : game.racks,
        reserved: game.reserved?.with(seat, ''),
      };
  }
}

function play(turn: Mover, chosen: Placement, context: RuleContext): Outcome | Refusal {
  const { game, seat, board, bag, allowed } = turn;
  const placement = normalise(board, chosen);
  const scoring = checkPlay(
    turn,
    placement,
    judgeOfPlays({ settings: game.settings, allowed }, context.isWord),
  );
  if (isRefusal(scoring)) return scoring;
  const kept = without(turn.rack, tilesOf(laidLetters(placement)));
  const { rack, reserved } = refill(game, seat, kept, bag, context.random);
  const words = scoring.words.map(({ letters }) => letters);
  const out = usesChallengeRules(game) && rack === '' ? true : undefined;
  return {
    body: { type: 'play', seat, placement, words, score: scoring.score, out },
    racks: game.racks.with(seat, rack),
    reserved,
  };
}

function exchange({ game, seat, rack, bag }: Mover, tiles: string, context: RuleContext): Outcome | Refusal {
  if (!tiles) return { refused: 'bad-tiles', text: tiles };
  const refusal =
    requireBagForExchange(bag.length, game.tileSet, tiles.length) ??
    shortfall({ tileSet: game.tileSet, rack }, tiles);
  if (refusal) return refusal;
  const drawn = refill(game, seat, without(rack, tiles), bag, context.random);
  return {
    body: { type: 'exchange', seat, count: tiles.length },
    racks: game.racks.with(seat, drawn.rack),
    reserved: drawn.reserved,
    exchanged: sortTiles(game.tileSet, tiles),
  };
}

function challenge(
  { game, seat }: Mover,
  { challengeable }: GameState,
  { isWord }: RuleContext,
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
