// What a game or a round in play keeps its players from looking up.
import { allowsHints, isTournament } from '../rules/game.js';
import type { Language } from '../rules/game.js';
import type { Refusal } from '../rules/refusal.js';
import type { Extension } from './repositories.js';
import { isOver } from './table.js';
import type { Table } from './table.js';

/** While a game under tournament rules is running, nothing in its channel may tell which words are valid. */
export const requireNoTournament = (table: Table | undefined): Refusal | undefined =>
  table?.game && !isOver(table) && isTournament(table.game) ? { refused: 'no-peeking' } : undefined;

/** While a game without hints is running, nothing in its channel may find words for a rack. */
export const requireHints = (table: Table | undefined): Refusal | undefined =>
  table?.game && !isOver(table) && !allowsHints(table.game) ? { refused: 'no-word-finder' } : undefined;

/** The racks that nothing may find words for, as members can still answer for them. */
export async function openRacks(
  extensions: Extension[],
  guildId: string | null,
  language: Language,
): Promise<string[]> {
  return (await Promise.all(extensions.map((each) => each.openRacks(guildId, language)))).flat();
}
