import { glossOf } from './glosses.js';
import { INFLECTED_PARTS, baseFormsOf, type InflectedPart } from './inflections.js';
import { isOffensiveMeaning, isOffensiveText } from './offensive-senses.js';
import { meaningOf, sensesOf, type Sense } from './wordnet.js';

export interface Definition {
  /** In upper case: the word itself, or the base form that it inflects. */
  headword: string;
  partOfSpeech?: string;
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

/** The most usual sense of an upper-case word, passing over offensive ones if it has another. */
export async function define(word: string): Promise<Definition | undefined> {
  if (!/^[A-Z]{2,15}$/.test(word)) return undefined;
  const lemma = word.toLowerCase();
  const own = ownDefinition(lemma);
  if (own) return own;

  const inflections = await Promise.all(
    INFLECTED_PARTS.map(async (part) => ({ part, bases: await baseFormsOf(lemma, part) })),
  );
  const found = firstClean(rankedSenses(lemma, inflections));
  if (found) return ownInflected(found.headword.toLowerCase(), found.partOfSpeech) ?? found;
  return inflections.flatMap(({ part, bases }) => bases.flatMap((base) => ownInflected(base, part) ?? []))[0];
}

function ownDefinition(lemma: string): Definition | undefined {
  const headword = lemma.toUpperCase();
  const gloss = glossOf(headword);
  return gloss && { headword, ...gloss, modelWritten: true, offensive: false };
}

/** Any word can take a plural, as in IFS and BUTS; other endings need the right part of speech. */
function ownInflected(base: string, part: string | undefined): Definition | undefined {
  const own = ownDefinition(base);
  return part === 'noun' || part === own?.partOfSpeech ? own : undefined;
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
