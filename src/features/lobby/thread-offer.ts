// The button that offers a thread where a channel is busy carries the options of the game that was asked for.

import { createHash } from 'node:crypto';
import { z } from 'zod';
import { BOARD_STYLES, LENGTHS, LEVELS, RULE_SETS } from '../../core/rules/choices.js';
import { LANGUAGES } from '../../core/tilesets/tile-set.js';
import { type NewGameOptions, TIMER_OPTIONS } from './new-game.js';

// Three ids fit a button beside the other options only in this shorter form.
const packId = (id: string): string =>
  Buffer.from(BigInt(id).toString(16).padStart(16, '0'), 'hex').toString('base64url');
const unpackId = (text: string): string => Buffer.from(text, 'base64url').readBigUInt64BE().toString();

/** A list's name may be longer than the id has room for, so a digest stands for it. */
const packList = (name: string): string =>
  createHash('sha256').update(name.trim().normalize().toLowerCase()).digest('base64url').slice(0, 6);

/** The options in the id of an offer's button. Their order is part of the id, so new ones go last. */
const packed = z.object({
  guests: z
    .string()
    .default('')
    .transform((ids) => ids.split(',').filter(Boolean).map(unpackId)),
  players: z.coerce.number().optional(),
  board: z.enum(BOARD_STYLES).optional(),
  computer: z.enum(LEVELS).optional(),
  hints: z.stringbool().optional(),
  timer: z.enum(TIMER_OPTIONS).optional(),
  minutes: z.coerce.number().optional(),
  rules: z.enum(RULE_SETS).optional(),
  length: z.enum(LENGTHS).optional(),
  language: z.enum(LANGUAGES).optional(),
  list: z.string().optional(),
});
const FIELDS = packed.keyof().options;

export function packOptions(options: NewGameOptions): string[] {
  const short = {
    ...options,
    guests: options.guests?.map(packId),
    list: options.list && packList(options.list),
  };
  return FIELDS.map((field) => String(short[field] ?? ''));
}

/** Gives nothing if the list that was asked for is no longer among `listNames`. */
export function unpackOptions(args: string[], listNames: string[] = []): NewGameOptions | undefined {
  const options = packed.parse(
    Object.fromEntries(FIELDS.map((field, index) => [field, args[index] || undefined])),
  );
  const list = listNames.find((name) => packList(name) === options.list);
  return options.list && !list ? undefined : { ...options, list };
}
