import { createRequire } from 'node:module';
import type { PartOfSpeech } from './wordnet.js';

export const INFLECTED_PARTS = ['noun', 'verb', 'adjective'] as const satisfies PartOfSpeech[];
export type InflectedPart = (typeof INFLECTED_PARTS)[number];

const require = createRequire(import.meta.url);

type Rule = readonly [ending: RegExp, replacement: string];

const S_RULES: readonly Rule[] = [
  [/([^s])s$/, '$1'],
  [/([sxzo]|[cs]h)es$/, '$1'],
  [/ies$/, 'y'],
];

/**
 * The silent E comes first, as RATED is from RATE. A stem has a vowel, so BING is not from BE, and a short one
 * doubles its last letter, so TARED is not from TAR.
 */
const vowelSuffixRules = (suffix: string): Rule[] => [
  [new RegExp(`([aeiouy].*)${suffix}$`), '$1e'],
  [new RegExp(`^(?![^aeiouy]*[aeiou][^aeiouwxy]${suffix}$)(.*[aeiouy].*)${suffix}$`), '$1'],
  [new RegExp(`([^aeiou])\\1${suffix}$`), '$1'],
  [new RegExp(`i${suffix}$`), 'y'],
];

const RULES: Readonly<Record<InflectedPart, readonly Rule[]>> = {
  noun: [...S_RULES, [/men$/, 'man']],
  verb: [...S_RULES, ...vowelSuffixRules('(?:ed|ing)')],
  adjective: vowelSuffixRules('(?:er|est)'),
};

/** What a lower-case word could be an inflection of, the likeliest first. Some will not be words. */
export function baseFormsOf(word: string, part: InflectedPart): string[] {
  const irregular = require(`wink-lexicon/src/wn-${part}-exceptions.js`) as Record<string, string>;
  return [irregular[word] ?? [], apply(RULES[part], word)].flat().filter((base) => /^[a-z]{2,}$/.test(base));
}

/** What a lower-case word could be without a suffix that starts with a vowel, the likeliest first. */
export const stemsBefore = (suffix: string, word: string): string[] => apply(vowelSuffixRules(suffix), word);

const apply = (rules: readonly Rule[], word: string): string[] =>
  rules.flatMap(([ending, base]) => (ending.test(word) ? word.replace(ending, base) : []));
