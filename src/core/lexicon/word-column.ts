import { CsvError, type Options, parse } from 'csv-parse/sync';
import { InputError } from '../input-error.js';

const DELIMITER = /[,;\t]/;
const WORD_HEADING = /^(words?|lemma|headword)$/i;
const NUMBER = /^[\d.]+$/;
const MAX_HEADER_LINE = 5;
const SAMPLE_ROWS = 100;
const SAMPLE_LENGTH = 1000;

const LENIENT: Options = { relax_quotes: true, relax_column_count: true, record_delimiter: '\n' };

/**
 * The cells under the heading "word", if the `text` that starts with `firstLines` is a table that has one. Each is at the index of its row's last
 * line, so that a message can name the line. Any other row that holds something becomes a comment.
 */
export function wordColumnOf(firstLines: string[], text: string): string[] | undefined {
  const header = firstLines.slice(0, MAX_HEADER_LINE).findIndex(isHeader);
  const headerLine = firstLines[header];
  if (headerLine === undefined) return undefined;

  const lines = text.split('\n');
  const column = cellsOf(headerLine).findIndex((cell) => WORD_HEADING.test(cell));
  const cells = lines.map((line, index): string => (index <= header && line.trim() ? '#' : ''));
  let linesRead = header + 1;
  try {
    parse(lines.slice(header + 1).join('\n'), {
      ...LENIENT,
      delimiter: delimiterOf(headerLine),
      on_record(row, info) {
        linesRead = header + 1 + info.lines;
        cells[linesRead - 1] = row[column] || (row.join('').trim() ? '#' : '');
        return null;
      },
    });
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    throw new InputError(`Line ${linesRead + 1} opens a quote that is never closed. Close it, or remove it.`);
  }
  return cells;
}

/**
 * Refuses a table with no header whose words seem not to come first, as when hooks or definitions do. The sign is
 * a later column of different words: one in every row after prose, more than the first has if it alone is in
 * capitals, or else twice as many.
 */
export function checkFirstColumn(lines: string[]): void {
  const sample = lines.filter((line) => line.trim()).slice(0, SAMPLE_ROWS);
  const rows = sample.map(cellsOf).filter((row) => row.length > 1);
  if (rows.length * 2 <= sample.length) return;

  const widest = Math.max(...rows.map((row) => row.length));
  const columns = Array.from({ length: widest }, (_, column) => rows.map((row) => row[column] ?? ''));
  const first = columns.findIndex((cells) => cells.some((cell) => /^\P{L}?\p{L}/u.test(cell)));
  const taken = new Set(columns[first]?.filter((cell) => /\p{L}{2}/u.test(cell)));
  const isProse = [...taken].every((cell) => /^\p{L}+ \p{L}/u.test(cell));
  const rival = columns.findIndex((cells, column) => {
    const words = new Set(cells.filter((cell) => /^\p{L}{2,}$/u.test(cell)));
    if (column <= first || words.size < 3) return false;
    if (isProse) return words.size === rows.length;
    return inCapitals(words) && !inCapitals(taken) ? words.size > taken.size : words.size >= 2 * taken.size;
  });
  if (rival === -1) return;
  throw new InputError(
    `Line ${lines.findIndex((line) => DELIMITER.test(line)) + 1} starts a table whose words may be in column ` +
      `${first + 1} or column ${rival + 1}. Add a first row that heads the right column "word".`,
  );
}

/** Whether a line heads a table. Headings are short and no numbers, unlike `word,a unit of speech` and `word,8`. */
function isHeader(line: string): boolean {
  const cells = cellsOf(line);
  const headings = cells.filter((cell) => cell !== '');
  return (
    // A lone heading matters only past the first column, which is read anyway.
    (headings.length > 1 || cells[0] === '') &&
    headings.some((cell) => WORD_HEADING.test(cell)) &&
    headings.every((cell) => cell.split(' ').length <= 3 && !NUMBER.test(cell))
  );
}

/** The first cells of one line; none if it leaves a quote open. */
function cellsOf(line: string): string[] {
  const options = { ...LENIENT, delimiter: delimiterOf(line), skip_records_with_error: true };
  const [cells = []] = parse(line.slice(0, SAMPLE_LENGTH), options);
  return cells.map((cell) => cell.trim());
}

const delimiterOf = (line: string): string => DELIMITER.exec(line)?.[0] ?? ',';

const inCapitals = (words: Set<string>): boolean => [...words].every((word) => word === word.toUpperCase());
