// What a tournament is made of, as stored. A player is their index in `players`, and rounds count from 1.
import { z } from 'zod';
import { game } from '../../core/rules/schema.js';

export const FORMATS = ['swiss', 'round-robin', 'league'] as const;

const count = z.int().nonnegative();
const human = z.object({ id: z.string(), name: z.string() });
const scores = z.tuple([z.int(), z.int()]);

const entrant = human.extend({
  rating: count,
  withdrawn: z.boolean().optional(),
  banned: z.boolean().optional(),
});

/** Seats are indexes into a pairing's `players`. A game with scores and no `winner` is a draw. */
const result = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['played', 'resigned', 'entered']), scores, winner: count.optional() }),
  z.object({ type: z.literal('forfeit'), losers: z.array(count) }),
  z.object({ type: z.literal('bye') }),
  /** Neither player wins or loses. */
  z.object({ type: z.literal('void') }),
]);

const pairing = z.object({
  /** The first moves first. A bye has only one. */
  players: z.array(count),
  result: result.optional(),
  /** Its game's thread. `open` is one in which the game is still to start. */
  thread: z.object({ id: z.string(), state: z.enum(['open', 'playing', 'over']) }).optional(),
  /** How many times its thread was lost, and the game had to start again. */
  restarts: count.optional(),
  bestWord: z.object({ seat: count, word: z.string(), score: z.int() }).optional(),
});

const atBoard = { round: count, board: count };

/** Something that the channel is still to be told. */
const notice = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['pairings', 'standings', 'no-threads']), round: count }),
  z.object({ type: z.literal('podium') }),
  z.object({ type: z.enum(['joined', 'left']), player: count }),
  z.object({ type: z.enum(['abandoned', 'restarted', 'voided']), ...atBoard }),
  z.object({ type: z.literal('result'), ...atBoard, by: human, result, previous: result.optional() }),
]);

export const tournament = z.object({
  id: z.string(),
  channel: z.object({ guildId: z.string(), channelId: z.string() }),
  /** Discord's type for a public thread in that channel. */
  threadType: z.int(),
  name: z.string(),
  format: z.enum(FORMATS),
  /** Settled at the start, if the organiser left it open. */
  plannedRounds: count.optional(),
  settings: game.shape.settings,
  players: z.array(entrant),
  /** Those paired so far. A player with no pairing in one has missed it. */
  rounds: z.array(z.array(pairing)),
  /** When the break before the next round began. */
  breakFrom: z.number().optional(),
  isOver: z.boolean().optional(),
  changedAt: z.number(),
  /** The message with the Enter button, and a hash of what it shows. */
  card: z.object({ messageId: z.string(), hash: z.string() }).optional(),
  notices: z.array(notice),
  noticesPosted: count,
  /** The last round for which the channel was told that threads cannot be made. */
  blockedRound: count.optional(),
});

export type Format = (typeof FORMATS)[number];
export type Entrant = z.infer<typeof entrant>;
export type GameResult = z.infer<typeof result>;
export type Pairing = z.infer<typeof pairing>;
export type Notice = z.infer<typeof notice>;
export type Tournament = z.infer<typeof tournament>;
/** All that standings and pairing go by. */
export type Field = Pick<Tournament, 'players' | 'rounds'>;
