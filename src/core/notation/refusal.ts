import type { Orientation } from '../rules/orientation.js';
import type { Refusal as RuleRefusal } from '../rules/refusal.js';
import type { Language } from '../tilesets/tile-set.js';

/** Why typed text cannot be read as a move, a word or some tiles, or else why the rules refuse it. */
export type Refusal =
  | RuleRefusal
  | ({ refused: 'no-word' } & Orientation)
  | ({ refused: 'bad-square'; text: string } & Orientation)
  | { refused: 'only-a-notice' }
  | { refused: 'two-squares' }
  | { refused: 'two-directions' }
  | ({ refused: 'several-words'; words: string[] } & Orientation)
  | { refused: 'unnamed-blank' }
  | { refused: 'bad-letters'; text: string }
  | { refused: 'ambiguous-dot' }
  | { refused: 'other-language'; letters: string[]; languages: Language[] }
  | { refused: 'not-one-word'; text: string }
  | { refused: 'all-or-letters' }
  | { refused: 'too-long'; limit: number }
  | { refused: 'bad-bonus'; text: string }
  | { refused: 'short-bingo' }
  | { refused: 'fits-nowhere'; word: string; nearest?: Refusal }
  | { refused: 'no-longer-fits' };
