import { wordColumnOf } from './word-column.js';

export interface Words {
  /** Upper case, of 2 to 15 letters, each once. */
  words: Set<string>;
  /** Titles, comments and whatever else is neither blank nor a playable word. */
  skippedLines: number;
}

interface WordLine {
  word: string;
  /** What parts the word from its definition; empty if it has none. */
  separator: string;
  line: string;
  /** Whether a blank line or an underline follows. */
  setApart: boolean;
}

// A row number, the word (perhaps quoted, or with a lexicon's mark such as `#`), and what comes after it.
const ENTRY =
  /^(?:\d+[.),;\t]\s*)?["“']?\s*([a-z]{2,15})[#+*$]?(?:\s*["”']\B)?(?:\s*($|[\t,;:|=(/#]|\s[-–—])|\s)/i;
const GAP = /^[\s,;=*_-]*$/;
const TITLE_WORDS = /\b(words?|list|dictionary|lexicon)\b/i;
const MAX_TITLE_LINES = 5;
const SAMPLE_ENTRIES = 100;
const SAMPLE_LENGTH = 200;

/**
 * Whether the words run on along the lines, where all but the first would be taken for a definition. The signs
 * are an order that carries on from line to line, or a single line.
 */
export function hasRunsOfWords(text: string): boolean {
  const lines = text
    .split('\n', SAMPLE_ENTRIES)
    .map(
      (line) =>
        line
          .slice(0, SAMPLE_LENGTH)
          .toUpperCase()
          .match(/[^\s,;"'[\]]+/g) ?? [],
    )
    .filter((words) => words.length > 0);
  if (lines.length === 1) return lines.flat().length > 2;
  const runs = lines.filter(
    (words, index) =>
      words.length > 1 &&
      /^[A-Z]+$/.test(words.join('')) &&
      isAscending([...words, ...(lines[index + 1] ?? [])]),
  );
  return runs.length > lines.length / 2;
}

/** Reads one word a line, leaving out titles, comments and definitions. */
export function parseWordFile(text: string): Words {
  const lines = wordColumnOf(text).split('\n');
  const entries: WordLine[] = [];
  let filledLines = 0;
  lines.forEach((untrimmed, index) => {
    const line = untrimmed.trim();
    if (line === '') return;
    filledLines++;
    const [, word, separator = ' '] = ENTRY.exec(line) ?? [];
    if (word) entries.push({ word, separator, line, setApart: GAP.test(lines[index + 1] ?? '') });
  });

  const titles = entries
    .slice(0, MAX_TITLE_LINES)
    .findIndex((entry, index) => !isTitle(entry, entries.slice(index + 1, index + 1 + SAMPLE_ENTRIES)));
  const body = entries.slice(titles === -1 ? MAX_TITLE_LINES : titles);
  return {
    words: new Set(body.map(({ word }) => word.toUpperCase())),
    skippedLines: filledLines - body.length,
  };
}

/** `Club word list` reads just like CLUB and its definition, so it takes two signs to call a line a title. */
function isTitle(entry: WordLine, below: readonly WordLine[]): boolean {
  const isUnusual = (trait: (entry: WordLine) => unknown): boolean =>
    below.filter((other) => trait(other) === trait(entry)).length < below.length / 2;
  const standsApart = entry.setApart && isUnusual(({ setApart }) => setApart);
  if (below.length === 0 || (entry.separator === '' && !standsApart)) return false;

  const signs = [
    standsApart,
    isUnusual(({ word }) => caseOf(word)),
    isUnusual(({ separator }) => separator),
    entry.separator === ' ' && below.every(({ separator }) => separator !== ' '),
    below.length > 2 && isSorted(below) && !isSorted([entry, ...below]),
    TITLE_WORDS.test(entry.line),
    /^words?$/i.test(entry.word),
  ];
  return signs.filter(Boolean).length >= 2;
}

const caseOf = (word: string): string =>
  word === word.toUpperCase() ? 'upper' : word === word.toLowerCase() ? 'lower' : 'mixed';

const isSorted = (entries: readonly WordLine[]): boolean =>
  isAscending(entries.map(({ word }) => word.toUpperCase()));

const isAscending = (words: string[]): boolean =>
  words.every((word, index) => (words[index - 1] ?? '') <= word);
