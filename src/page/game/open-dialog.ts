import type { Candidate } from '../../core/engine/candidate.js';

export type OpenDialog =
  | { type: 'menu' | 'help' | 'moves' | 'unseen' | 'typed-move' | 'pass' | 'challenge' | 'resign' }
  /** `tiles` start out picked. */
  | { type: 'exchange'; tiles?: string }
  | { type: 'hints'; candidates: Candidate[] };
