import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasRunsOfWords, parseWordFile } from '../../src/lexicon/word-file.js';

test.each([
  ['blank lines, spaces and any case', '\n  Cat \n\n\tDOG\nemu\n\n', 0],
  ['a blank line after every word', 'cat\n\ndog\n\nemu', 0],
  ['comments', '# pets\ncat # purrs\n// more\ndog\n; last\nemu', 3],
  ['unplayable words', "a\ncat\ndog\ndon't\nyo-yo\nstraße\nabcdefghijklmnop\nemu", 5],
  ['a title', 'TestBot favourites\nCAT\nDOG\nEMU', 1],
  ['a title in the case of the words', 'animals we allow\ncat\ndog\nemu', 1],
  ['an underlined title of one word', 'Animals\n=======\ncat\ndog\nemu', 2],
  ['two title lines', 'TestBot favourites\nExported on Monday\n\ncat\ndog\nemu', 2],
  ['definitions', 'CAT a small feline\nDOG to follow\nEMU a bird', 0],
  ['some definitions', 'CAT a small feline\nDOG\nEMU a bird', 0],
  ['one definition', 'cat - a small feline\ndog\nemu', 0],
  ['a title over definitions', 'TestBot favourites\nCAT a small feline\nDOG to follow\nEMU a bird', 1],
  ['a title over tabs', 'ANIMALS OF 2024\n\nCAT\ta feline\nDOG\tto follow\nEMU\ta bird', 1],
  ['CSV with a header', 'word,meaning\ncat,"small, feline"\n"dog","to follow"\nemu,', 1],
  [
    'the words in a later column',
    'sep=;\nMeaning;Word\n"small;\nfeline";cat\nto follow;dog\na bird;"emu"\nthe end',
    3,
  ],
  ['CSV with no header', 'cat,"small, feline"\ndog,to follow\nemu,a bird', 0],
  ['a title over row numbers', 'TestBot word list\n1. cat\n2. dog\n3. emu', 1],
  ['numbers around the words', 'rank,word,count\n1,cat,50\n2,dog,40\n3,emu,30', 1],
  ['columns that happen to be in order', 'cat,noun,valid\ndog,noun,valid\nemu,noun,valid', 0],
  ['quotes', '"cat"\n\'dog\'\n“emu”', 0],
  ['row numbers', '1. cat\n2,dog\n3\temu', 0],
  ['lexicon marks', 'CAT#\nDOG+ to follow\nEMU', 0],
])('reads a file with %s', (_, text, skippedLines) => {
  expect(parseWordFile(text)).toEqual({ words: new Set(['CAT', 'DOG', 'EMU']), skippedLines });
  expect(hasRunsOfWords(text)).toBe(false);
});

test.each(['AA AB AD\nAE AG AH\nAI', 'AA AB\nAD AE', 'emu, cat, dog\n', '["cat","dog","emu"]'])(
  'sees runs of words in %j',
  (text) => {
    expect(hasRunsOfWords(text)).toBe(true);
  },
);

test('takes a row that scores WORD for no header', () => {
  expect(parseWordFile('cat,5\nword,8\ndog,5').words).toEqual(new Set(['CAT', 'WORD', 'DOG']));
});

test('adds nothing to a clean list and removes nothing from it', () => {
  const word = fc.oneof(
    fc.stringMatching(/^[a-zA-Z]{2,15}$/),
    fc.constantFrom('word', 'Words', 'LIST', 'aa'),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const expected = new Set(words.map((word) => word.toUpperCase()));
      expect(parseWordFile(`${words.join('\n')}\n`)).toEqual({ words: expected, skippedLines: 0 });
    }),
    { seed: 1, numRuns: 300 },
  );
});
