/** A line of a word file that starts with letters, taken apart. */
export interface Entry {
  /** The letters, as written. */
  spelling: string;
  /** What parts them from the rest of the line; empty if nothing follows. */
  separator: string;
  line: string;
  /** Whether a blank line or an underline follows. */
  setApart: boolean;
}

const ROW_NUMBER = /^"?\d+"?[.),;\t]\s*/;
// Letters, perhaps quoted or with a lexicon's marks (`#`, `%`, the `·` of an inner hook), and what comes after them.
const ENTRY =
  /^["“'·]?\s*([\p{L}\p{M}\uFFFD]+)[#+*$%!^&~·]{0,3}(?:\s*["”']\B)?(?:\s*($|[\t,;:|=(#]|\s[-–—/]|\/\/)|[\s/])/u;
const GAP = /^[\s,;=*_-]*$/;
const NUMBER_CELL = /(^|[,;\t])"?\d[\d.]*"?([,;\t]|$)/;
const TITLE_WORDS = /\b(words?|list|dictionary|lexicon)\b/i;
const MAX_TITLE_LINES = 5;
const SAMPLE_ENTRIES = 100;

export function parseEntry(line: string, nextLine = ''): Entry | undefined {
  const [, spelling, separator = ' '] = ENTRY.exec(line.replace(ROW_NUMBER, '')) ?? [];
  return spelling === undefined ? undefined : { spelling, separator, line, setApart: GAP.test(nextLine) };
}

/** The entries below any title and column headings. */
export function withoutTitles<E extends Entry>(entries: E[]): E[] {
  const titles = entries
    .slice(0, MAX_TITLE_LINES)
    .findIndex((entry, index) => !isTitle(entry, entries.slice(index + 1, index + 1 + SAMPLE_ENTRIES)));
  return entries.slice(titles === -1 ? MAX_TITLE_LINES : titles);
}

/** Whether an entry could as well be a phrase (`ad hoc`, `End of list`) as a word and its definition. */
export const mayBePhrase = ({ spelling, separator, line }: Entry): boolean =>
  separator === ' ' && (caseOf(spelling) !== 'upper' || caseOf(line) === 'upper');

export const caseOf = (text: string): 'upper' | 'lower' | 'mixed' =>
  text === text.toUpperCase() ? 'upper' : text === text.toLowerCase() ? 'lower' : 'mixed';

export const isAscending = (words: string[]): boolean =>
  words.every((word, index) => (words[index - 1] ?? '') <= word);

/** Whether an entry is a title. `Club word list` reads just like CLUB and its definition, so it takes two signs. */
function isTitle(entry: Entry, below: readonly Entry[]): boolean {
  const isUnusual = (trait: (entry: Entry) => unknown): boolean =>
    below.filter((other) => trait(other) === trait(entry)).length < below.length / 2;
  const standsApart = entry.setApart && isUnusual(({ setApart }) => setApart);
  const isPlainWord = entry.separator === '' && below.some(({ separator }) => separator === '');
  if (below.length === 0 || (isPlainWord && !standsApart)) return false;

  const headsNumbers =
    /[,;\t]\s*"?\p{L}/u.test(entry.line) &&
    !NUMBER_CELL.test(entry.line) &&
    below.every(({ line }) => NUMBER_CELL.test(line));
  const signs = [
    standsApart,
    isUnusual(({ spelling }) => caseOf(spelling)),
    isUnusual(({ separator }) => separator),
    entry.separator === ' ' && below.every(({ separator }) => separator !== ' '),
    below.length > 2 && isSorted(below) && !isSorted([entry, ...below]),
    TITLE_WORDS.test(entry.line),
    /^words?$/i.test(entry.spelling),
  ];
  return headsNumbers || signs.filter(Boolean).length >= 2;
}

const isSorted = (entries: readonly Entry[]): boolean =>
  isAscending(entries.map(({ spelling }) => spelling.toUpperCase()));
