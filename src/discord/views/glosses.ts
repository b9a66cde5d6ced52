import { escape } from './text.js';
import { define } from '../../languages/en/definitions.js';
import type { Definition } from '../../languages/en/definitions.js';
import { isOffensive } from '../../languages/en/offensive.js';
import type { WordList } from '../../lexicon/word-list.js';

export function describeDefinition(
  word: string,
  { headword, partOfSpeech, text, modelWritten }: Definition,
): string {
  const notes = [headword !== word && `from ${headword}`, partOfSpeech].filter(Boolean).join(', ');
  return `${word}${notes && ` (${notes})`}: ${escape(text)}${modelWritten ? ' (model-written)' : ''}`;
}

/** What an uncommon word means, in small print, if that is fit for a channel. */
export async function publicGloss(word: string, words: WordList): Promise<string | undefined> {
  if (words.isCommon(word) || isOffensive(word)) return undefined;
  const definition = await define(word);
  if (!definition || definition.offensive || isOffensive(definition.headword)) return undefined;
  return `-# ${describeDefinition(word, definition)}`;
}
