import { InputError } from '../input-error.js';
import { UNDECODED } from '../text-file.js';
import { type PackedWords, packWords } from './packed-words.js';
import { parseEntry } from './word-entry.js';
import { type Layout, layoutOf } from './word-layout.js';
import type { SpellingRules } from './word-sources.js';

/** Why a line that is not blank may add no word. */
const REASONS = {
  heading: 'in a title or preamble',
  other: 'with no plain word',
  phrase: 'with a phrase',
  name: 'with a name or acronym',
  unplayable: 'too short, too long or with a letter that has no tile',
  repeat: 'repeating a word',
};
type Reason = keyof typeof REASONS;

/** How many lines were skipped for each reason, and the number of the first. */
export type Skipped = Partial<Record<Reason, { count: number; firstLine?: number }>>;

export interface ListContents {
  words: PackedWords;
  skipped: Skipped;
}

/** More lines than this share with digits for letters are no accident. */
const MAX_SHARE_WITH_DIGITS = 0.005;

/**
 * Reads one word a line, or a table's column of words. A file that is in doubt is an `InputError` with the line and
 * the remedy. Only the text is held whole, since a list may have millions of words.
 */
export function parseWordFile(text: string, rules: SpellingRules): ListContents {
  const layout = layoutOf(text);
  const isName = nameTestFor(layout, rules);
  const skipped: Skipped = {};
  let taken = 0;

  function* listedWords(): Generator<string> {
    let number = 0;
    const skip = (reason: Reason): unknown => (skipped[reason] ??= { count: 0, firstLine: number }).count++;
    for (const line of layout.lines()) {
      number++;
      if (line === '') continue;
      const entry = parseEntry(withoutBrackets(line, rules));
      const word = entry && rules.toWord(entry.spelling);
      if (number <= layout.headingLength) skip('heading');
      else if (!entry) skip('other');
      else if (layout.isPhrase(entry)) skip('phrase');
      else if (isName(entry.spelling)) skip('name');
      else if (!word) {
        if (entry.spelling.includes(UNDECODED)) checkEncoding(number, rules);
        skip('unplayable');
      } else {
        taken++;
        yield word;
      }
    }
  }

  const words = packWords(rules.tileSet, listedWords());
  if (skipped.other) checkNoDigitsForTiles(layout, rules, taken);
  if (taken > words.size) skipped.repeat = { count: taken - words.size };
  if (words.size > 0) return { words, skipped };
  const cause =
    text.trim() === '' ? 'It is empty.' : 'It has no line that starts with a word of 2 to 15 letters.';
  throw new InputError(`${cause} It needs one word a line, in UTF-8.`);
}

/** For the list's owner: how many words were taken, how many lines were not, and why. */
export function describeContents({ words, skipped }: ListContents): string {
  const counts = Object.entries(skipped);
  const total = counts.reduce((sum, [, { count }]) => sum + count, 0);
  const reasons = counts.map(
    ([reason, { count, firstLine }]) =>
      `${count} ${REASONS[reason as Reason]}${firstLine ? ` (first at line ${firstLine})` : ''}`,
  );
  return `Words taken: ${words.size}. Lines skipped: ${total}${total ? `, of which ${reasons.join('; ')}` : ''}.`;
}

/** A spelling list is mostly in lower case, and its capitals mark names and acronyms. Other lists mark nothing. */
function nameTestFor(
  { lines, headingLength }: Layout,
  { capitalisesNouns }: SpellingRules,
): (spelling: string) => boolean {
  const unmarked = capitalisesNouns ? /^.\P{Lu}*$/u : /^\P{Lu}*$/u;
  const seen = { unmarked: 0, marked: 0 };
  let number = 0;
  // A sample would not do, since names often sort first.
  for (const line of lines()) {
    const entry = ++number > headingLength && parseEntry(line);
    if (entry) seen[unmarked.test(entry.spelling) ? 'unmarked' : 'marked']++;
  }
  return seen.unmarked > seen.marked ? (spelling) => !unmarked.test(spelling) : () => false;
}

/** Some lists write a tile of several letters as records do: `PE[RR]O`. */
const withoutBrackets = (line: string, { tileSet }: SpellingRules): string =>
  line.replace(/\[([^\]]{2,3})\]/g, (bracketed, letters: string) =>
    Object.values(tileSet.spellings).includes(letters.toUpperCase()) ? letters : bracketed,
  );

/** Refuses a word in another encoding, unless the language would skip an accented word anyway. */
function checkEncoding(lineNumber: number, { toWord }: SpellingRules): void {
  if (toWord('café'))
    throw new InputError(
      `Line ${lineNumber} is not in UTF-8, so its word cannot be read. Save the file as UTF-8.`,
    );
}

/** Refuses a list that writes its tiles of several letters as digits (`PE3O`), whose words would be lost. */
function checkNoDigitsForTiles(
  { lines, headingLength }: Layout,
  { tileSet }: SpellingRules,
  taken: number,
): void {
  const tiles = Object.values(tileSet.spellings);
  if (tiles.length === 0) return;
  let number = 0;
  let count = 0;
  let first = '';
  for (const line of lines()) {
    if (++number <= headingLength) continue;
    const [entry] = /^(?=\d?\p{L})\p{L}*\d[\p{L}\d]*(?=$|[\s,;=])/u.exec(line) ?? [];
    if (entry && count++ === 0) first = `Line ${number} has a digit in a word (${entry}).`;
  }
  if (count > taken * MAX_SHARE_WITH_DIGITS)
    throw new InputError(
      `${first} If digits stand for ${tiles.join(', ')}, spell those out; if not, remove such lines.`,
    );
}
