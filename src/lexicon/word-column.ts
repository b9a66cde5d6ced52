const DELIMITER = /[,;\t]/;
const QUOTED_CELL = /(?<=^|[,;\t])"([^"]*(?:""[^"]*)*)"(?=$|[,;\t])/gm;
const WORD_HEADING = /^[\s"]*words?[\s"]*$/i;
const MAX_HEADER_LINE = 5;

/**
 * If `text` is a spreadsheet's export with a column headed "word", gives that column, with the lines down to
 * the header turned into comments. Any other text comes back as it is.
 */
export function wordColumnOf(text: string): string {
  const header = text.split('\n', MAX_HEADER_LINE).find(isHeader);
  const delimiter = header?.match(DELIMITER)?.[0];
  if (!header || !delimiter) return text;

  const column = header.split(delimiter).findIndex((cell) => WORD_HEADING.test(cell));
  const end = text.indexOf(header) + header.length;
  const rows = text
    .slice(end)
    .replace(QUOTED_CELL, (_, cell: string) => cell.replace(/[,;\t\n]/g, ' '))
    .split('\n');
  const cells = rows.map((row) => row.split(delimiter)[column] ?? row.replace(/^(?=.)/, '#'));
  return text.slice(0, end).replace(/^(?=.)/gm, '#') + cells.join('\n');
}

/** Headings are short and are no numbers, unlike the cells in `word,a unit of language` and `word,8`. */
function isHeader(line: string): boolean {
  const headings = line.split(DELIMITER).filter((cell) => cell.trim() !== '');
  return (
    headings.length > 1 &&
    headings.some((cell) => WORD_HEADING.test(cell)) &&
    headings.every((cell) => cell.trim().split(' ').length <= 3 && !/^[\s\d."]+$/.test(cell))
  );
}
