import { stemsBefore } from './inflections.js';
import type { PartOfSpeech } from './wordnet.js';

/** One way in which a word could be made from a stem, and what it would then mean. */
export interface Derivation {
  stem: string;
  stemPart: PartOfSpeech;
  partOfSpeech: PartOfSpeech;
  text: string;
}

type Rule = readonly [
  stemsOf: (word: string) => string[],
  stemPart: PartOfSpeech,
  partOfSpeech: PartOfSpeech,
  explain: (stem: string, word: string) => string,
];

/** Shorter stems turn up inside words by chance. */
const MIN_STEM_LENGTH = 3;

const after =
  (prefix: string) =>
  (word: string): string[] =>
    word.startsWith(prefix) ? [word.slice(prefix.length)] : [];

/** For a suffix that starts with a consonant, which turns Y into I. */
const before =
  (suffix: string) =>
  (word: string): string[] =>
    word.endsWith(suffix) ? [word.slice(0, -suffix.length).replace(/i$/, 'y')] : [];

const unParticiple = (word: string): string[] => after('un')(word).flatMap((rest) => stemsBefore('ed', rest));

/** A participle belongs to the verb: OVERMATCHING is not "too matching". */
const overAdjective = (word: string): string[] => (/(ed|ing)$/.test(word) ? [] : after('over')(word));

const thirdPerson = (verb: string): string =>
  /([sxz]|[cs]h|[dg]o)$/.test(verb) ? `${verb}es` : `${verb.replace(/([^aeiou])y$/, '$1ie')}s`;

// Model-written. Suffixes come first: a RELOADER is one that reloads, not a loader again.
const RULES: readonly Rule[] = [
  [before('ness'), 'adjective', 'noun', (stem) => `the quality of being ${stem}`],
  [before('ly'), 'adjective', 'adverb', (stem) => `in a way that is ${stem}`],
  [before('less'), 'noun', 'adjective', (stem) => `having no ${stem}`],
  [(word) => stemsBefore('able', word), 'verb', 'adjective', (stem) => `that one can ${stem}`],
  [(word) => stemsBefore('er', word), 'verb', 'noun', (stem) => `one that ${thirdPerson(stem)}`],
  [(word) => stemsBefore('ing', word), 'verb', 'noun', (_, word) => `an act or a result of ${word}`],
  [after('un'), 'adjective', 'adjective', (stem) => `not ${stem}`],
  [unParticiple, 'verb', 'adjective', (_, word) => `not ${word.slice('un'.length)}`],
  [after('non'), 'adjective', 'adjective', (stem) => `not ${stem}`],
  [after('re'), 'verb', 'verb', (stem) => `to ${stem} again`],
  [after('pre'), 'verb', 'verb', (stem) => `to ${stem} beforehand`],
  [after('mis'), 'verb', 'verb', (stem) => `to ${stem} wrongly`],
  [after('out'), 'verb', 'verb', (stem) => `to ${stem} more or better than another, or to ${stem} out`],
  [after('over'), 'verb', 'verb', (stem) => `to ${stem} too much, or to ${stem} over`],
  [overAdjective, 'adjective', 'adjective', (stem) => `too ${stem}`],
];

/** How a lower-case word could be derived, the likeliest first. Most stems will not be words. */
export const derivationsOf = (word: string): Derivation[] =>
  RULES.flatMap(([stemsOf, stemPart, partOfSpeech, explain]) =>
    stemsOf(word)
      .filter(({ length }) => length >= MIN_STEM_LENGTH)
      .map((stem) => ({ stem, stemPart, partOfSpeech, text: explain(stem, word) })),
  );
