import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/core/input-error.js';
import { unpackWords } from '../../../src/core/lexicon/packed-words.js';
import { parseWordFile } from '../../../src/core/lexicon/word-file.js';
import { spellingRulesOf } from '../../../src/core/lexicon/word-sources.js';
import { decodeText } from '../../../src/core/text-file.js';
import { spellTiles } from '../../../src/core/tilesets/tile-set.js';

function parse(text, language = 'en') {
  const rules = spellingRulesOf(language);
  const { words, skipped } = parseWordFile(text, rules);
  const spelled = Array.from(unpackWords(rules.tileSet, words), (word) => spellTiles(rules.tileSet, word));
  const skippedLines = Object.values({ ...skipped, repeat: { count: 0 } }).reduce(
    (sum, { count }) => sum + count,
    0,
  );
  return { words: new Set(spelled), skipped, skippedLines };
}
const latin1 = (text) => decodeText(Buffer.from(text, 'latin1'));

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
  ['the marks of 12dicts', 'cat%\ndog!\nemu^&', 0],
  ['inner hooks', ' CAT·\n·DOG·\n·EMU ', 0],
  ['counts first', '    12 cat\n     7 dog\n   0.5 emu', 0],
  ['a count for a title', '3 words\ncat\ndog\nemu', 1],
  [
    'a preamble',
    'Built for our club\n  level: 3\n\nShare it freely, and\nkeep this notice.\n\nSee the site\nor ask us\n---\ncat\ndog\nemu',
    7,
  ],
  [
    'a preamble with no rule',
    'Made for our club\nVersion: 3\nCopyright\nShare it if you like, and\nsay where you got it.\n\ncat\ndog\nemu',
    5,
  ],
  ['a long licence', `${'You may copy this list.\nAll rights are kept\n\n'.repeat(100)}cat\ndog\nemu`, 200],
  [
    'a preamble over definitions',
    `${'Some rights are kept, as below\n'.repeat(8)}CAT\ta feline\nDOG\tto follow\nEMU\ta bird`,
    8,
  ],
  ['sections', '[Header]\nversion=1\nauthor=us\n[Words]\ncat\ndog=to follow\nemu', 4],
  ['a title in another case', 'Pets\nCAT\nDOG\nEMU', 1],
  ['counts after the words', 'emu 90\ncat 12\ndog 7', 0],
  ['names and acronyms', "NATO\nOslo\nOslo's\ncat\ncat's\ndog\nemu", 4],
  ['a rule among the words', 'cat\ndog\n---\nemu', 1],
  ['a rule among definitions', 'CAT a feline\nDOG to follow\n---\nEMU a bird', 1],
  ['phrases and a footer', 'cat\nice cream\ndog\nkm/h\nemu\ncat\nEnd of list', 3],
  ['a footer under definitions', 'CAT a feline\nDOG to follow\nEMU a bird\nEnd of list', 1],
  ['definitions in lower case', 'cat a feline\ndog to follow\nemu a bird', 0],
  [
    'phrases in a column',
    'word,level\nice cream,a\nbus stop,a\ncat,a\nin situ,c\nde facto,c\ndog,a\nemu,b',
    5,
  ],
  [
    'phrases in a table with no header',
    'cat,a\nice cream,a\nbus stop,a\nin situ,c\nde facto,c\ndog,a\nemu,b',
    4,
  ],
  ['a title of one word over a table', 'Animals\t\nCAT\ta feline\nDOG\tto follow\nEMU\ta bird', 1],
  ['a column of lemmas', 'n,class,lemma\n1,noun,cat\n2,verb,dog\n3,noun,emu', 1],
  ['unknown headings over numbers', 'animal,legs\ncat,4\ndog,4\nemu,2', 1],
  ['hooks under a header', '\tword\t\ns\tCAT\ts\n\tDOG\tesy\n\tEMU\ts', 1],
])('reads a file with %s', (_, text, skippedLines) => {
  expect(parse(text)).toMatchObject({ words: new Set(['CAT', 'DOG', 'EMU']), skippedLines });
});

test.each(['AA AB AD\nAE AG AH\nAI', 'AA AB\nAD AE', 'emu, cat, dog\n', '["cat","dog","emu"]'])(
  'sees runs of words in %j',
  (text) => {
    expect(() => parse(text)).toThrow('Line 1 has several words. Put one word on each line.');
  },
);

test('takes a row that scores WORD for no header', () => {
  expect(parse('cat,5\nword,8\ndog,5').words).toEqual(new Set(['CAT', 'WORD', 'DOG']));
});

test('adds nothing to a clean list and removes nothing from it', () => {
  const word = fc.oneof(fc.stringMatching(/^[a-z]{2,15}$/), fc.constantFrom('word', 'words', 'list', 'aa'));
  const style = fc.constantFrom(
    (word) => word,
    (word) => word.toUpperCase(),
    (word) => word[0].toUpperCase() + word.slice(1),
  );
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), style, (words, styled) => {
      const expected = new Set(words.map((word) => word.toUpperCase()));
      expect(parse(`${words.map(styled).join('\n')}\n`)).toMatchObject({ words: expected, skippedLines: 0 });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['3\nant/S\nbee\nfly/GS', /^Line 2 is from a Hunspell dictionary, which holds only stems. Expand/],
  ['cpr\tANT\tais\n\tBEE\tfnprst\nh\tEEL\tsy', /^Line 1 .* column 1 or column 2. Add a first row/],
  ['1,noun,ant\n2,noun,bee\n3,verb,fly\n4,noun,eel', /column 2 or column 3/],
  ['small insect,ant\nbusy insect,bee\nlong fish,eel', /column 1 or column 2/],
  ['word,meaning\nant,small\nbee,"busy\neel,long', /^Line 3 opens a quote/],
  [latin1('été\nçà'), /one word a line, in UTF-8/],
  ['ant/S\nbee/SM\nfly', /^Line 1 is from a Hunspell dictionary/],
  ['Made for our club\nlevel: 3\nant\nbee\neel', /^Line 2 may be a word or part of a preamble. Remove/],
  ['Made for our club by\nsomebody\nwho likes a good game\nant\nbee', /^Line 2 may be a word or part/],
  ['ad hoc\nbus stop\nice cream', /^Line 1 may be a phrase, or a word and its definition. Put/],
  ['you may copy this\nif you keep our\nname on the copy', /^Line 1 may be a phrase/],
])('refuses %j with the line and the remedy', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test('skips names though they fill the top of the file, and says why each line was skipped', () => {
  const spell = (number) => [...number.toString(8)].map((digit) => 'abcdefgh'[digit]).join('');
  const some = (count, start) => Array.from({ length: count }, (_, index) => start + spell(index));
  const { words, skipped } = parse(
    [...some(1500, 'N'), ...some(2000, 'w'), 'wa', 'ad hoc', 'a', '# end'].join('\n'),
  );
  expect(words.size).toBe(2000);
  expect(skipped).toEqual({
    name: { count: 1500, firstLine: 1 },
    repeat: { count: 1 },
    phrase: { count: 1, firstLine: 3502 },
    unplayable: { count: 1, firstLine: 3503 },
    other: { count: 1, firstLine: 3504 },
  });
});

test.each([
  ['de', 'Größe\nGmbH\nUSB\ngehen\nHaus\nŒuvre', 'GRÖSSE GEHEN HAUS OEUVRE'],
  ['de', 'GRÖßE\nHAUS\nUFER', 'GRÖSSE HAUS UFER'],
  ['es', '[CH]AL\nPE[RR]O\nCALLE\nKILO', 'CHAL PERRO CALLE'],
  ['ca', 'col·legi\nil.lusió\nvil-la\ncel·la·\ndonar-li\nany', 'COL·LEGI IL·LUSIO VIL·LA CEL·LA ANY'],
  ['pl', 'Łódź\nźdźbło\nżółć\nvideo', 'ŹDŹBŁO ŻÓŁĆ'],
  ['nl', 'ĳs\ncafé\nIJssel', 'IJS CAFE'],
])('reads the spellings of %s in %j', (language, text, expected) => {
  expect(parse(text, language).words).toEqual(new Set(expected.split(' ')));
});

test.each([
  [
    '[Replace]\n1=CH\n[Words]\nCASA\nO1O\nSOL',
    'Line 5 has a digit in a word (O1O). If digits stand for CH, LL, RR',
  ],
  ['1ICO\nCASA\nSOL', 'Line 1 has a digit'],
])('refuses digits for tiles of several letters in %j', (text, message) => {
  expect(() => parse(text, 'es')).toThrow(message);
});

test('a list in Latin-1 gives the English words that it gives in UTF-8', () => {
  const text = '# © the club\ncat - félin\ncafé\nécu\nnaïve\ndog';
  for (const read of [parse(text), parse(latin1(text))])
    expect(read).toMatchObject({ words: new Set(['CAT', 'DOG']), skippedLines: 4 });
});

test('a language that folds accents keeps those words, and refuses a file that has lost them', () => {
  expect(parse('été\ncafe\u0301\nà', 'fr').words).toEqual(new Set(['ETE', 'CAFE']));
  expect(() => parse(latin1('chat\nété'), 'fr')).toThrow('Line 2 is not in UTF-8');
});

test.each([
  ['spaces after a row number', `1.${' '.repeat(1e6)}!`],
  ['quotes', `word,meaning\n,${'"'.repeat(1e6)}`],
])('does not hang on a million %s', (_, start) => {
  expect([...parse(`${start}\ncat,\ndog,`).words]).toEqual(['CAT', 'DOG']);
});

test('any text gives playable words or an InputError', () => {
  const piece = fc.constantFrom(...'\n\n\n \t,;"/·é1.#\uFFFD', 'word', 'cat', 'DOG', '---');
  fc.assert(
    fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
      let read;
      try {
        read = parse(pieces.join(''));
      } catch (error) {
        return error instanceof InputError;
      }
      return read.skippedLines >= 0 && [...read.words].every((word) => /^[A-Z]{2,15}$/.test(word));
    }),
    { seed: 1, numRuns: 500 },
  );
});
