import { define } from '../languages/en/definitions/define.js';
import type { Definition } from '../languages/en/definitions/define.js';
import { isOffensive } from '../languages/en/offensive.js';
import type { WordList } from '../lexicon/word-list.js';
import { isTournament } from '../rules/game.js';
import type { Play } from '../rules/game.js';
import type { View } from '../rules/view.js';

/** A word with its definition. */
export type Gloss = Definition & { word: string };

export async function glossOf(word: string): Promise<Gloss | undefined> {
  const definition = await define(word);
  return definition && { ...definition, word };
}

/** What an uncommon word that was played means, if everyone may be told. */
export async function publicGloss(game: View, play: Play, words: WordList): Promise<Gloss | undefined> {
  const word = play.words[0]?.toUpperCase() ?? '';
  // Under tournament rules a definition would tell that the word is valid.
  if (isTournament(game) || words.isCommon(word) || isOffensive(word)) return undefined;
  const gloss = await glossOf(word);
  return !gloss || gloss.offensive || isOffensive(gloss.headword) ? undefined : gloss;
}
