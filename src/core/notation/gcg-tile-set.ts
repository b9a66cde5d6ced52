// Which tiles a GCG record was played with.
import { InputError } from '../input-error.js';
import { TILE_SETS } from '../tilesets/index.js';
import type { Language, TileSet } from '../tilesets/tile-set.js';
import { faultAt, type Gcg, quoted } from './gcg.js';
import { DISTRIBUTIONS, tileSetNamed, tileSetOfLexicon } from './recorded-tiles.js';
import { rescore } from './rescore.js';

/** A set fits if at most this share of the plays is scored wrongly in it: people make slips too. */
const MAX_WRONG_SHARE = 0.25;
/** How many more scores another set must get right than English. A single slip may fit one by chance. */
const MIN_LEAD = 2;

/** The language of the set that a record names, or else of its word list. */
export function declaredLanguage(lines: string[]): Language | undefined {
  const indexOf = (pragma: RegExp): number => lines.findIndex((line) => pragma.test(line));
  const valueAt = (index: number): string => lines[index]?.replace(/^\S+\s+/, '') ?? '';
  const index = indexOf(/^#tile-distribution\s/i);
  if (index < 0) return tileSetOfLexicon(valueAt(indexOf(/^#lexicon\s/i)))?.language;
  const tileSet = tileSetNamed(valueAt(index));
  if (tileSet) return tileSet.language;
  throw faultAt(
    index + 1,
    `#tile-distribution is ${quoted(valueAt(index))}, and only these can be scored: ${DISTRIBUTIONS}`,
  );
}

/** English, unless the scores clearly fit another set. `readIn` reads the record in a language, or throws. */
export function inferredLanguage(readIn: (language: Language) => Gcg): Language {
  const inEnglish = fitOf(TILE_SETS.en, readIn).wrong;
  if (inEnglish < MIN_LEAD) return 'en';
  const fits = Object.values(TILE_SETS)
    .map((tileSet) => fitOf(tileSet, readIn))
    .filter(({ wrong, plays }) => wrong <= plays * MAX_WRONG_SHARE && wrong + MIN_LEAD <= inEnglish);
  const fewest = Math.min(...fits.map(({ wrong }) => wrong));
  const best = fits.filter(({ wrong }) => wrong === fewest).map(({ tileSet }) => tileSet);
  if (best.length < 2) return best[0]?.language ?? 'en';
  const names = best.map(({ distribution, language }) => `${distribution} (${language})`).join(' or ');
  throw new InputError(`The record names no tile set, and could be in ${names}. Give its language.`);
}

interface Fit {
  tileSet: TileSet;
  plays: number;
  /** How many scores are wrong in this set. Infinite if the record cannot be read in it. */
  wrong: number;
}

function fitOf(tileSet: TileSet, readIn: (language: Language) => Gcg): Fit {
  try {
    const { plays, mismatches } = rescore(readIn(tileSet.language));
    return { tileSet, plays, wrong: mismatches.filter(({ field }) => field === 'score').length };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { tileSet, plays: 0, wrong: Infinity };
  }
}
