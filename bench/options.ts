import { InvalidArgumentError } from 'commander';

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It takes a whole number from 1.');
  return Number(text);
}

/** The language and word list of the games that the benchmarks make. */
export const WORD_SETTINGS = { language: 'en', wordList: 'built-in' } as const;
