// Finds where the words of a file begin, below any preamble, title and column headings.
import { InputError } from '../input-error.js';
import { caseOf, COMMENT, type Entry, isAscending, mayBePhrase, mostly, parseEntry } from './word-entry.js';

const RULE = /^(-{3,}|={3,}|\*{3,}|_{3,})$/;
const WORDS_SECTION = /^\[words\]$/i;
const GAP = /^[\s,;=*_-]*$/;
const SENTENCE = /\p{L}.*\s.*\p{L}.*\s.*[\p{L}\d]/u;
const SETTING = /^\p{L}[\p{L} ]*(: |\s?=)/u;
const NUMBER_CELL = /(^|[,;\t])"?\d[\d.]*"?([,;\t]|$)/;
const TITLE_WORDS = /\b(words?|list|dictionary|lexicon)\b/i;
const MAX_TITLE_LINES = 5;
const SAMPLE_ENTRIES = 100;

interface PlacedEntry extends Entry {
  index: number;
  /** Whether a blank line or an underline follows. */
  setApart: boolean;
}

/** How many of a file's first `lines` come before its words. If that is in doubt, an `InputError` says where. */
export function headingLength(lines: string[]): number {
  const entries = lines.flatMap((line, index): PlacedEntry[] => {
    const entry = parseEntry(line);
    return entry ? [{ ...entry, index, setApart: GAP.test(lines[index + 1] ?? '') }] : [];
  });
  const from = (start: number): PlacedEntry[] => entries.filter(({ index }) => index >= start);
  const ruledOff = ruledOffLength(lines);
  const preamble = Math.max(ruledOff, proseLength(lines, from(ruledOff)));
  return Math.max(preamble, titlesLength(from(preamble)));
}

/** Down to a `[Words]`, or to a `---` that has mostly prose above it and mostly bare words below, as SCOWL writes. */
function ruledOffLength(lines: string[]): number {
  const isBare = (line: string): boolean => !/\s/.test(line);
  const withLetters = (some: string[]): string[] => some.filter((line) => /\p{L}/u.test(line));
  function endsPreamble(line: string, index: number): boolean {
    if (!RULE.test(line)) return WORDS_SECTION.test(line);
    const below = withLetters(lines.slice(index + 1));
    return below.length > 0 && mostly(below, isBare) && !mostly(withLetters(lines.slice(0, index)), isBare);
  }
  return lines.findLastIndex(endsPreamble) + 1;
}

/** Down to the last sentence or setting above the first two entries in a row that have the shape of the list's. */
function proseLength(lines: string[], entries: PlacedEntry[]): number {
  const shapeOf = ({ spelling, separator }: Entry): string => caseOf(spelling) + separator;
  const startsRun = (entry: PlacedEntry, at: number): boolean => {
    const next = entries[at + 1];
    return !!next && shapeOf(entry) === shapeOf(next) && !mayBePhrase(entry) && !mayBePhrase(next);
  };
  const last = entries.findLast(startsRun);
  if (!last) return 0;
  const first = entries.findIndex((entry, at) => entry.separator === last.separator && startsRun(entry, at));
  const cases = new Set(
    entries.slice(first).flatMap((entry) => (mayBePhrase(entry) ? [] : caseOf(entry.spelling))),
  );
  const isLikeWord = (entry: Entry | undefined): boolean =>
    !!entry && !mayBePhrase(entry) && cases.has(caseOf(entry.spelling));
  // Prose below a word is a phrase or a definition.
  if (isLikeWord(entries[0]) && !entries[0]!.setApart && !SETTING.test(entries[0]!.line)) return 0;

  const isProse = (line: string): boolean =>
    !COMMENT.test(line) && (SETTING.test(line) || (SENTENCE.test(line) && !isLikeWord(parseEntry(line))));
  const length = lines.slice(0, entries[first]!.index).findLastIndex(isProse) + 1;
  const doubtful = entries.find((entry) => entry.index < length && isLikeWord(entry));
  if (!doubtful) return length;
  throw new InputError(
    `Line ${doubtful.index + 1} may be a word or part of a preamble. ` +
      'Remove the preamble, or start each of its lines with #.',
  );
}

function titlesLength(entries: PlacedEntry[]): number {
  const isTitleAt = (at: number): boolean =>
    isTitle(entries[at]!, entries.slice(at + 1, at + 1 + SAMPLE_ENTRIES));
  let titles = 0;
  while (titles < Math.min(MAX_TITLE_LINES, entries.length) && isTitleAt(titles)) titles++;
  return (entries[titles - 1]?.index ?? -1) + 1;
}

/** Whether an entry is a title. `Club word list` reads just like CLUB and its definition, so it takes two signs. */
function isTitle(entry: PlacedEntry, below: readonly PlacedEntry[]): boolean {
  const isUnusual = (trait: (entry: PlacedEntry) => unknown): boolean =>
    !mostly(below, (other) => trait(other) === trait(entry));
  const standsApart = entry.setApart && isUnusual(({ setApart }) => setApart);
  const isPlainWord = entry.separator === '' && below.some(({ separator }) => separator === '');
  if (below.length === 0) return false;
  if (isPlainWord && !standsApart) return headsPlainWords(entry, below);

  const headsNumbers =
    /[,;\t]\s*"?\p{L}/u.test(entry.line) &&
    !NUMBER_CELL.test(entry.line) &&
    below.every(({ line }) => NUMBER_CELL.test(line));
  const signs = [
    standsApart,
    isUnusual(({ spelling }) => caseOf(spelling)),
    isUnusual(({ separator }) => separator),
    entry.separator === ' ' && below.every(({ separator }) => separator !== ' '),
    breaksOrder(entry, below),
    TITLE_WORDS.test(entry.line),
    /^words?$/i.test(entry.spelling),
  ];
  return headsNumbers || signs.filter(Boolean).length >= 2;
}

/** A bare word over bare words is a title only if it alone is out of order, and in another case too. */
const headsPlainWords = (entry: Entry, below: readonly Entry[]): boolean =>
  breaksOrder(entry, below) &&
  caseOf(entry.spelling) === 'mixed' &&
  below.every(({ spelling }) => caseOf(spelling) === 'upper');

const breaksOrder = (entry: Entry, below: readonly Entry[]): boolean =>
  below.length > 2 && isSorted(below) && !isSorted([entry, ...below]);

const isSorted = (entries: readonly Entry[]): boolean =>
  isAscending(entries.map(({ spelling }) => spelling.toUpperCase()));
