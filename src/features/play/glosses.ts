import { define, type Definition } from '../../core/lexicon/definitions/define.js';
import { isOffensive } from '../../core/lexicon/english/offensive.js';
import type { WordList } from '../../core/lexicon/word-list.js';
import { type Play, usesChallengeRules } from '../../core/rules/game.js';
import type { View } from '../../core/rules/view.js';

/** A word with its definition. */
export type Gloss = Definition & { word: string };

/** The dictionary is English, and would give PAIN or RED the wrong meaning in another language. */
export const hasDefinitions = ({ lexicon }: WordList): boolean => lexicon.tileSet.language === 'en';

export function glossOf(word: string): Gloss | undefined {
  const definition = define(word);
  return definition && { ...definition, word };
}

/** What the first uncommon word of a play means, if everyone may be told. */
export function publicGloss(game: View, play: Play, words: WordList): Gloss | undefined {
  // Under challenge rules a definition would tell that the word is valid.
  if (!hasDefinitions(words) || usesChallengeRules(game)) return undefined;
  const uncommon = play.words.map((word) => word.toUpperCase()).filter((word) => !words.isCommon(word));
  return uncommon.map(inoffensiveGloss).find(Boolean);
}

/** What each valid word that these plays made means. */
export function glossesOf(plays: Play[], words: WordList): Gloss[] {
  if (!hasDefinitions(words)) return [];
  const made = new Set(plays.flatMap((play) => play.words.map((word) => word.toUpperCase())));
  const glosses = [...made].filter((word) => words.has(word)).map(inoffensiveGloss);
  return glosses.filter((gloss) => gloss !== undefined);
}

function inoffensiveGloss(word: string): Gloss | undefined {
  if (isOffensive(word)) return undefined;
  const gloss = glossOf(word);
  return !gloss || gloss.offensive || isOffensive(gloss.headword) ? undefined : gloss;
}
