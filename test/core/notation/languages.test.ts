import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makeMove, makeTyped, parseMove } from '../../../src/core/notation/move.js';
import { readingsIn } from '../../../src/core/notation/proposal.js';
import { fitsOf, interpret } from '../../../src/core/notation/reading.js';
import { parseExchange, parseTiles, parseWord } from '../../../src/core/notation/typing.js';
import { EMPTY_BOARD } from '../../../src/core/rules/board.js';
import { isRefusal } from '../../../src/core/rules/refusal.js';
import { TILE_SETS, tileSetOf } from '../../../src/core/tilesets/index.js';
import { at, boardWith } from '../../support/positions.js';

const { ca, de, fr, nl } = TILE_SETS;
const anyWord = () => true;

function read(tileSet, text, rack, board = EMPTY_BOARD, isWord = anyWord) {
  const move = parseMove(tileSet, text);
  if (isRefusal(move)) return move;
  expect(parseMove(tileSet, makeTyped(tileSet, move))).toEqual(move);
  const position = { tileSet, board, rack };
  return move.start ? interpret(position, move, move.start, isWord) : fitsOf(position, move, isWord);
}
const certainly = (move) => ({ kind: 'certain', reading: { placement: at(move) } });

test.each([
  ['Œil', fr, 'OEIL??', 'OEIL'],
  ['CœUR', fr, 'COEUR??', 'COEUR'],
  ['ŒUf', fr, 'OEUF?', 'OEUf'],
  ['GRÖßE', de, 'GRÖSSE?', 'GRÖSSE'],
  ['FUß', de, 'FUSS??', 'FUSS'],
  ['FUss', de, 'FUSS??', 'FUss'],
  ['IJs', nl, 'IJS?', 'IJS'],
])('%s marks only the blanks that are meant', (word, tileSet, rack, letters) => {
  expect(read(tileSet, `8H ${word}`, rack)).toMatchObject(certainly(`8H ${letters}`));
});

test('the page can load the move parser without regular expressions that look behind', () => {
  for (const name of ['move', 'typing', 'reading', 'proposal'])
    expect(readFileSync(`src/core/notation/${name}.ts`, 'utf8')).not.toMatch(/\(\?<[=!]/);
});

describe('Catalan', () => {
  const SPELLINGS = ['col·legi', 'col.legi', 'col-legi', 'col•legi', 'coŀlegi', 'COL.LEGI'];

  test.each(SPELLINGS)('%s has the L·L tile in a move, a list of tiles and a word to check', (word) => {
    const held = { tileSet: ca, rack: 'CEGIĿO' };
    for (const text of [`8H ${word}`, `${word}-8-h`, `8H across ${word} · 38 punts`])
      expect(read(ca, text, held.rack)).toMatchObject(certainly('8H COĿEGI'));
    expect(read(ca, word, held.rack)).toHaveLength(12);
    expect([parseTiles(held, word), parseExchange(held, word), parseWord(ca, word)]).toEqual(
      Array(3).fill('COĿEGI'),
    );
  });

  test.each(['8l-lot', '8-l-lot', 'sol-l8', 'sol-l-8'])(
    'the dash of %s parts a square in column L',
    (text) => {
      expect(parseMove(ca, text)).toMatchObject({ start: { square: 116 }, letters: { length: 3 } });
    },
  );

  test.each(['8H [l.l]A', '8H [l-l]A', '8H [L·L]A'])('%s plays a blank as L·L', (text) => {
    expect(read(ca, text, 'A?')).toMatchObject(certainly('8H ŀA'));
  });

  test('the dot of l.l is a tile already down where the board says so', () => {
    const board = boardWith('H7 SI');
    expect(read(ca, '8G l.la', 'LLAĿ', board)).toMatchObject(certainly('8G L.LA'));
    expect(read(ca, '8G l-la across', 'LLAĿ', board)).toHaveProperty('refused');
    expect(read(ca, 'l.la', 'LLA', board, (word) => word === 'LILA')).toMatchObject([
      { placement: at('8G L.LA') },
    ]);
  });

  test('a dot that can be read both ways is not guessed', () => {
    expect(read(ca, '8F al.la', 'AALLĿ', boardWith('H7 MA'))).toEqual({ refused: 'ambiguous-dot' });
  });
});

describe('on a transposed board', () => {
  const french = tileSetOf({ language: 'fr', transposed: true });

  test.each(['H8 MOT horizontal', 'H8 → MOT', '8H across MOT', 'mot h8 h'])('%s runs along row H', (text) => {
    expect(read(french, text, 'MOT')).toMatchObject(certainly('H8 MOT'));
  });

  test.each(['8H MOT', 'H8 ↓ MOT', 'H8 MOT vertical'])('%s runs down column 8', (text) => {
    expect(read(french, text, 'MOT')).toMatchObject(certainly('8H MOT'));
  });

  test('a direction given as an option is as shown too', () => {
    expect(parseMove(french, 'MOT', 'H8', 'across')).toEqual(parseMove(french, 'H8 → MOT'));
  });

  test('the question of direction names each play as shown, and puts the customary one first', () => {
    const meaning = read(french, 'H8 MOT', 'MOT');
    expect(meaning).toMatchObject({ across: { placement: at('H8 MOT') }, down: { placement: at('8H MOT') } });
    expect(readingsIn(meaning)).toEqual([meaning.across, meaning.down]);
  });

  test('labels and refusals speak as shown', () => {
    expect(makeMove(french, EMPTY_BOARD, at('H4 MOT'))).toBe('H4 across MOT');
    expect(read(french, 'H14 across MOT', 'MOT')).toMatchObject({
      refused: 'off-board',
      direction: 'across',
    });
    for (const text of ['H8', 'Z8 MOT', 'H8 UN MOT']) expect(parseMove(french, text).transposed).toBe(true);
  });

  test('a French game without the setting is as it was', () => {
    expect(read(tileSetOf({ language: 'fr' }), 'H8 → MOT', 'MOT')).toMatchObject(certainly('8H MOT'));
  });
});
