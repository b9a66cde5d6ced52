import { createRequire } from 'node:module';
import { linesStartingWith } from './sorted-file.js';

// Both files are model-written and sorted, and are searched on disk.
const { resolve } = createRequire(import.meta.url);
const GLOSSES = resolve('#assets/en/glosses.txt');
const FALSE_STEMS = resolve('#assets/en/false-stems.txt');

export interface Gloss {
  partOfSpeech: string;
  /** A meaning, or `=RUN` for a form of RUN. */
  text: string;
}

/** Our own glosses of a lower-case word, the most usual first, from lines such as `AFT adverb towards the stern`. */
export const glossesOf = (word: string): Gloss[] =>
  linesStartingWith(GLOSSES, `${word.toUpperCase()} `).map((line) => {
    const [, partOfSpeech = '', ...text] = line.split(' ');
    return { partOfSpeech, text: text.join(' ') };
  });

/** Whether the rules would explain a lower-case word wrongly, as they would RETREE by "to tree again". */
export const hasFalseStem = (word: string): boolean =>
  linesStartingWith(FALSE_STEMS, word.toUpperCase())[0] === word.toUpperCase();
