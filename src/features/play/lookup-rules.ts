// What a game or a round in play keeps its players from looking up.
import { allowsHints, usesChallengeRules } from '../../core/rules/game.js';
import type { BoardAndRack } from '../../core/rules/legality.js';
import type { MemberRef } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import type { Refusal } from './messages/index.js';
import { isOver, type Table } from './tables/table.js';

/** While a game under tournament rules is running, nothing in its channel may tell which words are valid. */
export const requireLookupsAllowed = (table: Table | undefined): Refusal | undefined =>
  table?.game && !isOver(table) && usesChallengeRules(table.game) ? { refused: 'no-lookups' } : undefined;

/** While a game without hints is running, nothing in its channel may find words for a rack. */
export const requireHintsAllowed = (table: Table | undefined): Refusal | undefined =>
  table?.game && !isOver(table) && !allowsHints(table.game) ? { refused: 'no-word-finder' } : undefined;

/** The positions that nothing may find words in for a member, as they can still answer for them. */
export async function openPositions(
  { features }: Pick<Platform, 'features'>,
  member: MemberRef,
): Promise<BoardAndRack[]> {
  return (await Promise.all(features.map(async (feature) => feature.openPositions?.(member) ?? []))).flat();
}
