// A refusal is a value that names its message. A feature declares one by giving it a message in English.
import type { NoWordList } from '../../core/lexicon/word-lists.js';
import type { Refusal as NotationRefusal } from '../../core/notation/refusal.js';
import type { Rack } from '../../core/rules/tiles.js';
import { sentences } from './markup.js';

type CoreRefusal = NotationRefusal | NoWordList;

export type CoreRefusalMessages = { [R in CoreRefusal as R['refused']]: string | ((refusal: R) => string) };

/** The refusal of whatever feature is using a channel. */
export type Occupied = { refused: `${string}-running` };

/** Any feature's refusal. One that answers a player carries their rack, ready for the next try. */
export type RefusalWithRack = { refused: string } & Partial<Rack>;

type Declared<Refusals> = {
  [Name in keyof Refusals]: { refused: Name } & (Refusals[Name] extends (details: infer Details) => string
    ? Details
    : unknown);
}[keyof Refusals];

/** The refusals that a catalogue can word, each with the details that its message takes. */
export type RefusalOf<Text extends { refusals: object }> = (
  CoreRefusal | Occupied | Declared<Omit<Text['refusals'], CoreRefusal['refused']>>
) &
  Partial<Rack>;

export function describeRefusal(
  text: { refusals: object },
  refusal: { refused: string; nearest?: { refused: string } },
): string {
  const { refused, nearest } = refusal;
  const message = (text.refusals as Record<string, string | ((details: unknown) => string)>)[refused]!;
  return sentences(
    typeof message === 'string' ? message : message(refusal),
    // A word that fits nowhere comes with the reason that it failed in its likeliest place.
    nearest && nearest.refused !== 'not-words' && describeRefusal(text, nearest),
  );
}
