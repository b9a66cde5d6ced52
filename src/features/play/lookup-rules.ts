// What a game or a round in play keeps its players from looking up.
import { canSpell, type Letters, wordIn } from '../../core/lexicon/overlap.js';
import { allowsHints, isHuman, seatOf, usesChallengeRules } from '../../core/rules/game.js';
import type { BoardAndRack } from '../../core/rules/legality.js';
import { type View, viewOf } from '../../core/rules/view.js';
import { type Caller, memberOf } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import type { Refusal } from './messages/index.js';
import type { TableRepository } from './tables/table-repository.js';
import { isOver, type Table } from './tables/table.js';

/** A game with a clock, or with less than this for a turn, is played at one sitting. */
const LIVE_TURN_MINUTES = 60;

/** What one user may not look up just now, in one channel. */
export interface LookupLimits {
  /** Nothing may tell them whether any word is valid. */
  noLookups?: Refusal;
  /** Nothing may find any words for them. */
  noSearches?: Refusal;
  /** The words that are open to challenge in their games. */
  challengeable: Letters[];
  /** Their own view of each of their games that has no hints. */
  games: View[];
  /** The puzzles and duplicate rounds that they can still answer. */
  rounds: BoardAndRack[];
}

/** While a game under challenge rules is running, nothing in its channel may tell which words are valid. */
export const requireLookupsAllowed = (table: Table | undefined): Refusal | undefined =>
  table?.game && !isOver(table) && usesChallengeRules(table.game) ? { refused: 'no-lookups' } : undefined;

/**
 * A game's limits hold for everyone in its channel. A live game's also follow its players to every server and DM.
 * A slower game limits them elsewhere only in what bears on it.
 */
export async function lookupLimitsOf(
  { features, collections }: Pick<Platform, 'features' | 'collections'>,
  tables: TableRepository,
  caller: Caller,
): Promise<LookupLimits> {
  const [here, games, rounds] = await Promise.all([
    tables.find(caller.channel),
    gamesWithoutHints(collections, tables, caller.user.id),
    Promise.all(features.map(async (feature) => feature.openPositions?.(memberOf(caller)) ?? [])),
  ]);
  const inForce = [...games.filter(isLive), ...(here?.game && !isOver(here) ? [here.game] : [])];
  return {
    noLookups: inForce.some(usesChallengeRules) ? { refused: 'no-lookups' } : undefined,
    noSearches: inForce.every(allowsHints) ? undefined : { refused: 'no-word-finder' },
    challengeable: games.filter(usesChallengeRules).flatMap(challengeableIn),
    games,
    rounds: rounds.flat(),
  };
}

/**
 * Anyone can open a game alone or against the computer, where a play or its preview tells whether a word is valid.
 * So those wait while that could help in a game against a person under challenge rules.
 */
export async function requireNoOtherChallengeGame(
  { collections }: Pick<Platform, 'collections'>,
  tables: TableRepository,
  caller: Caller,
  view: View,
): Promise<Refusal | undefined> {
  const isAgainstPerson = ({ players }: View): boolean => players.filter(isHuman).length > 1;
  if (isAgainstPerson(view)) return undefined;
  const others = (await gamesWithoutHints(collections, tables, caller.user.id))
    .filter(isAgainstPerson)
    .filter(usesChallengeRules);
  const couldHelp = (game: View): boolean =>
    isLive(game) || challengeableIn(game).some((word) => canSpell(view, word));
  return others.some(couldHelp) ? { refused: 'no-lookups' } : undefined;
}

/** A user's own view of each game without hints that they are playing, on any server. */
async function gamesWithoutHints(
  collections: Platform['collections'],
  tables: TableRepository,
  userId: string,
): Promise<View[]> {
  const theirs = await Promise.all(
    (await collections.membershipsOf(userId)).map((member) => tables.liveFor(member)),
  );
  return theirs
    .flat()
    .flatMap((table) => (table.game && !isOver(table) ? viewOf(table.game, seatOf(table.game, userId)) : []))
    .filter((view) => view.seat !== undefined && view.active.includes(view.seat) && !allowsHints(view));
}

export const isChallengeable = ({ challengeable }: LookupLimits, word: Letters): boolean =>
  challengeable.some((open) => wordIn(word.tileSet, open) === word.tiles);

/** Whether knowing if a word is valid would help with a challenge, or with a play that could be challenged. */
export const bearsOnGame = (limits: LookupLimits, word: Letters): boolean =>
  isChallengeable(limits, word) ||
  limits.games.some((game) => usesChallengeRules(game) && canSpell(game, word));

const isLive = ({ settings: { timer } }: View): boolean =>
  !!timer && (timer.kind === 'clock' || timer.minutes < LIVE_TURN_MINUTES);

const challengeableIn = ({ tileSet, challengeable }: View): Letters[] =>
  challengeable?.play.words.map((word) => ({ tileSet, tiles: word.toUpperCase() })) ?? [];
