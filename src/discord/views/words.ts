import type { Gloss } from '../../games/glosses.js';
import { sentences } from '../../languages/describe.js';
import type { Messages } from '../../languages/messages.js';
import { scoreWord } from '../../rules/scoring.js';
import type { Scoring, Word } from '../../rules/scoring.js';
import { BLANK, isBlank, valueOf } from '../../rules/tiles.js';
import { escape, lines } from './markdown.js';

/** A definition as a dictionary sets it: `QATS (from QAT, noun): …`. */
export function describeGloss(
  { words }: Messages,
  { word, headword, partOfSpeech, text, modelWritten }: Gloss,
): string {
  const notes = [headword !== word && words.inflectionOf(headword), partOfSpeech].filter(Boolean).join(', ');
  return sentences(`${word}${notes && ` (${notes})`}: ${escape(text)}`, modelWritten && words.modelWritten);
}

/** The sum behind a score, tile by tile, a line a word. */
export function working(text: Messages, { words, bingo }: Scoring): string {
  return lines(...words.map(sumFor), bingo && text.words.bingo);
}

function sumFor(word: Word): string {
  if (!word.letters) return '';
  const terms = Array.from(word.letters, (letter, index) => {
    const multiplier = word.letterMultipliers[index] ?? 1;
    const name = isBlank(letter) && letter !== BLANK ? `[${letter.toUpperCase()}]` : letter;
    return `${name} ${valueOf(letter)}${multiplier > 1 ? `×${multiplier}` : ''}`;
  }).join(' + ');
  return `${word.wordMultiplier > 1 ? `(${terms}) × ${word.wordMultiplier}` : terms} = ${scoreWord(word)}`;
}
