import { basename } from 'node:path';
import { readWords } from './read-words.js';

export interface WordList {
  name: string;
  size: number;
  skippedLines: number;
  /** `word` is in upper case. */
  has(word: string): boolean;
}

/** The list in `file`, or else the built-in one. */
export async function loadWordList(file?: string): Promise<WordList> {
  const { words, skippedLines } = await readWords(file);
  return {
    name: file === undefined ? 'Tripleword English (unofficial)' : basename(file),
    size: words.size,
    skippedLines,
    has: (word) => words.has(word),
  };
}
