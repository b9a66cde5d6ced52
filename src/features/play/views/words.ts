import { scoreWord, type Scoring, type Word } from '../../../core/rules/scoring.js';
import { BLANK, isBlank, valueOf } from '../../../core/rules/tiles.js';
import { spellTiles, type TileSet } from '../../../core/tilesets/tile-set.js';
import { escape, lines } from '../../../platform/discord/markdown.js';
import { sentences } from '../../../platform/locales/markup.js';
import type { Gloss } from '../glosses.js';
import type { Messages } from '../messages/index.js';

/** A definition as a dictionary sets it: `QATS (from QAT, noun): …`. */
export function describeGloss(
  { words }: Messages,
  { word, headword, partOfSpeech, text, modelWritten }: Gloss,
): string {
  const notes = [headword !== word && words.inflectionOf(headword), partOfSpeech].filter(Boolean).join(', ');
  return sentences(`${word}${notes && ` (${notes})`}: ${escape(text)}`, modelWritten && words.modelWritten);
}

/** The sum behind a score, tile by tile, a line a word. */
export function scoreBreakdown(text: Messages, tileSet: TileSet, { words, bingo }: Scoring): string {
  return lines(...words.map((word) => sumFor(tileSet, word)), bingo && text.words.bingo);
}

function sumFor(tileSet: TileSet, word: Word): string {
  if (!word.letters) return '';
  const terms = Array.from(word.letters, (letter, index) => {
    const multiplier = word.letterMultipliers[index] ?? 1;
    const name = isBlank(letter) && letter !== BLANK ? `[${letter.toUpperCase()}]` : letter;
    return `${spellTiles(tileSet, name)} ${valueOf(tileSet, letter)}${multiplier > 1 ? `×${multiplier}` : ''}`;
  }).join(' + ');
  return `${word.wordMultiplier > 1 ? `(${terms}) × ${word.wordMultiplier}` : terms} = ${scoreWord(tileSet, word)}`;
}
