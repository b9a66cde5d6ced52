import { end, endingDue } from './ending.js';
import { endingOf, isTournament, nameOf, record } from './game.js';
import type { Game, Happening, Player, Seat, Settings, Via } from './game.js';
import { checkPlay, judgeOfPlays, phoniesAmong, shortfall, unlessBagAllowsExchange } from './legality.js';
import type { IsWord, Position } from './legality.js';
import { laidLetters, normalise } from './placement.js';
import type { Placement } from './placement.js';
import { isRefusal } from './refusal.js';
import type { Refusal } from './refusal.js';
import { awaitsVerdict, bagOf, standingOf } from './standing.js';
import type { Standing } from './standing.js';
import { ALL_TILES, RACK_SIZE, sortTiles, tilesOf, without } from './tiles.js';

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

interface Turn extends Position {
  game: Game;
  seat: Seat;
  bag: string;
}

/** What an action did, and the racks, if it changed any. */
interface Outcome {
  happening: Happening;
  racks?: string[];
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
export function act(game: Game, seat: Seat, action: Action, world: World, via?: Via): Game | Refusal {
  if (endingOf(game)) return { refused: 'game-over' };
  if (game.log.some(({ cause }) => cause === world.cause)) return { refused: 'stale' };
  const standing = standingOf(game);
  if (!standing.active.includes(seat)) return { refused: 'resigned' };
  const onTurn = seat === standing.toMove;
  if (!onTurn && action.type !== 'resign')
    return { refused: 'not-your-turn', name: nameOf(game, standing.toMove) };

  const outcome = outcomeOf(game, standing, seat, action, world);
  if (isRefusal(outcome)) return outcome;
  const { happening, racks = game.racks, exchanged } = outcome;
  const next = record(
    { ...game, racks, hinted: game.hinted && !onTurn },
    { ...happening, via: via ?? (action.type === 'resign' ? undefined : helpFor(game, standing)) },
    world,
    { rack: game.racks[seat], exchanged },
  );
  const ending = endingDue(next);
  return ending ? record(next, ending, world) : next;
}

export function abandon(game: Game, world: World): Game {
  return record(game, end(game, standingOf(game), 'abandoned'), world);
}

function helpFor({ hinted }: Game, { away, toMove }: Standing): Via | undefined {
  if (away[toMove]) return 'stand-in';
  return hinted ? 'hint' : undefined;
}

function outcomeOf(
  game: Game,
  standing: Standing,
  seat: Seat,
  action: Action,
  world: World,
): Outcome | Refusal {
  const turn = {
    game,
    seat,
    board: standing.board,
    rack: game.racks[seat] ?? '',
    bag: bagOf(game, standing.board),
  };
  const awaiting = awaitsVerdict(standing);
  switch (action.type) {
    case 'play':
      return awaiting ? { refused: 'verdict-due' } : play(turn, action.placement, world);
    case 'exchange':
      return awaiting ? { refused: 'verdict-due' } : exchange(turn, action.tiles, world);
    case 'pass':
      return { happening: { type: awaiting ? 'accept' : 'pass', seat } };
    case 'challenge':
      return challenge(turn, standing, world);
    case 'resign':
      // Tiles on no rack are in the bag. An empty bag stays empty.
      return {
        happening: { type: 'resign', seat },
        racks: turn.bag ? game.racks.with(seat, '') : game.racks,
      };
  }
}

function play(turn: Turn, chosen: Placement, world: World): Outcome | Refusal {
  const { game, seat, board, bag } = turn;
  const placement = normalise(board, chosen);
  const scoring = checkPlay(turn, placement, judgeOfPlays(game, world.isWord));
  if (isRefusal(scoring)) return scoring;
  const rack = refill(without(turn.rack, tilesOf(laidLetters(placement))), bag, world);
  const words = scoring.words.map(({ letters }) => letters);
  const out = isTournament(game) && rack === '' ? true : undefined;
  return {
    happening: { type: 'play', seat, placement, words, score: scoring.score, out },
    racks: game.racks.with(seat, rack),
  };
}

function exchange({ game, seat, rack, bag }: Turn, tiles: string, world: World): Outcome | Refusal {
  if (!tiles) return { refused: 'bad-tiles', text: tiles };
  return (
    unlessBagAllowsExchange(bag.length) ??
    shortfall(rack, tiles) ?? {
      happening: { type: 'exchange', seat, count: tiles.length },
      racks: game.racks.with(seat, refill(without(rack, tiles), bag, world)),
      exchanged: sortTiles(tiles),
    }
  );
}

function challenge({ game, seat }: Turn, { fresh }: Standing, { isWord }: World): Outcome | Refusal {
  if (!isTournament(game)) return { refused: 'no-challenges' };
  if (!fresh) return { refused: 'nothing-to-challenge' };
  if (phoniesAmong(fresh.play.words, isWord).length === 0) {
    return {
      happening: {
        type: 'challenge',
        seat,
        upheld: false,
        bonus: game.settings.rules === 'five-point' ? 5 : 0,
      },
    };
  }
  const rackBefore = game.log.findLast(({ event }) => event.type === 'play')?.rack ?? '';
  return {
    happening: { type: 'challenge', seat, upheld: true, bonus: 0 },
    racks: game.racks.with(fresh.play.seat, rackBefore),
  };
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
