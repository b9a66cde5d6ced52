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
