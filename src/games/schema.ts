import { z } from 'zod';
import { BOARD_STYLES, LEVELS, RULE_SETS, STAND_INS, TIMER_KINDS, VIAS } from '../rules/game.js';
import { UnreadableValue } from '../store/store.js';
import type { Namespace } from '../store/store.js';
import type { Table } from './table.js';

/** Raise this, and migrate in `parseTable`, when a stored table would no longer open as it is. */
const VERSION = 1;

const count = z.int().nonnegative();
const tiles = z.string().regex(/^[A-Z?]{0,7}$/);
const players = z.array(
  z.union([
    z.object({ id: z.string(), name: z.string() }),
    z.object({ level: z.enum(LEVELS), name: z.string() }),
  ]),
);
const settings = z.object({
  seats: count.optional(),
  board: z.enum(BOARD_STYLES),
  hints: z.boolean().optional(),
  timer: z.object({ kind: z.enum(TIMER_KINDS), minutes: count }).optional(),
  rules: z.enum(RULE_SETS).optional(),
});

const timed = z.object({ at: z.number() });
const move = timed.extend({ seat: count, via: z.enum(VIAS).optional() });
const event = z.discriminatedUnion('type', [
  timed.extend({ type: z.literal('start') }),
  move.extend({
    type: z.literal('play'),
    placement: z.object({ square: count, direction: z.enum(['across', 'down']), letters: z.string() }),
    words: z.array(z.string()),
    score: z.int(),
    out: z.boolean().optional(),
  }),
  move.extend({ type: z.literal('exchange'), count }),
  move.extend({ type: z.literal('pass') }),
  move.extend({ type: z.literal('resign') }),
  move.extend({ type: z.literal('away'), standIn: z.enum(STAND_INS) }),
  move.extend({ type: z.literal('back') }),
  move.extend({ type: z.literal('challenge'), upheld: z.boolean(), bonus: count }),
  move.extend({ type: z.literal('accept') }),
  move.extend({ type: z.literal('warning') }),
  timed.extend({ type: z.literal('pause'), duration: z.number() }),
  timed.extend({
    type: z.literal('end'),
    reason: z.enum(['out', 'stalemate', 'resignation', 'abandoned']),
    racks: z.array(tiles),
    adjustments: z.array(z.int()),
    overtime: z.array(z.int()).optional(),
    winners: z.array(count),
  }),
]);

const game = z.object({
  id: z.string(),
  settings,
  players,
  racks: z.array(tiles),
  hinted: z.boolean().optional(),
  log: z.array(z.object({ event, cause: z.string(), rack: tiles.optional(), exchanged: tiles.optional() })),
});

const lobby = z.object({
  id: z.string(),
  settings,
  players,
  invited: z.array(z.string()),
  changes: count,
  changedAt: z.number(),
});

const base = z.object({
  channel: z.object({ guildId: z.string().nullable(), channelId: z.string() }),
  posted: z
    .object({
      stageId: z.string(),
      from: count.optional(),
      progress: count,
      messageId: z.string(),
      line: z.string(),
      isPlain: z.boolean().optional(),
    })
    .optional(),
  offersTaken: z.array(z.string()).optional(),
});

const gameTable = base.extend({
  game,
  votes: z.array(z.string()),
  rackOrders: z.record(z.string(), tiles).optional(),
  nudgedAt: z.number().optional(),
});

const table: z.ZodType<Table> = z.union([gameTable, base.extend({ lobby })]);
const withCurrentNames = z
  .looseObject({})
  .transform(({ place, shown, ...rest }): unknown => ({ ...rest, channel: place, posted: shown }));
const stored = z.object({
  version: z.literal(VERSION),
  revision: count.default(0),
  table: withCurrentNames.pipe(table),
});

export type StoredTable = z.infer<typeof stored>;

export const makeStored = (
  { channel, posted, ...rest }: Table,
  revision: number,
): { version: number; revision: number; table: object } => ({
  version: VERSION,
  revision,
  table: { ...rest, place: channel, shown: posted },
});

export const parseTable = (key: string, value: unknown): StoredTable => parseStored(stored, key, value);

export function parseStored<T>(format: z.ZodType<T>, key: string, value: unknown): T {
  const parsed = format.safeParse(value);
  if (!parsed.success)
    throw new UnreadableValue(`The value at ${key} cannot be read: ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

/** Notes can all be made again, so a damaged one counts as absent and is no reason not to start. */
export async function readNote<T>(
  notes: Namespace,
  key: string,
  format: z.ZodType<T>,
): Promise<T | undefined> {
  try {
    return format.safeParse(await notes.get(key)).data;
  } catch (error) {
    if (error instanceof UnreadableValue) return undefined;
    throw error;
  }
}
