// What a game or a round in play keeps its players from looking up.
import { allowsHints, usesChallengeRules } from '../../core/rules/game.js';
import type { Platform } from '../../platform/platform.js';
import type { Refusal } from './messages/index.js';
import { isOver, type Table } from './tables/table.js';

/** While a game under tournament rules is running, nothing in its channel may tell which words are valid. */
export const requireLookupsAllowed = (table: Table | undefined): Refusal | undefined =>
  table?.game && !isOver(table) && usesChallengeRules(table.game) ? { refused: 'no-lookups' } : undefined;

/** While a game without hints is running, nothing in its channel may find words for a rack. */
export const requireHintsAllowed = (table: Table | undefined): Refusal | undefined =>
  table?.game && !isOver(table) && !allowsHints(table.game) ? { refused: 'no-word-finder' } : undefined;

/** The racks that nothing may find words for, as members can still answer for them. */
export async function openRacks(
  { features }: Pick<Platform, 'features'>,
  guildId: string | null,
): Promise<string[]> {
  return (await Promise.all(features.map(async (feature) => feature.openRacks?.(guildId) ?? []))).flat();
}
