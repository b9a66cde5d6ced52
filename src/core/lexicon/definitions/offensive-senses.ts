import { RATED_OFFENSIVE } from '../english/offensive.js';
import type { Meaning } from './wordnet.js';

const anyOf = (patterns: string): RegExp =>
  new RegExp(`\\b(${patterns.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`, 'i');

// Model-written. Each matches the start of a word; an underscore is a space.
const LABELS = anyOf(`
  slurs?\\b derogat disparaging pejorative obscen vulgar_(slang|term|usage) \\(vulgar vulgarism
  (offensive|insulting|contemptuous|coarse|abusive|uncomplimentary)(ly)?\\)?_(\\w+_)?(term|name|word|slang|epithet)
  (sometimes|often|usually|considered|now|used)_offensive offensive\\) terms?_of_(abuse|contempt|disparagement) racial_epithet
`);
const SEXUAL = anyOf(`
  sexual(?!\\w*_(orient|reproduc)) sex_appeal
  (have|has|having|oral|anal|for)_sex\\b sex_(act|organ|partner) intercourse coit(us|al) copulat fornicat masturbat orgasm ejaculat semen
  genital penis phall(us|ic) testicle scrot vagina vulva clitor anus\\b erotic porn sodom fellat cunniling incest rap(e|es|ed|ing|ist)\\b
  prostitut brothel promiscuous pa?edophil pederas
  lust\\b lewd libid foreplay erection_of_the erect_pen buttocks milk-secreting
`);
const DEMEANING = anyOf(`
  negro retarded mentally_(deficient|subnormal) subnormal_intelligence (effeminate|homosexual)_m[ae]n
  black_(person|man|woman|child) (black|mixed|negro)_(ancestry|blood) mongol(oid|ism) papis[tm] popish popery
  spastics?$ goy(im)?\\b octoroon squaw\\b
`);
const COARSE = anyOf('shit piss arse\\b fart\\b turd\\b whor(e|ish) bitch bastard\\b bugger slut dick\\b');

/** Errs towards yes, since the only cost is a definition that stays private. */
export const isOffensiveText = (text: string): boolean =>
  [SEXUAL, DEMEANING, COARSE].some((pattern) => pattern.test(text)) ||
  text
    .toUpperCase()
    .split(/[^A-Z]+/)
    .some((word) => RATED_OFFENSIVE.has(word));

export const isOffensiveMeaning = ({ gloss, hasOffensiveUsage }: Meaning): boolean =>
  hasOffensiveUsage || LABELS.test(gloss) || isOffensiveText(gloss);
