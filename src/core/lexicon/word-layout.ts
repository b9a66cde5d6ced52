// Tells from the first lines of a word file how to read all of it, or refuses a shape that is in doubt.
import { InputError } from '../input-error.js';
import { checkFirstColumn, wordColumnOf } from './word-column.js';
import { caseOf, COMMENT, type Entry, isAscending, mayBePhrase, mostly, parseEntry } from './word-entry.js';
import { headingLength } from './word-heading.js';

export interface Layout {
  /** Each line, or its cell in the column of words, trimmed and without a leading count. */
  lines: () => Iterable<string>;
  /** How many lines come before the words. */
  headingLength: number;
  isPhrase: (entry: Entry) => boolean;
}

/** Enough to reach past a licence at the top of a file. */
const SAMPLE_LINES = 1000;
/** The word comes first, so the rest of a long line need not meet any pattern. */
const MAX_LINE_LENGTH = 200;
const COUNT = /^\d+(\.\d+)?\s+(?=\S)/;

export function layoutOf(text: string): Layout {
  const rawSample = text.split('\n', SAMPLE_LINES);
  const column = wordColumnOf(rawSample, text);
  if (column) return { lines: () => column.map(trim), headingLength: 0, isPhrase: mayBePhrase };

  const trimmed = rawSample.map(trim);
  checkNotHunspell(trimmed);
  // Where few lines have a count, `100 words` is no entry.
  const hasCounts = mostly(trimmed.filter(Boolean), (line) => COUNT.test(line));
  const clean = (line: string): string => (hasCounts ? trim(line).replace(COUNT, '') : trim(line));
  const heading = headingLength(rawSample.map(clean));
  const body = rawSample.map((line, index) => (index < heading || COMMENT.test(line) ? '' : line));
  checkOneWordALine(body.map(trim));
  checkFirstColumn(body);

  function* lines(): Generator<string> {
    for (let start = 0, end = 0; end !== -1; start = end + 1) {
      end = text.indexOf('\n', start);
      yield clean(text.slice(start, end === -1 ? undefined : end));
    }
  }
  return { lines, headingLength: heading, isPhrase: phraseTestFor(body.map(clean)) };
}

const trim = (line: string): string => line.trim().slice(0, MAX_LINE_LENGTH);

/** Refuses a spelling dictionary: stems with flags, perhaps after a count. It would play CAT and refuse CATS. */
function checkNotHunspell(lines: string[]): void {
  const stems = lines.filter((line) => line && !COMMENT.test(line));
  const isFlagged = (line: string): boolean => /^\p{L}+\/[^\s/]+(\s|$)/u.test(line);
  const flagged = stems.find(isFlagged);
  if (flagged === undefined || !(/^\d+$/.test(stems[0]!) || mostly(stems, isFlagged))) return;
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
    .map((line, index) => ({ index, words: line.toUpperCase().match(/[^\s,;"']+/g) ?? [] }))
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

/**
 * How to tell a phrase from a word and its definition, where only a space parts them. They are phrases if they are
 * few, or in a table (`ad hoc,adjective` beside `cat,noun`). Otherwise they must look like a dictionary's lines.
 */
function phraseTestFor(lines: string[]): Layout['isPhrase'] {
  const entries = lines.flatMap((line) => parseEntry(line) ?? []);
  const doubtful = entries.filter(mayBePhrase);
  const delimiter = entries.find(({ separator }) => /[,;\t]/.test(separator))?.separator;
  const isTable = delimiter !== undefined && entries.every(({ line }) => line.includes(delimiter));
  if (!doubtful[0] || isTable || doubtful.length < entries.length / 2) return mayBePhrase;

  const letterCase = caseOf(doubtful[0].spelling);
  const defined = doubtful.filter(({ spelling }) => caseOf(spelling) === letterCase);
  const headwords = defined.map(({ spelling }) => spelling.toUpperCase());
  const outOfOrder = headwords.filter((word, index) => word < (headwords[index - 1] ?? '')).length;
  const isDictionary =
    letterCase !== 'mixed' &&
    defined.length > Math.max(1, doubtful.length / 2) &&
    outOfOrder <= defined.length / 10 &&
    mostly(defined, ({ line }) => line.split(/\s+/).length > 2);
  if (isDictionary) return (entry) => mayBePhrase(entry) && caseOf(entry.spelling) !== letterCase;
  throw new InputError(
    `Line ${lines.indexOf(doubtful[0].line) + 1} may be a phrase, or a word and its definition. ` +
      'Put one word on each line, with a tab before any definition.',
  );
}
