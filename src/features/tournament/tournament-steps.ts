// The changes to a tournament. Each is pure, and gives the next tournament or a refusal.
import { isDeepStrictEqual } from 'node:util';
import type { RuleContext } from '../../core/rules/act.js';
import { FORGOTTEN, type Human } from '../../core/rules/game.js';
import { isRefusal } from '../../core/rules/refusal.js';
import type { View } from '../../core/rules/view.js';
import type { Refusal } from './messages/index.js';
import { pairRound, roundsNeeded } from './pairing.js';
import { bestWordOf, resultOf } from './results.js';
import type { Entrant, GameResult, Notice, Pairing, Tournament } from './schema.js';
import {
  activePlayers,
  type Board,
  type BoardRef,
  boardsOf,
  gameIdOf,
  hasBegun,
  isFromPlay,
  isLive,
  MAX_LEAGUE_GAMES,
  MAX_PLAYERS,
  MIN_PLAYERS,
} from './tournament.js';

type Random = RuleContext['random'];

export interface EnteredResult {
  player: Human;
  score: number;
  opponentScore: number;
  round?: number;
}

export const withNotice = (event: Tournament, notice: Notice): Tournament => ({
  ...event,
  notices: [...event.notices, notice],
});

export function withPairing(
  event: Tournament,
  { round, board }: BoardRef,
  change: Partial<Pairing>,
): Tournament {
  const pairings = event.rounds[round - 1]!;
  const changed = pairings.with(board - 1, { ...pairings[board - 1]!, ...change });
  return { ...event, rounds: event.rounds.with(round - 1, changed) };
}

const indexOf = ({ players }: Tournament, { id }: Pick<Human, 'id'>): number =>
  players.findIndex((player) => player.id === id);

const isLastRound = ({ rounds, plannedRounds = Infinity }: Tournament): boolean =>
  rounds.length >= plannedRounds;

/** Someone who comes back gets their own record again. */
export function enter(event: Tournament, entrant: Entrant): Tournament | Refusal {
  const { players } = event;
  const known = indexOf(event, entrant);
  if (event.isOver) return { refused: 'event-over' };
  if (known >= 0 && !players[known]!.withdrawn) return { refused: 'already-entered', name: entrant.name };
  if (hasBegun(event) && (event.format !== 'swiss' || isLastRound(event)))
    return { refused: 'entries-closed' };
  if (known < 0 && players.length >= MAX_PLAYERS) return { refused: 'event-full', limit: MAX_PLAYERS };
  const player = known < 0 ? players.length : known;
  const after = { ...event, players: players.toSpliced(player, 1, entrant) };
  return hasBegun(event) ? withNotice(after, { type: 'joined', player }) : after;
}

/** Their results stand, and each of their games that has none is forfeited. */
export function withdraw(event: Tournament, user: Human): Tournament | Refusal {
  const player = indexOf(event, user);
  const entrant = event.players[player];
  if (event.isOver) return { refused: 'event-over' };
  if (!entrant || entrant.withdrawn) return { refused: 'not-entered', name: user.name };
  if (!hasBegun(event)) return { ...event, players: event.players.toSpliced(player, 1) };
  const rounds = withOpenGames(event, ({ players }) =>
    players.includes(player) ? { type: 'forfeit', losers: [players.indexOf(player)] } : undefined,
  );
  const players = event.players.with(player, { ...entrant, withdrawn: true });
  return withNotice({ ...event, players, rounds }, { type: 'left', player });
}

function withdrawIfEntered(event: Tournament, id: string): Tournament {
  const after = withdraw(event, { id, name: '' });
  return isRefusal(after) ? event : after;
}

/** They are withdrawn, and placed below everyone else. A podium that has been posted stands. */
export function ban(before: Tournament, userId: string): Tournament {
  if (before.isOver) return before;
  const event = withdrawIfEntered(before, userId);
  return {
    ...event,
    players: event.players.map((player) => (player.id === userId ? { ...player, banned: true } : player)),
  };
}

export function forget(before: Tournament, userId: string): Tournament {
  const event = withdrawIfEntered(before, userId);
  return {
    ...event,
    players: event.players.map((player) =>
      player.id === userId ? { ...player, ...FORGOTTEN, rating: 0 } : player,
    ),
    notices: event.notices.map((notice) =>
      notice.type === 'result' && notice.by.id === userId ? { ...notice, by: FORGOTTEN } : notice,
    ),
  };
}

/** Pairs the next round, or all of a league's. */
export function openRound(before: Tournament, random: Random): Tournament | Refusal {
  const { format, players, rounds } = before;
  if (before.isOver) return { refused: 'event-over' };
  const open = rounds.flat().filter(({ result }) => !result).length;
  if (open > 0) return { refused: 'games-unfinished', count: open };
  if (activePlayers(before).length < MIN_PLAYERS) return { refused: 'too-few-entrants' };
  const plannedRounds = before.plannedRounds ?? roundsNeeded(format, players.length);
  const games = plannedRounds * Math.floor(players.length / 2);
  if (!isLive(before) && games > MAX_LEAGUE_GAMES)
    return { refused: 'league-too-big', games, limit: MAX_LEAGUE_GAMES };
  const round = rounds.length + 1;
  const event = { ...before, plannedRounds, breakFrom: undefined };
  return withNotice(pairedUpTo(event, isLive(event) ? round : plannedRounds, random), {
    type: 'pairings',
    round,
  });
}

function pairedUpTo(event: Tournament, last: number, random: Random): Tournament {
  const rounds = [...event.rounds];
  while (rounds.length < last) rounds.push(pairRound(event.format, { ...event, rounds }, random));
  return { ...event, rounds };
}

/** Once every result is in, begins the break or ends the tournament. It follows every change. */
export function advance(event: Tournament, now: number, random: Random): Tournament {
  if (event.isOver || !hasBegun(event) || event.rounds.flat().some(({ result }) => !result)) return event;
  const left = activePlayers(event).length;
  // The last one in a round robin still wins their remaining games by forfeit.
  if (left === 1 && event.format !== 'swiss') return end(pairedUpTo(event, event.plannedRounds!, random));
  if (left < MIN_PLAYERS || isLastRound(event)) return end(event);
  if (event.breakFrom !== undefined) return event;
  return withNotice({ ...event, breakFrom: now }, { type: 'standings', round: event.rounds.length });
}

/** Games that have no result are void, and so is the bye of a round in which none has one. */
export function end(event: Tournament): Tournament {
  const isUnplayed = (pairings: Pairing[]): boolean =>
    pairings.some(({ result }) => !result) &&
    pairings.every(({ result }) => !result || result.type === 'bye');
  const withoutByes = event.rounds.map((pairings) =>
    isUnplayed(pairings) ? pairings.map((pairing) => ({ ...pairing, result: undefined })) : pairings,
  );
  const rounds = withOpenGames({ ...event, rounds: withoutByes }, () => ({ type: 'void' }));
  return withNotice({ ...event, rounds, isOver: true, breakFrom: undefined }, { type: 'podium' });
}

const withOpenGames = (
  { rounds }: Tournament,
  resultFor: (pairing: Pairing) => GameResult | undefined,
): Pairing[][] =>
  rounds.map((pairings) =>
    pairings.map((pairing) => {
      const result = !pairing.result && resultFor(pairing);
      return result ? { ...pairing, result } : pairing;
    }),
  );

/** Enters or corrects a result. Without a round it is the latest, which a league does not have. */
export function enterResult(event: Tournament, entered: EnteredResult, by: Human): Tournament | Refusal {
  const { score, opponentScore, round = event.rounds.length } = entered;
  const [player, { name }] = [indexOf(event, entered.player), entered.player];
  if (player < 0) return { refused: 'not-entered', name };
  const unpaired = requireRound(event, round);
  if (unpaired) return unpaired;
  if (!isLive(event) && entered.round === undefined && round > 1) return { refused: 'which-round' };
  const board = boardsOf(event).find((each) => each.round === round && each.players.includes(player));
  if (board?.players.length !== 2) return { refused: 'no-opponent', name, round };

  const seat = board.players.indexOf(player);
  const result: GameResult = {
    type: 'entered',
    scores: seat === 0 ? [score, opponentScore] : [opponentScore, score],
    ...(score !== opponentScore && { winner: score > opponentScore ? seat : 1 - seat }),
  };
  if (isDeepStrictEqual(result, board.result)) return event;
  const notice: Notice = { type: 'result', round, board: board.board, by, result, previous: board.result };
  return corrected(event, board, result, notice);
}

/** Takes a game that a moderator has voided out of the standings. A result that was entered by hand stands. */
export const voidGame = (event: Tournament, gameId: string): Tournament =>
  atGame(event, gameId, ({ round, board, result }) =>
    !result || isFromPlay(result)
      ? corrected(event, { round, board }, { type: 'void' }, { type: 'voided', round, board })
      : event,
  );

/** The channel is told, and a podium that has been posted is posted again. */
function corrected(event: Tournament, board: BoardRef, result: GameResult, notice: Notice): Tournament {
  const after = withNotice(withPairing(event, board, { result }), notice);
  return event.isOver ? withNotice(after, { type: 'podium' }) : after;
}

export function requireRound({ rounds }: Tournament, round: number): Refusal | undefined {
  if (rounds.length === 0) return { refused: 'event-not-begun' };
  return round > rounds.length ? { refused: 'round-not-paired', last: rounds.length } : undefined;
}

/** Changes the pairing that a game is for, if it still is. */
export function atGame(event: Tournament, gameId: string, change: (board: Board) => Tournament): Tournament {
  const board = boardsOf(event).find((each) => gameIdOf(event, each) === gameId);
  return board ? change(board) : event;
}

/** Takes in a game that is over, once. A result that the pairing already has stands. */
export const recordGame = (event: Tournament, view: View): Tournament =>
  atGame(event, view.id, ({ round, board, thread, result: standing }) => {
    if (!thread || thread.state === 'over') return event;
    const result = standing ?? resultOf(view);
    const after = withPairing(
      event,
      { round, board },
      { result, bestWord: bestWordOf(view), thread: { ...thread, state: 'over' } },
    );
    return !standing && result.type === 'void'
      ? withNotice(after, { type: 'abandoned', round, board })
      : after;
  });

/** A game that has no result yet starts again in a new thread. */
export const loseThread = (event: Tournament, gameId: string): Tournament =>
  atGame(event, gameId, ({ round, board, thread, result, restarts = 0 }) => {
    if (result) return withPairing(event, { round, board }, { thread: undefined });
    const after = withPairing(event, { round, board }, { thread: undefined, restarts: restarts + 1 });
    return thread?.state === 'playing' ? withNotice(after, { type: 'restarted', round, board }) : after;
  });
