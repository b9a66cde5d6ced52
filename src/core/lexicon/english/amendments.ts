// Model-written changes to an-array-of-english-words (MIT), which comes from the Letterpress list (CC0).
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** Abbreviations and fragments that no word game allows. */
export const DROPPED_WORDS: readonly string[] = ['AO', 'SJ', 'UA', 'UK'];

/** Words that players expect, most of them newer than the list. */
export const ADDED_WORDS: readonly string[] = readFileSync(
  createRequire(import.meta.url).resolve('#assets/en/added-words.txt'),
  'utf8',
)
  .trim()
  .split('\n');
