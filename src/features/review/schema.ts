import { z } from 'zod';
import { placement, tiles } from '../../core/rules/schema.js';

const action = z.discriminatedUnion('type', [
  z.object({ type: z.literal('play'), placement }),
  z.object({ type: z.literal('exchange'), tiles }),
  z.object({ type: z.enum(['pass', 'challenge', 'resign']) }),
]);

const move = z.object({
  action,
  score: z.int(),
  kept: tiles,
  equity: z.number(),
  value: z.number(),
  win: z.number().optional(),
});

const comparison = z.object({
  method: z.enum(['static', 'simulation', 'endgame']),
  exact: z.boolean(),
  made: move,
  preferred: move.optional(),
  errors: z.object({ win: z.number(), value: z.number() }),
});

/** A deep review as it is kept. It names nobody: the players come from its game. */
export const keptReview = z.object({
  wordList: z.string(),
  /** The id of the lexicon that it was made with. Without one, the list's name stands for it. */
  lexicon: z.string().optional(),
  comparisons: z.array(comparison.nullable()),
});
