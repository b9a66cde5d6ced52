import { ADDED_WORD_GLOSSES, FUNCTION_WORD_GLOSSES } from './longer-glosses.js';
import { TWO_LETTER_GLOSSES } from './two-letter-glosses.js';

interface Gloss {
  partOfSpeech: string;
  text: string;
}

const LINES = TWO_LETTER_GLOSSES + FUNCTION_WORD_GLOSSES + ADDED_WORD_GLOSSES;
const GLOSSES = new Map(
  Array.from(LINES.matchAll(/^(\w+) (\w+) (.+)$/gm), ([, word, partOfSpeech = '', text = '']) => [
    word,
    { partOfSpeech, text },
  ]),
);

/** Our own model-written gloss of an upper-case word. */
export const glossOf = (word: string): Gloss | undefined => GLOSSES.get(word);
