// What a game or a round in play keeps its players from looking up.
import { canSpell, type Letters, wordIn } from '../../core/lexicon/overlap.js';
import { allowsHints, seatOf, usesChallengeRules } from '../../core/rules/game.js';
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
  const userId = caller.user.id;
  const [here, memberships] = await Promise.all([
    tables.find(caller.channel),
    collections.membershipsOf(userId),
  ]);
  const [theirs, rounds] = await Promise.all([
    Promise.all(memberships.map((member) => tables.liveFor(member))),
    Promise.all(features.map(async (feature) => feature.openPositions?.(memberOf(caller)) ?? [])),
  ]);
  const games = theirs
    .flat()
    .flatMap((table) => (table.game && !isOver(table) ? viewOf(table.game, seatOf(table.game, userId)) : []))
    .filter((view) => view.seat !== undefined && view.active.includes(view.seat) && !allowsHints(view));
  const inForce = [...games.filter(isLive), ...(here?.game && !isOver(here) ? [here.game] : [])];
  return {
    noLookups: inForce.some(usesChallengeRules) ? { refused: 'no-lookups' } : undefined,
    noSearches: inForce.every(allowsHints) ? undefined : { refused: 'no-word-finder' },
    challengeable: games.filter(usesChallengeRules).flatMap(challengeableIn),
    games,
    rounds: rounds.flat(),
  };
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
