import type { PartOfSpeech } from './wordnet.js';

export const INFLECTED_PARTS = ['noun', 'verb', 'adjective'] as const satisfies PartOfSpeech[];
export type InflectedPart = (typeof INFLECTED_PARTS)[number];

type Rule = readonly [ending: RegExp, replacement: string];

const S_RULES: readonly Rule[] = [
  [/([^s])s$/, '$1'],
  [/([sxzo]|[cs]h)es$/, '$1'],
  [/ies$/, 'y'],
];

/** The silent E comes first, as RATED is from RATE and not from RAT. */
const vowelSuffixRules = (suffix: string): Rule[] => [
  [new RegExp(`${suffix}$`), 'e'],
  [new RegExp(`${suffix}$`), ''],
  [new RegExp(`([^aeiou])\\1${suffix}$`), '$1'],
  [new RegExp(`i${suffix}$`), 'y'],
];

const RULES: Readonly<Record<InflectedPart, readonly Rule[]>> = {
  noun: [...S_RULES, [/men$/, 'man']],
  verb: [...S_RULES, ...vowelSuffixRules('(?:ed|ing)')],
  adjective: vowelSuffixRules('(?:er|est)'),
};

/** What a lower-case word could be an inflection of, the likeliest first. Some will not be words. */
export async function baseFormsOf(word: string, part: InflectedPart): Promise<string[]> {
  const { default: irregular } = (await import(`wink-lexicon/src/wn-${part}-exceptions.js`)) as {
    default: Record<string, string>;
  };
  const regular = RULES[part].flatMap(([ending, base]) =>
    ending.test(word) ? word.replace(ending, base) : [],
  );
  return [irregular[word] ?? [], regular].flat().filter((base) => /^[a-z]{2,}$/.test(base));
}
