/** A line of a word file that starts with letters, taken apart. */
export interface Entry {
  /** The letters, as written. */
  spelling: string;
  /** What parts them from the rest of the line; empty if nothing follows. */
  separator: string;
  line: string;
}

export const COMMENT = /^(#|;\s|\/\/)/;
const ROW_NUMBER = /^"?\d+"?[.),;\t]\s*/;
// Letters, with Catalan's `l·l` however it is typed. They may be quoted or have a lexicon's marks (`#`, `%`, the `·` of
// an inner hook). Then what comes after them.
const ENTRY =
  /^["“'·]?\s*((?:[lL][·•.-](?=[lL])|[\p{L}\p{M}\uFFFD])+)[#+*$%!^&~·]{0,3}(?:\s*["”']\B)?(?:\s*($|[\t,;:|=(#]|\s[-–—/]|\/\/)|[\s/])/u;
const LETTERS = /^\p{L}+$/u;
const WORD_AND_NUMBERS = /^\S+(\s+\d[\d.,%]*)+$/;

export type LetterCase = 'upper' | 'lower' | 'mixed';

export function parseEntry(line: string): Entry | undefined {
  if (LETTERS.test(line)) return { spelling: line, separator: '', line };
  const [, spelling, separator = ' '] = ENTRY.exec(line.replace(ROW_NUMBER, '')) ?? [];
  return spelling === undefined ? undefined : { spelling, separator, line };
}

/** Whether an entry could as well be a phrase (`ad hoc`, `End of list`) as a word and its definition. */
export const mayBePhrase = ({ spelling, separator, line }: Entry): boolean =>
  separator === ' ' &&
  (caseOf(spelling) !== 'upper' || caseOf(line) === 'upper') &&
  !WORD_AND_NUMBERS.test(line);

/** A list in capitals may keep ß, whose capital is rare. */
export const caseOf = (text: string): LetterCase =>
  !/\p{Lu}/u.test(text) ? 'lower' : /(?!ß)\p{Ll}/u.test(text) ? 'mixed' : 'upper';

export const isAscending = (words: string[]): boolean =>
  words.every((word, index) => (words[index - 1] ?? '') <= word);

/** Whether at least half of some items pass a test. */
export const mostly = <T>(items: readonly T[], test: (item: T, index: number) => boolean): boolean =>
  items.filter(test).length >= items.length / 2;
