import { isOffensive } from '../english/offensive.js';
import { derivationsOf } from './derivations.js';
import { type Gloss, glossesOf, hasFalseStem } from './glosses.js';
import { baseFormsOf, INFLECTED_PARTS, type InflectedPart } from './inflections.js';
import { isOffensiveMeaning, isOffensiveText } from './offensive-senses.js';
import { meaningOf, type Sense, sensesOf } from './wordnet.js';

export interface Definition {
  /** In upper case: the word itself, or the base form that it inflects. */
  headword: string;
  partOfSpeech: string;
  text: string;
  modelWritten: boolean;
  /** Never to be posted in public. */
  offensive: boolean;
}

interface Inflection {
  part: InflectedPart;
  bases: string[];
}

const MAX_TEXT_LENGTH = 140;

/** These take a plural as nouns do: IFS and BUTS, UGHS. */
const QUOTED_PARTS = ['conjunction', 'interjection'];

/**
 * The most usual sense of an upper-case word, passing over offensive ones if it has another. It comes from our own
 * gloss, or else from WordNet, or else from the word's stem.
 */
export function define(word: string): Definition | undefined {
  if (!/^[A-Z]{2,15}$/.test(word)) return undefined;
  const lemma = word.toLowerCase();
  const [gloss] = glossesOf(lemma);
  if (gloss?.text.startsWith('=')) return defineAs(gloss.text.slice(1).toLowerCase(), gloss.partOfSpeech);
  if (gloss) return modelWritten(lemma, gloss);
  if (hasFalseStem(lemma)) return firstClean(rankedSenses(lemma, []));

  const inflections = INFLECTED_PARTS.map((part) => ({ part, bases: baseFormsOf(lemma, part) }));
  const found = firstClean(rankedSenses(lemma, inflections));
  const bases = inflections.flatMap(({ part, bases }) => bases.map((base) => ({ base, part })));
  if (found) {
    // Our gloss is the usual sense, whatever WordNet's counts say: BATS is from the noun.
    const headword = found.headword.toLowerCase();
    const parts = [
      found.partOfSpeech,
      ...bases.filter(({ base }) => base === headword).map(({ part }) => part),
    ];
    return firstOf(parts, (part) => glossedAs(headword, part)) ?? found;
  }
  return (
    firstOf(bases, ({ base, part }) => glossedAs(base, part)) ??
    derived(lemma) ??
    firstOf(bases, ({ base, part }) => (hasFalseStem(base) ? undefined : derived(base, part)))
  );
}

const defineAs = (lemma: string, part: string): Definition | undefined =>
  glossedAs(lemma, part) ??
  firstClean(rankedSenses(lemma, []).filter(({ partOfSpeech }) => partOfSpeech === part));

/** Our gloss of a base form. A gloss of another form, such as "KENT: knew", takes no endings. */
function glossedAs(lemma: string, part: string): Definition | undefined {
  const gloss = glossesOf(lemma).find(
    ({ partOfSpeech, text }) =>
      (partOfSpeech === part || (part === 'noun' && QUOTED_PARTS.includes(partOfSpeech))) &&
      (part === 'verb' ? text.startsWith('to ') : !text.startsWith('=')),
  );
  return gloss && modelWritten(lemma, gloss);
}

/** An explanation by a stem that is defined, and is not offensive. */
function derived(lemma: string, part?: InflectedPart): Definition | undefined {
  const found = derivationsOf(lemma).find(
    ({ stem, stemPart, partOfSpeech }) =>
      (!part || partOfSpeech === part) && defineAs(stem, stemPart)?.offensive === false,
  );
  return found && modelWritten(lemma, found);
}

function modelWritten(lemma: string, { partOfSpeech, text }: Gloss): Definition {
  const headword = lemma.toUpperCase();
  return {
    headword,
    partOfSpeech,
    text,
    modelWritten: true,
    offensive: isOffensive(headword) || isOffensiveText(text),
  };
}

function firstOf<Item>(
  items: Item[],
  attempt: (item: Item) => Definition | undefined,
): Definition | undefined {
  return items.map(attempt).find((definition) => definition !== undefined);
}

function rankedSenses(lemma: string, inflections: Inflection[]): Sense[] {
  const exact = sensesOf(lemma);
  const inflected = inflections
    // A word in its own right is seldom meant as a comparative: LIVER is not "more live".
    .filter(({ part }) => part !== 'adjective' || exact.length === 0)
    .flatMap(sensesOfLikeliestBase);
  return [...exact, ...inflected].sort((a, b) => b.uses - a.uses || a.rank - b.rank);
}

function sensesOfLikeliestBase({ part, bases }: Inflection): Sense[] {
  for (const base of bases) {
    const senses = sensesOf(base).filter(({ partOfSpeech }) => partOfSpeech === part);
    if (senses.length > 0) return senses;
  }
  return [];
}

function firstClean(senses: Sense[]): Definition | undefined {
  let firstOffensive: Definition | undefined;
  for (const sense of senses) {
    const meaning = meaningOf(sense);
    // Names and abbreviations have capitals, and are not playable words.
    if (!meaning.synonyms.includes(sense.lemma)) continue;
    const isClean = !isOffensiveMeaning(meaning);
    const definition = {
      headword: sense.lemma.toUpperCase(),
      partOfSpeech: sense.partOfSpeech,
      text: shorten(meaning.gloss),
      modelWritten: false,
      offensive: !isClean || isOffensiveText(sense.lemma),
    };
    if (isClean) return definition;
    firstOffensive ??= definition;
  }
  return firstOffensive;
}

/** Drops whole clauses if that is enough, or else words. */
function shorten(gloss: string): string {
  if (gloss.length <= MAX_TEXT_LENGTH) return gloss;
  const start = gloss.slice(0, MAX_TEXT_LENGTH);
  const clauses = /^(.+);(?![^(]*\))/.exec(start)?.[1];
  return clauses ?? `${start.replace(/\W*\s\S*$/, '')}…`;
}
