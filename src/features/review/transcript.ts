// A game as a review reads it, whether it was played here or comes from a GCG record.
import type { Position } from '../../core/engine/position.js';
import type { Gcg, GcgEvent } from '../../core/notation/parse-gcg.js';
import { rescore, withDots } from '../../core/notation/rescore.js';
import type { Action } from '../../core/rules/act.js';
import { type Board, EMPTY_BOARD } from '../../core/rules/board.js';
import { type Level, LEVELS, type Via } from '../../core/rules/choices.js';
import { type Game, isHuman, nameAt, type Seat } from '../../core/rules/game.js';
import { requireBagForExchange } from '../../core/rules/legality.js';
import { laidLetters, normalise, place } from '../../core/rules/placement.js';
import { racksAt } from '../../core/rules/racks.js';
import { isTurn, scoreSheet, type SheetLine } from '../../core/rules/score-sheet.js';
import { scorePlacement } from '../../core/rules/scoring.js';
import { offBoard } from '../../core/rules/state.js';
import { RACK_SIZE, sortTiles, tilesOf, without } from '../../core/rules/tiles.js';
import { viewOf } from '../../core/rules/view.js';
import { allTilesOf, type TileSet } from '../../core/tilesets/tile-set.js';

export interface Turn {
  /** Of whoever held the seat then. */
  name: string;
  /** The computer made it, in its own seat or as a stand-in. */
  byComputer: boolean;
  /** What its player could see. */
  position: Position;
  /** An exchange has no tiles if the record does not name them. */
  action: Action;
  score: number;
  withdrawn: boolean;
  via?: Via;
  /** Whether the whole rack and move are known, as they must be for the turn to be judged. */
  isKnown: boolean;
}

export interface Transcript {
  tileSet: TileSet;
  /** The word list that a record names. */
  lexicon?: string;
  names: string[];
  /** By seat, for a computer in a game played here. Its name is stored in English. */
  levels?: (Level | null)[];
  turns: Turn[];
  scores: number[];
  /** None if the game was not finished. */
  winners: Seat[];
}

export function transcriptOfGame(game: Game): Transcript {
  const whole = viewOf(game);
  const sheet = scoreSheet(whole);
  const turnAt = (line: SheetLine, withdrawn: boolean): Turn => {
    const { seat, index, via, points } = line;
    const view = viewOf({ ...game, log: game.log.slice(0, index), racks: racksAt(game, index) }, seat);
    // The events would make a review for the page grow with the square of the game's length.
    const position = { ...view, events: [] };
    return {
      name: nameAt(whole, seat, index),
      byComputer: via === 'stand-in' || !isHuman(game.players[seat]!),
      position,
      action: actionOf(game, line),
      score: points,
      withdrawn,
      via,
      isKnown: true,
    };
  };
  return {
    tileSet: game.tileSet,
    names: game.players.map(({ name }) => name),
    levels: game.players.map((player) => (isHuman(player) ? null : player.level)),
    turns: sheet.flatMap((line, at) =>
      isTurn(line) ? turnAt(line, sheet[at + 1]?.type === 'withdrawal') : [],
    ),
    scores: whole.scores,
    winners: whole.ending?.winners ?? [],
  };
}

function actionOf({ log }: Game, line: SheetLine): Action {
  if (line.type === 'play') return { type: 'play', placement: line.placement };
  if (line.type === 'exchange') return { type: 'exchange', tiles: log[line.index]?.exchanged ?? '' };
  return { type: line.type === 'lost-turn' ? 'challenge' : 'pass' };
}

/** The computer's nickname in a record that this bot wrote. */
const COMPUTER_NICK = new RegExp(`^Computer_(\\d_)?(${LEVELS.join('|')})(_\\d)?$`);

/** What follows from a record's moves so far. */
type Layout = Pick<Position, 'board' | 'bagCount' | 'rackSizes' | 'scoreless'>;

/** Totals are taken as written. Throws an `InputError` for a play that cannot lie on the board. */
export function transcriptOfRecord(record: Gcg): Transcript {
  rescore(record);
  const { tileSet, lexicon, nicks, events } = record;
  const turns: Turn[] = [];
  let scores = nicks.map(() => 0);
  let layout: Layout = {
    board: EMPTY_BOARD,
    bagCount: allTilesOf(tileSet).length - RACK_SIZE * nicks.length,
    rackSizes: nicks.map(() => RACK_SIZE),
    scoreless: [],
  };
  for (const event of events) {
    const action = recordedAction(layout.board, event);
    const lastPlay = turns.findLast((turn) => turn.action.type === 'play');
    if (event.type === 'withdrawal' && lastPlay) {
      lastPlay.withdrawn = true;
      layout = afterScoreless(lastPlay.position, event.seat);
    } else if (action && !layout.rackSizes.includes(0)) {
      const turn = recordedTurn(record, layout, scores, event, action);
      turns.push(turn);
      layout = layoutAfter(turn);
    }
    scores = scores.with(event.seat, event.total);
  }
  const isOver = events.some(({ type }) => type === 'out' || type === 'left');
  const winners = [...scores.keys()].filter((seat) => isOver && scores[seat] === Math.max(...scores));
  return { tileSet, lexicon, names: nicks, turns, scores, winners };
}

function recordedAction(board: Board, event: GcgEvent): Action | undefined {
  if (event.type === 'play')
    return { type: 'play', placement: normalise(board, withDots(board, event.placement)) };
  if (event.type !== 'scoreless') return undefined;
  return event.exchanged === undefined ? { type: 'pass' } : { type: 'exchange', tiles: event.exchanged };
}

function recordedTurn(
  { tileSet, nicks }: Gcg,
  layout: Layout,
  scores: number[],
  event: GcgEvent,
  action: Action,
): Turn {
  const { board, bagCount, rackSizes } = layout;
  const { seat } = event;
  const rack = event.rack.length > RACK_SIZE ? '' : sortTiles(tileSet, event.rack);
  const unseen = without(offBoard(tileSet, board), rack);
  const used =
    action.type === 'play'
      ? tilesOf(laidLetters(action.placement))
      : action.type === 'exchange'
        ? action.tiles
        : '';
  // A rack or a board that holds more of a tile than the set has leaves too many unseen.
  const addsUp = rack.length + unseen.length === rackSizes.reduce((sum, size) => sum + size, bagCount);
  const isLegal =
    !without(used, rack) &&
    (action.type !== 'exchange' || (!!used && !requireBagForExchange(bagCount, tileSet, used.length)));
  const active = [...scores.keys()];
  return {
    name: nicks[seat] ?? '',
    byComputer: COMPUTER_NICK.test(nicks[seat] ?? ''),
    position: {
      ...layout,
      tileSet,
      seat,
      rack,
      unseen,
      scores,
      active,
      passes: [],
      settings: { rules: 'double' },
    },
    action,
    score: action.type === 'play' ? scorePlacement(tileSet, board, action.placement).score : 0,
    withdrawn: false,
    isKnown: rack.length === rackSizes[seat] && addsUp && isLegal,
  };
}

function layoutAfter({ position, action }: Turn): Layout {
  const { board, bagCount, rackSizes, seat } = position;
  if (action.type !== 'play') return afterScoreless(position, seat);
  const { placement } = action;
  const laid = laidLetters(placement).length;
  const drawn = Math.min(laid, bagCount);
  return {
    board: place(board, placement),
    bagCount: bagCount - drawn,
    rackSizes: rackSizes.with(seat, Math.max(0, (rackSizes[seat] ?? 0) - laid + drawn)),
    scoreless: [],
  };
}

const afterScoreless = ({ board, bagCount, rackSizes, scoreless }: Layout, seat: Seat): Layout => ({
  board,
  bagCount,
  rackSizes,
  scoreless: [...scoreless, seat],
});
