import { InputError } from '../input-error.js';
import { UNDECODED } from '../text-file.js';
import { checkFirstColumn, wordColumnOf } from './word-column.js';
import { caseOf, type Entry, isAscending, mayBePhrase, parseEntry, withoutTitles } from './word-entry.js';

export interface Words {
  /** As the language's `ToWord` spells them, each once. */
  words: Set<string>;
  /** Titles, comments and whatever else is neither blank nor a playable word. */
  skippedLines: number;
  /** Sentences on what the list's owner may not have meant. */
  warnings: string[];
}

/** A language's rule for its lists: the playable word that some letters spell, if any. */
export type ToWord = (spelling: string) => string | undefined;

const SAMPLE_LINES = 100;
/** The word comes first, so the rest of a long line need not meet any pattern. */
const MAX_LINE_LENGTH = 200;
const COUNT = /^\d+(\.\d+)?\s+(?=\S)/;
const RULE = /^-{3,}$/;

/** Reads one word a line or a table's column of words. A file of a doubtful shape is an `InputError`. */
export function parseWordFile(text: string, toWord: ToWord, capitalisesNouns = false): Words {
  const rawLines = text.split('\n');
  const column = wordColumnOf(rawLines);
  const lines = (column ?? rawLines).map((line) => line.trim().slice(0, MAX_LINE_LENGTH));
  if (!column) {
    checkNotHunspell(lines);
    checkOneWordALine(lines);
    checkFirstColumn(rawLines);
  }

  const listed = entriesOf(withoutCounts(withoutPreamble(lines)), toWord);
  const entries = column
    ? listed.filter((entry) => !mayBePhrase(entry))
    : withoutPhrases(withoutTitles(listed));
  const words = new Set(entries.map(({ word }) => word));
  const warnings = [...undecodedWarning(lines, toWord), ...(capitalisesNouns ? [] : namesWarning(entries))];
  if (words.size === 0) {
    const cause =
      text.trim() === '' ? 'It is empty.' : 'It has no line that starts with a word of 2 to 15 letters.';
    throw new InputError([cause, 'It needs one word a line.', ...warnings].join(' '));
  }
  return { words, skippedLines: lines.filter(Boolean).length - entries.length, warnings };
}

function entriesOf(lines: string[], toWord: ToWord): (Entry & { word: string })[] {
  const entries: (Entry & { word: string })[] = [];
  lines.forEach((line, index) => {
    const entry = parseEntry(line, lines[index + 1]);
    const word = entry && toWord(entry.spelling);
    if (word) entries.push(Object.assign(entry, { word }));
  });
  return entries;
}

/** Refuses a spelling dictionary: a count, then stems with flags. It would play CAT and refuse CATS. */
function checkNotHunspell(lines: string[]): void {
  const [count = '', ...stems] = lines.slice(0, SAMPLE_LINES).filter(Boolean);
  const flagged = stems.find((line) => /^\p{L}+\/[^\s/]+(\s|$)/u.test(line));
  if (flagged === undefined || !/^\d+$/.test(count)) return;
  throw new InputError(
    `Line ${lines.indexOf(flagged) + 1} is from a Hunspell dictionary, which holds only stems. ` +
      'Expand it first, with unmunch or hunspell-reader.',
  );
}

/**
 * Refuses words that run on along the lines, where all but the first would be taken for a definition. The signs
 * are an order that carries on from line to line, or a single line.
 */
function checkOneWordALine(lines: string[]): void {
  const rows = lines
    .slice(0, SAMPLE_LINES)
    .map((line, index) => ({ index, words: line.toUpperCase().match(/[^\s,;"'[\]]+/g) ?? [] }))
    .filter(({ words }) => words.length > 0);
  const runs = rows.filter(({ words }, row) =>
    rows.length === 1
      ? words.length > 2
      : words.length > 1 &&
        /^\p{L}+$/u.test(words.join('')) &&
        isAscending([...words, ...(rows[row + 1]?.words ?? [])]),
  );
  if (runs[0] && runs.length > rows.length / 2)
    throw new InputError(`Line ${runs[0].index + 1} has several words. Put one word on each line.`);
}

/** The lines below a `---` that has mostly prose above it and mostly bare words below, as SCOWL writes. */
function withoutPreamble(lines: string[]): string[] {
  const rule = lines.slice(0, SAMPLE_LINES).findLastIndex((line, index) => {
    if (!RULE.test(line)) return false;
    const isBare = (line: string): boolean => !/\s/.test(line);
    const above = lines.slice(0, index).filter((line) => /\p{L}/u.test(line));
    return !mostly(above, isBare) && mostly(lines.slice(index + 1), isBare);
  });
  return lines.slice(rule + 1);
}

/** The lines without the count before each word. Where few lines have one, `100 words` is no entry. */
const withoutCounts = (lines: string[]): string[] =>
  mostly(lines, (line) => COUNT.test(line)) ? lines.map((line) => line.replace(COUNT, '')) : lines;

/**
 * The entries that are no phrases. If most could be, the list gives each word a definition after a space, unless it
 * is a table: `ad hoc,adjective` beside `cat,noun`.
 */
function withoutPhrases<E extends Entry>(entries: E[]): E[] {
  const others = entries.filter((entry) => !mayBePhrase(entry));
  const delimiter = others.find(({ separator }) => /[,;\t]/.test(separator))?.separator;
  const isTable = delimiter !== undefined && entries.every(({ line }) => line.includes(delimiter));
  return isTable || others.length > entries.length / 2 ? others : entries;
}

/** Whether at least half of the first lines that hold anything pass a test. */
function mostly(lines: string[], test: (line: string) => boolean): boolean {
  const sample = lines.slice(0, SAMPLE_LINES).filter(Boolean);
  return sample.filter(test).length >= sample.length / 2;
}

/** A warning of words in another encoding. It is an error if the language keeps accented words, which would be lost. */
function undecodedWarning(lines: string[], toWord: ToWord): string[] {
  const index = lines.findIndex(
    (line) => line.includes(UNDECODED) && parseEntry(line)?.spelling.includes(UNDECODED),
  );
  if (index === -1) return [];
  const warning = `Line ${index + 1} is not in UTF-8, so its word cannot be read. Save the file as UTF-8.`;
  if (toWord('café')) throw new InputError(warning);
  return [warning];
}

/** A warning of capitals among words in lower case, which is how a spelling list marks names and acronyms. */
function namesWarning(entries: Entry[]): string[] {
  const names = entries.filter(({ spelling }) => caseOf(spelling) !== 'lower');
  if (!names[0] || names.length > entries.length / 2) return [];
  return [
    `Names and acronyms, such as ${names[0].spelling}, are being taken as words. ` +
      'To leave them out, remove the lines that have capitals.',
  ];
}
