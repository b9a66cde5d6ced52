import { z } from 'zod';
import { DEFAULT_MINUTES } from '../rules/deadlines.js';
import { BOARD_STYLES, isTournament, LEVELS, RULE_SETS, TIMER_KINDS } from '../rules/game.js';
import type { Human } from '../rules/game.js';
import { computerAt } from '../rules/lobby.js';
import type { LobbySpec } from '../rules/lobby.js';
import type { Refusal } from '../rules/refusal.js';

export const TIMERS = ['off', ...TIMER_KINDS] as const;

// Three ids fit a button beside the other options only in this shorter form.
const packId = (id: string): string =>
  Buffer.from(BigInt(id).toString(16).padStart(16, '0'), 'hex').toString('base64url');
const unpackId = (text: string): string => Buffer.from(text, 'base64url').readBigUInt64BE().toString();

// The order is that of a button's id, so new fields go last.
const packed = z.object({
  guests: z
    .string()
    .default('')
    .transform((ids) => ids.split(',').filter(Boolean).map(unpackId)),
  players: z.coerce.number().optional(),
  board: z.enum(BOARD_STYLES).optional(),
  computer: z.enum(LEVELS).optional(),
  hints: z.stringbool().optional(),
  timer: z.enum(TIMERS).optional(),
  minutes: z.coerce.number().optional(),
  rules: z.enum(RULE_SETS).optional(),
});
const FIELDS = packed.keyof().options;

/** The options of `/newgame`. */
export type NewGameOptions = z.infer<typeof packed>;

export function planFor(host: Human, wishes: NewGameOptions, inServer: boolean): LobbySpec | Refusal {
  const {
    guests,
    computer,
    board = 'image',
    hints,
    minutes,
    rules,
    timer: kind = minutes ? 'turn' : 'off',
  } = wishes;
  if (kind === 'off' && minutes) return { refused: 'minutes-without-timer' };
  const timer = kind === 'off' ? undefined : { kind, minutes: minutes ?? DEFAULT_MINUTES };
  const settings = { board, hints, timer, rules };
  const tournament = isTournament({ settings });
  if (tournament && hints) return { refused: 'tournament-hints' };

  const players = computer ? [host, computerAt(computer)] : [host];
  const isComplete = !inServer || (computer !== undefined && guests.length === 0);
  const seats = wishes.players ?? (tournament ? 2 : isComplete ? players.length : undefined);
  if (!inServer && (guests.length > 0 || (seats !== 1 && !computer))) return { refused: 'alone-here' };
  return { settings: { ...settings, seats }, players, invited: guests };
}

export function packWishes(wishes: NewGameOptions): string[] {
  return FIELDS.map((field) =>
    String((field === 'guests' ? wishes.guests.map(packId) : wishes[field]) ?? ''),
  );
}

export function unpackWishes(args: string[]): NewGameOptions {
  return packed.parse(Object.fromEntries(FIELDS.map((field, index) => [field, args[index] || undefined])));
}
