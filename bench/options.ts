import { InvalidArgumentError, Option } from 'commander';
import { type Language, LANGUAGES } from '../src/core/tilesets/tile-set.js';

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It takes a whole number from 1.');
  return Number(text);
}

/** The language and word list of the games that the benchmarks make. */
export const WORD_SETTINGS = { language: 'en', wordList: 'built-in' } as const;

export interface WordOptions {
  language: Language;
  words?: string;
}

export const LANGUAGE_OPTION = new Option('--language <code>', 'the tiles and words')
  .choices(LANGUAGES)
  .default('en');
export const WORDS_OPTION = new Option('--words <file>', 'a word list to use in place of the built-in one');
