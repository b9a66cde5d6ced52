// How a feature serves the web board.

import { z } from 'zod';
import { DIRECTIONS, SIZE } from '../../core/rules/board.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { RACK_SIZE } from '../../core/rules/tiles.js';
import type { Caller, ChannelRef } from '../caller.js';
import type { Publisher } from '../discord/publisher.js';
import type { Locale } from '../locales/locale.js';
import type { RefusalWithRack } from '../locales/refusals.js';
import type { Grant } from './grant.js';

/** What a call needs to speak in its channel, as the reply to a button can. */
export interface WebContext {
  publisher: Publisher;
  publicLocale: () => Promise<Locale>;
}

/** Something that the page may ask for. A change reaches it through its screen, so most calls give only a refusal. */
export interface WebCall<Args = never, Value = unknown> {
  args: z.ZodType<unknown>;
  run: (caller: Caller, args: Args, context: WebContext) => Promise<Value>;
}

export const webCall = <Shape extends z.ZodRawShape, Value>(
  shape: Shape,
  run: (caller: Caller, args: z.infer<z.ZodObject<Shape>>, context: WebContext) => Promise<Value>,
): WebCall<z.infer<z.ZodObject<Shape>>, Value> => ({ args: z.object(shape), run });

export const refusalOf = <T>(result: Promise<T>): Promise<RefusalWithRack | undefined> =>
  result.then((value) => (isRefusal(value) ? value : undefined));

/** What a link opens. */
export interface Screen {
  /** Passes on all that the user may see, at once and after each change. Returns a way to stop. */
  watch(grant: Grant, show: (view: Promise<object>) => void): () => void;
  /** Whether the user plays in what it shows. Anyone else needs a new link after a day. */
  isPlayer?(grant: Grant): Promise<boolean>;
  /** The locale of what everyone in the channel sees. */
  publicLocale?(channel: ChannelRef): Promise<Locale>;
}

/** The forms of what the page sends. */
export const WEB_ARGS = {
  id: z.string().max(64),
  tiles: z
    .string()
    .regex(/^[\p{Lu}?]+$/u)
    .max(RACK_SIZE),
  placement: z.object({
    square: z
      .int()
      .min(0)
      .lt(SIZE * SIZE),
    direction: z.enum(DIRECTIONS),
    // Under challenge rules, nothing later checks what a blank stands for.
    letters: z
      .string()
      .regex(/^[\p{L}.]+$/u)
      .max(SIZE),
  }),
};

export const screenFor = (
  features: { screens?: Record<string, Screen> }[],
  name: string,
): Screen | undefined => features.find(({ screens = {} }) => Object.hasOwn(screens, name))?.screens?.[name];
