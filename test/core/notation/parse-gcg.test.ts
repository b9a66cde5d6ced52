import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/core/input-error.js';
import { parseCgp } from '../../../src/core/notation/cgp.js';
import { parseGcg } from '../../../src/core/notation/parse-gcg.js';
import { rescore } from '../../../src/core/notation/rescore.js';
import { decodeText } from '../../../src/core/text-file.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';

const RECORD = readFileSync(new URL('../../fixtures/record.gcg', import.meta.url), 'utf8');
const POSITION = `${'15/'.repeat(7)}6CaT6${'/15'.repeat(7)} AEINRS?/ 10/0 0 lex CSW21;`;
const totalsOf = (text) => rescore(parseGcg(text)).totals;

test("takes MAGPIE's name for the standard board, and not for the larger one", () => {
  expect(totalsOf(`#board-layout standard15\n${RECORD}`)).toEqual([102, 1]);
  expect(() => parseGcg(`#board-layout standard21\n${RECORD}`)).toThrow('Line 1: #board-layout');
});

test('says how to save a record whose Latin-1 letters matter', () => {
  const text = decodeText(Buffer.from('#player1 Zoé\n#player2 Zoë\n', 'latin1'));
  expect(() => parseGcg(text)).toThrow(/^Line 2: .* Save the file as UTF-8.$/);
});

test('does not hang on a million accents', () => {
  expect(totalsOf(`#note a${'\u0301'.repeat(5e5)}${'\u0323'.repeat(5e5)}\n${RECORD}`)).toEqual([102, 1]);
});

test.each([
  ['record', RECORD, totalsOf],
  ['position', POSITION, (line) => parseCgp(ENGLISH_TILES, line).scores],
])('a damaged %s gives whole scores or an InputError', (_, text, scoresOf) => {
  const insert = fc.constantFrom('', ...'\n >:#()+-./?09AOZaé\0', '99999', '--', '#player3 ');
  const edit = fc.tuple(fc.nat(text.length), fc.nat(3), insert);
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
      const damaged = edits.reduce(
        (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
        text,
      );
      try {
        return scoresOf(damaged).every(Number.isInteger);
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

const PLAYERS = '#player1 a\n#player2 b\n';
const FRENCH = `${PLAYERS}>a: AKOY 8G YAK +42 42\n>b: IIW I8 .IWI +23 23\n`;
const GERMAN = `${PLAYERS}>a: ÖL 8G ÖL +20 20\n`;
const languageOf = (...args) => parseGcg(...args).tileSet.language;

test.each([
  ['scores that fit French', FRENCH, 'fr'],
  ['those and an unknown list', `#lexicon discord.txt\n${FRENCH}`, 'fr'],
  ['those and an English list', `#lexicon NWL23\n${FRENCH}`, 'en'],
  ['a list and a set that disagree', `#lexicon FRA24\n#tile-distribution dutch\n${FRENCH}`, 'nl'],
  ['one slip that happens to fit French', `${PLAYERS}>a: AKOY 8G YAK +42 42\n`, 'en'],
  ['scores that fit nothing', FRENCH.replace('+42', '+99').replace('+23', '+98'), 'en'],
  ['German letters and scores', GERMAN, 'de'],
  ['a Polish list', `#lexicon OSPS49\n${PLAYERS}`, 'pl'],
])('the tiles of a record with %s', (_, record, language) => {
  expect(languageOf(record)).toBe(language);
});

test('a given language overrides both the pragmas and the scores', () => {
  expect([languageOf(FRENCH, 'en'), languageOf(`#tile-distribution other\n${FRENCH}`, 'nl')]).toEqual([
    'en',
    'nl',
  ]);
});

test('asks for the language if the scores fit two sets equally', () => {
  expect(() => parseGcg(`${PLAYERS}>a: Ç - +0 0\n`)).toThrow(
    'Catalan (ca) or Portuguese (pt). Give its language.',
  );
});

test('obeys a declared encoding, unless the file has a byte-order mark', () => {
  const record = `#character-encoding ISO-8859-1\n${GERMAN}`;
  expect(totalsOf(Buffer.from(record, 'latin1'))).toEqual([20, 0]);
  expect(totalsOf(Buffer.from(`\uFEFF${record}`))).toEqual([20, 0]);
  expect(() => parseGcg(Buffer.from(`#character-encoding EBCDIC\n${GERMAN}`))).toThrow('"EBCDIC"');
});

test.each([
  [Buffer.alloc(1024 * 1024 + 1, '#'), 'over the limit of 1 MB'],
  [PLAYERS + '>a: - +0 0\n'.repeat(2001), 'Line 2003: a record may hold at most 2000 events'],
  [`${PLAYERS}>a: ${'A'.repeat(1000)} - +0 0`, 'Line 3: an event may have at most 1000'],
])('refuses oversized record %#', (record, cause) => {
  expect(() => parseGcg(record)).toThrow(cause);
});
