import { alphabetOf, BLANK } from '../tilesets/tile-set.js';
import { child, endsWord, holds, lowestLetter, ROOT, VOCABULARIES } from './graph.js';
import type { Lexicon, Vocabulary } from './graph.js';

/** The letters that make another word when put in front of one, and behind it. */
export interface Hooks {
  front: string;
  back: string;
}

/** Every word that some of the tiles spell, longest first and then in the alphabet's order. */
export function wordsIn({ tileSet, graph }: Lexicon, tiles: string, vocabulary: Vocabulary): string[] {
  const alphabet = alphabetOf(tileSet);
  // By letter, with the blanks at 0.
  const held = Array.from(BLANK + alphabet, (tile) => tiles.split(tile).length - 1);
  const words: string[] = [];

  // The graph spells each word backwards from its last letter. A real tile is used before a blank, so each comes once.
  function grow(state: number, ending: string): void {
    if (endsWord(graph, state, VOCABULARIES[vocabulary])) words.push(ending);
    for (let letters = graph[state]!; letters !== 0; letters &= letters - 1) {
      const letter = lowestLetter(letters);
      const tile = held[letter] ? letter : 0;
      if (!held[tile]) continue;
      held[tile]--;
      grow(child(graph, state, letter), alphabet.charAt(letter - 1) + ending);
      held[tile]++;
    }
  }
  grow(ROOT, '');

  function inOrder(a: string, b: string): number {
    let index = 0;
    while (index < a.length && a[index] === b[index]) index++;
    return alphabet.indexOf(a.charAt(index)) - alphabet.indexOf(b.charAt(index));
  }
  return words.sort((a, b) => b.length - a.length || inOrder(a, b));
}

export function hooksOf(lexicon: Lexicon, word: string, vocabulary: Vocabulary): Hooks {
  const letters = Array.from(alphabetOf(lexicon.tileSet));
  return {
    front: letters.filter((letter) => holds(lexicon, letter + word, vocabulary)).join(''),
    back: letters.filter((letter) => holds(lexicon, word + letter, vocabulary)).join(''),
  };
}
