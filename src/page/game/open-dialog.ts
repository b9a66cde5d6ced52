import type { Candidate } from '../../core/engine/candidate.js';
import type { Nudge } from '../../features/waiting/waiting-service.js';

export type OpenDialog =
  | { type: 'menu' | 'help' | 'moves' | 'unseen' | 'typed-move' | 'pass' | 'challenge' | 'resign' }
  /** `tiles` start out picked. */
  | { type: 'exchange'; tiles?: string }
  | { type: 'idle'; nudge: Nudge }
  | { type: 'hints'; candidates: Candidate[] };
