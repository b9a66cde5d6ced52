import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { define } from '../../../src/core/lexicon/definitions/define.js';
import { readWords } from '../../../src/core/lexicon/read-words.js';
import { read } from '../../../src/core/lexicon/sources/en.js';

const { words } = await readWords('en');
const linesOf = (name: string) =>
  readFileSync(new URL(`../../../assets/en/${name}`, import.meta.url), 'utf8')
    .split('\n')
    .slice(0, -1);
const wordOf = (line: string) => line.split(' ')[0];
const glosses = linesOf('glosses.txt');

const WORD = /^[A-Z]{2,15}$/;
const PARTS = 'noun|verb|adjective|adverb|interjection|preposition|pronoun|conjunction|determiner|article';
// ASCII only, since the files are searched by byte.
const GLOSS = new RegExp(`^[A-Z]{2,15} (${PARTS}) (=[A-Z]+|[!-<>-~][ -~]{1,139})$`);

test.each([
  ['added-words.txt', WORD],
  ['false-stems.txt', WORD],
  ['glosses.txt', GLOSS],
])('%s is well formed, sorted by word, and holds only words of the list', (name, pattern) => {
  const lines = linesOf(name);
  const listed = lines.map(wordOf);
  expect(lines.filter((line) => !pattern.test(line))).toEqual([]);
  expect(new Set(lines).size).toBe(lines.length);
  expect(listed).toEqual(listed.toSorted());
  expect(listed.filter((word) => !words.has(word))).toEqual([]);
});

test('every word of two or three letters has a gloss', () => {
  const glossed = new Set(glosses.map(wordOf));
  expect([...words].filter((word) => word.length <= 3 && !glossed.has(word))).toEqual([]);
});

test('every form of another word leads to that word', () => {
  const forms = glosses.map((line) => line.split(' ')).filter(([, , text]) => text.startsWith('='));
  expect(forms.length).toBeGreaterThan(50);
  for (const [word, , text] of forms) expect(define(word)?.headword, word).toBe(text.slice(1));
});

test('a form has the sense of its base, where they are the same part of speech', () => {
  const forms = glosses.map((line) => line.split(' ')).filter(([, , text]) => text.startsWith('='));
  for (const [word, part, text] of forms) {
    const base = define(text.slice(1));
    if (base?.partOfSpeech === part && base.headword === text.slice(1))
      expect(define(word), word).toEqual(base);
  }
});

test('the added words are among what the cached graph depends on', async () => {
  const contents = (await read()).contents.join();
  expect(linesOf('added-words.txt').filter((word) => !contents.includes(word))).toEqual([]);
});
