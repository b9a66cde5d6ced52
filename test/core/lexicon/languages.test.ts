import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { createTrieRootFromList, serializeTrie } from 'cspell-trie-lib';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../../src/core/lexicon/built-in-lists.js';
import { offensiveWordsOf } from '../../../src/core/lexicon/offensive.js';
import { amend } from '../../../src/core/lexicon/sources/amend.js';
import { expand } from '../../../src/core/lexicon/sources/ca.js';
import { readTrie } from '../../../src/core/lexicon/sources/trie.js';
import { readTiers } from '../../../src/core/lexicon/tiers.js';
import { pathInPackage, spellingRulesOf } from '../../../src/core/lexicon/word-sources.js';
import { TILE_SETS } from '../../../src/core/tilesets/index.js';
import { foldWord } from '../../../src/core/tilesets/tile-set.js';
import { scratchFile } from '../../support/scratch.js';

/** The words of `text` that pass a test of their tiles. */
const those = (language, text, passes) =>
  text
    .split(' ')
    .filter((word) => passes(foldWord(TILE_SETS[language], word)))
    .join(' ');

test('the Polish list has its inflections and short words, and no names or abbreviations', async () => {
  const entries = 'źdźbło żółć żółcią kot Łódź ~łódz biało-czarny kg ab aż itd bdb zzz video brr'.split(' ');
  const trie = [...serializeTrie(createTrieRootFromList(entries), { version: 3, base: 32 })].join('');
  const source = amend('pl', await readTrie(scratchFile('pl.trie.gz', gzipSync(trie))));
  const words = new Set(await source.parse());
  const expected = 'źdźbło żółć żółcią kot aż ro brr';
  expect(those('pl', `${expected} łódź łódz kg ab itd bdb zzz video`, (word) => words.has(word))).toBe(
    expected,
  );
});

test('the Polish package is read, a word at a time', async () => {
  const [first] = await (await (await BUILT_IN.pl()).read()).parse();
  expect(spellingRulesOf('pl').toWord(first)).toBe(first);
});

test('the Catalan list has its inflections and its three long tiles, and no names, pronouns or abbreviations', async () => {
  const stems = (await readFile(pathInPackage('dictionary-ca', 'index.dic'), 'utf8'))
    .split('\n')
    .filter((line) => /^(col·legi|cantar|any|quatre|homes?|Girona|km|pàg|etc|kiwi)\.?(\/|$)/.test(line));
  const dictionary = scratchFile('few.dic', [stems.length, ...stems].join('\n'));
  const parse = () => expand(pathInPackage('dictionary-ca', 'index.aff'), dictionary);
  const words = new Set(await amend('ca', { contents: [], parse }).parse());
  const expected = 'col·legi col·legis cantàvem anys quatre homes qua lo';
  const junk = 'girona km pàg etc kiwi lhome cantarli';
  expect(those('ca', `${expected} ${junk}`, (word) => words.has(word))).toBe(expected);
});

test.each([
  ['es', 'casa perro gracias de', 'aj jane james jordan maria cesar'],
  ['fr', 'maison chien merci de', 'aj jane jean paris online'],
  ['de', 'haus hund danke', 'jane james rachel'],
  ['ca', 'casa gos gràcies any', 'jane james marta'],
  ['pl', 'dom pies dziękuję', 'jane james yale night'],
  ['nl', 'huis hond bedankt', 'jane james ian'],
  ['it', 'casa cane grazie', 'jane james bruce'],
  ['pt', 'casa cão obrigado', 'jane james sally'],
  ['sv', 'hus hund tack', 'jane james earl'],
  ['no', 'hus hund takk', 'jane james kyle'],
])('the common words of %s are everyday ones, and no names', async (language, everyday, junk) => {
  const { isCommon } = await (await readTiers(language)).parse();
  expect(those(language, `${everyday} ${junk}`, isCommon)).toBe(everyday);
});

test.each([
  ['ca', 'puta collons conys', 'putrefacte collir conyac'],
  ['pl', 'kurwa skurwysynem zajebać', 'kurtka dziwak'],
  ['nl', 'klootzak hoeren', 'kloof hoed hoera'],
  ['it', 'cazzo stronzi', 'suino madonna casa'],
  ['pt', 'caralho cuzão cabrão', 'frango casa'],
  ['sv', 'fittan knulla', 'horn kulle'],
  ['no', 'fitte knulle', 'horn puls'],
])('offensive words in %s are told from others', (language, offensive, harmless) => {
  expect(those(language, `${offensive} ${harmless}`, offensiveWordsOf(language).has)).toBe(offensive);
});
