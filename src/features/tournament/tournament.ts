// Reading a tournament, and its limits.
import { MINUTE } from '../../core/rules/durations.js';
import type { ChannelRef } from '../../platform/caller.js';
import type { Field, GameResult, Pairing, Tournament } from './schema.js';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 128;
export const MAX_ROUNDS = 128;
/** Discord allows a server this many active threads, and a league opens all of its own at once. */
export const MAX_LEAGUE_GAMES = 1000;
export const BREAK = 2 * MINUTE;
export const MINUTES_TO_SHOW_UP = 10;

/** Where a pairing is. Both numbers count from 1. */
export interface BoardRef {
  round: number;
  board: number;
}

export type Board = Pairing & BoardRef;

export const boardsOf = ({ rounds }: Field): Board[] =>
  rounds.flatMap((pairings, round) =>
    pairings.map((pairing, board) => ({ ...pairing, round: round + 1, board: board + 1 })),
  );

export function boardAt({ rounds }: Field, { round, board }: BoardRef): Board | undefined {
  const pairing = rounds[round - 1]?.[board - 1];
  return pairing && { ...pairing, round, board };
}

export const hasBegun = ({ rounds }: Field): boolean => rounds.length > 0;

export const isLive = ({ format }: Pick<Tournament, 'format'>): boolean => format !== 'league';

/** Whether a result is the one that the pairing's own game reached. */
export const isFromPlay = (result?: GameResult): boolean =>
  result?.type === 'played' || result?.type === 'resigned';

export const activePlayers = ({ players }: Field): number[] =>
  players.flatMap(({ withdrawn }, player) => (withdrawn ? [] : player));

export const namesAt = ({ players }: Field, pairing: Pairing): string[] =>
  pairing.players.map((player) => players[player]!.name);

/** Whether it is still to get its thread, or has one whose game may or may not have started. */
export const needsStarting = ({ result, thread }: Pairing): boolean =>
  thread ? thread.state === 'open' : !result;

export const gameIdOf = ({ id }: Tournament, { round, board, restarts = 0 }: Board): string =>
  [id, round, board, restarts].join('-');

export const threadOf = ({ channel }: Tournament, { thread }: Pairing): ChannelRef | undefined =>
  thread && { guildId: channel.guildId, channelId: thread.id };

/** Whether it is over, with nothing left to post and no game left to stop. */
export const isClosed = (event: Tournament): boolean =>
  !!event.isOver &&
  event.notices.length === 0 &&
  event.rounds.flat().every(({ thread }) => !thread || thread.state === 'over');
