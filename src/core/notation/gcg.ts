// A GCG game record once it is read, and what its reader and writer share.
import { InputError } from '../input-error.js';
import type { Seat } from '../rules/game.js';
import type { Placement } from '../rules/placement.js';
import { UNDECODED } from '../text-file.js';
import type { TileSet } from '../tilesets/tile-set.js';

export type GcgMove =
  /** A play as written, which may spell out tiles that are already down. */
  | { type: 'play'; placement: Placement }
  | { type: 'out' | 'left'; tiles: string }
  /** `exchanged` is absent for a pass, and empty if only the number of tiles is given. */
  | { type: 'scoreless'; exchanged?: string }
  | { type: 'withdrawal' | 'bonus' | 'overtime' };

/** `rack` is as much of it as is written. */
export type GcgEvent = GcgMove & { rack: string; line: number; seat: Seat; score: number; total: number };

export interface Gcg {
  /** The word list that `#lexicon` names. */
  lexicon?: string;
  tileSet: TileSet;
  nicks: string[];
  events: GcgEvent[];
}

/** Marks a short game in `#description`. Macondo refuses a pragma or a distribution that it does not know. */
export const SHORT_BAG = 'with a short bag';

const MAX_QUOTED = 40;

/** An error at a line. If the cause quotes text that could not be decoded, that is the likely fault. */
export function faultAt(line: number, cause: string): InputError {
  const remedy = cause.includes(UNDECODED) ? ' Save the file as UTF-8.' : '';
  return new InputError(`Line ${line}: ${cause}.${remedy}`);
}

export const quoted = (text: string): string =>
  JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);

/** A word list's name as `#lexicon` has it: one word. */
export const lexiconName = (name: string): string => name.match(/[\p{L}\p{M}\p{N}.-]+/gu)?.join('_') ?? '';
