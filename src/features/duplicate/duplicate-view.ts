import type { BoardStyle } from '../../core/rules/choices.js';
import type { BoardAndRack } from '../../core/rules/legality.js';
import { tileSetOf } from '../../core/tilesets/index.js';
import { type ScoredPlay, withPlaces } from '../shared-rack/judge.js';
import { PLACES_SHOWN } from '../stats/rankings.js';
import {
  boardOf,
  currentRound,
  type Duplicate,
  type DuplicateEnding,
  roundIdOf,
  type RoundOutcome,
} from './duplicate.js';

export interface Standing {
  place: number;
  name: string;
  score: number;
}

/** The open round, which is all that an answer needs. It costs the same however many play. */
export interface RoundView extends BoardAndRack {
  positionId: string;
  /** From 1. */
  round: number;
  rounds: number;
  style: BoardStyle;
  /** Its name. */
  wordList?: string;
  /** Absent, and the rack empty, once the game is over. */
  deadline?: number;
  /** The viewer's own, which nobody else may see. */
  answer?: ScoredPlay;
}

/** A finished round, with its finders by name. */
export type ResultView = RoundOutcome & { round: number };

/** All that one member, or the channel, may know of a duplicate game. */
export interface DuplicateView extends RoundView {
  ending?: DuplicateEnding;
  last?: ResultView;
  players: number;
  /** The top ten, and then the viewer if they are lower. */
  standings: Standing[];
  /** What the best plays add up to. */
  possible: number;
}

export function roundView(game: Duplicate, answer?: ScoredPlay): RoundView {
  const { rack = '', deadline } = currentRound(game) ?? {};
  const { settings, results } = game;
  return {
    ...{ rack, deadline, answer },
    board: boardOf(game),
    tileSet: tileSetOf(settings),
    positionId: roundIdOf(game),
    round: results.length + 1,
    rounds: settings.rounds,
    style: settings.board,
    wordList: settings.wordList,
  };
}

export function duplicateView(game: Duplicate, userId?: string, answer?: ScoredPlay): DuplicateView {
  const { stage, results, standings } = game;
  const top = withPlaces(standings.slice(0, PLACES_SHOWN));
  const own = standings.slice(PLACES_SHOWN).find((row) => row.userId === userId);
  const below = own ? [{ ...own, place: 1 + standings.findIndex(({ score }) => score === own.score) }] : [];
  return {
    ...roundView(game, answer),
    ending: stage.ending,
    last: resultView(game, results.length),
    players: standings.length,
    standings: [...top, ...below].map(({ place, name, score }) => ({ place, name, score })),
    possible: results.reduce((sum, { best }) => sum + best.score, 0),
  };
}

export function resultView({ results, standings }: Duplicate, round: number): ResultView | undefined {
  const result = results[round - 1];
  const nameOf = (id: string): string | [] => standings.find(({ userId }) => userId === id)?.name ?? [];
  return result && { ...result, round, finders: result.finders.flatMap(nameOf) };
}
