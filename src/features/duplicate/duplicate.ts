// A duplicate game as it is stored, and the pure steps that change it.
import { z } from 'zod';
import { type Board, EMPTY_BOARD } from '../../core/rules/board.js';
import { BOARD_STYLES } from '../../core/rules/choices.js';
import { SECOND } from '../../core/rules/durations.js';
import { place } from '../../core/rules/placement.js';
import { tiles } from '../../core/rules/schema.js';
import { type Outage, timeLost } from '../../core/rules/timeouts.js';
import { LANGUAGES } from '../../core/tilesets/tile-set.js';
import { channelKey } from '../../platform/caller.js';
import type { MemberAnswer } from '../shared-rack/answers.js';
import { bestOf, scoredPlay } from '../shared-rack/judge.js';

/** This many rounds in a row without an answer end a game. */
const SILENT_ROUNDS = 2;
const FINDERS_NAMED = 3;
/** By French custom, one vowel and one consonant do from this round. */
const FIRST_EASY_ROUND = 16;

/** A rack, and the computer's play for it, which is secret until the round is over. */
const deal = z.object({ rack: tiles, top: scoredPlay });

const result = z.object({
  /** What went on the board. */
  played: scoredPlay,
  best: scoredPlay,
  answered: z.int(),
  /** How many scored as much as `played`, and the ids of the first of them. */
  found: z.int(),
  finders: z.array(z.string()),
});

export const duplicate = z.object({
  id: z.string(),
  channel: z.object({ guildId: z.string(), channelId: z.string() }),
  hostId: z.string().optional(),
  settings: z.object({
    rounds: z.int(),
    seconds: z.int(),
    board: z.enum(BOARD_STYLES),
    language: z.enum(LANGUAGES),
    wordList: z.string().optional(),
    wordListId: z.string().optional(),
    familyFriendly: z.boolean(),
    /** Set for French custom, which also changes what is placed and which racks will do. */
    transposed: z.boolean().optional(),
  }),
  results: z.array(result),
  /** Everyone who has answered in a finished round, the highest score first. */
  standings: z.array(z.object({ userId: z.string(), name: z.string(), score: z.int() })),
  stage: z.union([
    /** `datedAt` is when the deadline was last set, so that no outage is given back twice. */
    deal.extend({
      deadline: z.number(),
      datedAt: z.number(),
      /** Its word list could not be served at its last deadline. */
      isWaiting: z.boolean().optional(),
      ending: z.undefined().optional(),
    }),
    z.object({ ending: z.enum(['rounds', 'unanswered', 'tiles', 'words', 'stopped']), at: z.number() }),
  ]),
  /** Its end has been posted and counted. It is kept only so that the web board can show the result. */
  isClosed: z.boolean().optional(),
  /** The message that stands in the channel: how many results it knew of, and its deadline unless it is the last. */
  posted: z
    .object({
      messageId: z.string(),
      isPlain: z.boolean().optional(),
      results: z.int(),
      deadline: z.number().optional(),
    })
    .optional(),
});

export type Duplicate = z.infer<typeof duplicate>;
export type Deal = z.infer<typeof deal>;
export type RoundOutcome = z.infer<typeof result>;
export type CurrentRound = Extract<Duplicate['stage'], Deal>;
export type DuplicateEnding = NonNullable<Duplicate['stage']['ending']>;

export const currentRound = (game: Duplicate | undefined): CurrentRound | undefined =>
  game && 'rack' in game.stage ? game.stage : undefined;

export const boardOf = ({ results }: Duplicate): Board =>
  results.reduce((board, { played }) => place(board, played.placement), EMPTY_BOARD);

/** Names one round of one game, for a button to carry. */
export const roundIdOf = ({ id, results }: Duplicate): string => `${id}.${results.length + 1}`;

/** The path of the open round's answers. */
export const roundOf = ({ channel, id, results }: Duplicate): string =>
  `${channelKey(channel)}/${id}/${results.length + 1}`;

export const opened = (deal: Deal, seconds: number, now: number): CurrentRound => ({
  ...deal,
  deadline: now + seconds * SECOND,
  datedAt: now,
});

/** Gives an outage back to the open round. If there is none to give, it is the same object. */
export function extendForOutage(game: Duplicate, outage: Outage | undefined, now: number): Duplicate {
  const round = currentRound(game);
  const lost = round && outage ? timeLost(outage, round.datedAt, now) : 0;
  if (!round || lost === 0) return game;
  return { ...game, stage: { ...round, deadline: round.deadline + lost, datedAt: now } };
}

const followsFrenchCustom = ({ settings }: Duplicate): boolean => !!settings.transposed;

/** How many vowels, and how many consonants, the next rack needs. */
export const minimumFor = (game: Duplicate): number =>
  followsFrenchCustom(game) && game.results.length + 1 >= FIRST_EASY_ROUND ? 1 : 2;

/**
 * Scores a round. The earliest of the best answers goes on the board. The computer's play does if there is none, or
 * by French custom if it scores more.
 */
export function withAnswers(game: Duplicate, { top }: Deal, answers: MemberAnswer[]): Duplicate {
  const plays = answers.flatMap(({ plays }) => plays);
  const played = bestOf(followsFrenchCustom(game) ? [...plays, top] : plays) ?? top;
  const finders = answers.filter(({ plays: [play] }) => play?.score === played.score);
  const result = {
    played,
    best: played.score >= top.score ? played : top,
    answered: answers.length,
    found: finders.length,
    finders: finders.slice(0, FINDERS_NAMED).map(({ userId }) => userId),
  };

  const standings = new Map(game.standings.map((row) => [row.userId, row]));
  for (const {
    userId,
    name,
    plays: [play],
  } of answers)
    standings.set(userId, { userId, name, score: (standings.get(userId)?.score ?? 0) + (play?.score ?? 0) });
  return {
    ...game,
    results: [...game.results, result],
    standings: [...standings.values()].sort((a, b) => b.score - a.score),
  };
}

/** Why there is to be no further round, whatever tiles are left. */
export function endingOf({ results, settings }: Duplicate): DuplicateEnding | undefined {
  if (results.length >= settings.rounds) return 'rounds';
  const silent = results.length - 1 - results.findLastIndex(({ answered }) => answered > 0);
  return silent >= SILENT_ROUNDS ? 'unanswered' : undefined;
}

export function withoutUser(game: Duplicate, userId: string): Duplicate {
  return {
    ...game,
    hostId: game.hostId === userId ? undefined : game.hostId,
    results: game.results.map((each) => ({ ...each, finders: each.finders.filter((id) => id !== userId) })),
    standings: game.standings.filter((row) => row.userId !== userId),
  };
}
