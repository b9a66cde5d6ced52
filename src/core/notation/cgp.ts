import type { Position } from '../engine/position.js';
import { InputError } from '../input-error.js';
import { type Board, EMPTY, SIZE } from '../rules/board.js';
import { STALEMATE_ROUNDS } from '../rules/ending.js';
import { offBoard } from '../rules/state.js';
import { BLANK, RACK_SIZE, tilesOf, without } from '../rules/tiles.js';
import { allTilesOf, spellTiles, type TileSet } from '../tilesets/tile-set.js';
import {
  DISTRIBUTIONS,
  parseRecordedRack,
  parseRecordedWord,
  strayIn,
  tileSetNamed,
  tileSetOfLexicon,
} from './recorded-tiles.js';

const MAX_LINE_LENGTH = 2000;
const MAX_SCORELESS = 2 * STALEMATE_ROUNDS;

/** What a line's operations say about its tiles. `tileSet` is absent if there is no `ld`, and no known `lex`. */
export function tilesNamedIn(line: string): { tileSet?: TileSet; lexicon?: string } {
  if (line.length > MAX_LINE_LENGTH) throw new InputError(`The line is over ${MAX_LINE_LENGTH} characters.`);
  const [distribution, lexicon] = [/[\s;]ld\s+([^\s;]+)/i, /[\s;]lex\s+([^\s;]+)/i].map(
    (operation) => operation.exec(line)?.[1],
  );
  if (distribution === undefined) return { tileSet: tileSetOfLexicon(lexicon ?? ''), lexicon };
  const tileSet = tileSetNamed(distribution);
  if (!tileSet)
    throw new InputError(`ld is "${distribution}", and only these tiles are known: ${DISTRIBUTIONS}.`);
  return { tileSet, lexicon };
}

/**
 * Reads a CGP line as the view of the mover, in seat 0 of a casual game for two. The opponent's rack is not looked
 * at, nor any operation at the end but `ld` and `lex`, which must agree with `tileSet`.
 */
export function parseCgp(tileSet: TileSet, line: string): Position {
  const named = tilesNamedIn(line).tileSet ?? tileSet;
  if (line.includes('\0')) throw new InputError('The line is not in UTF-8. Save the positions as UTF-8.');
  const [rows = '', racks = '', scores = '', scoreless] = line.normalize().trim().split(/\s+/);
  if (scoreless === undefined) {
    throw new InputError(
      'A position has four parts: the board, the racks, the scores and the scoreless turns.',
    );
  }
  if (named.language !== tileSet.language)
    throw new InputError(
      `The position is for ${named.distribution} tiles, so its language must be ${named.language}.`,
    );
  const board = parseBoard(tileSet, rows);
  const rack = parseRack(tileSet, racks);
  const [surplus] = without(tilesOf(board.replaceAll(EMPTY, '')) + rack, allTilesOf(tileSet));
  if (surplus) {
    const name = surplus === BLANK ? 'blanks' : `${spellTiles(tileSet, surplus)} tiles`;
    throw new InputError(`The board and the rack hold more ${name} than the game has.`);
  }

  const scorelessSeats = parseScoreless(scoreless);
  const unseen = without(offBoard(tileSet, board), rack);
  const opponentTiles = Math.min(RACK_SIZE, unseen.length);
  return {
    tileSet,
    board,
    rack,
    unseen,
    seat: 0,
    active: [0, 1],
    scores: parseScores(scores),
    scoreless: scorelessSeats,
    passes: scorelessSeats,
    bagCount: unseen.length - opponentTiles,
    rackSizes: [rack.length, opponentTiles],
    settings: {},
  };
}

function parseBoard(tileSet: TileSet, text: string): Board {
  const rows = text.split('/');
  if (rows.length !== SIZE) throw new InputError(`The board needs ${SIZE} rows, and has ${rows.length}.`);
  return rows.map((row, index) => parseRow(tileSet, row, index + 1)).join('');
}

function parseRow(tileSet: TileSet, text: string, number: number): string {
  const tiles = parseRecordedWord(tileSet, text);
  const stray = strayIn(tileSet, tiles, '0123456789');
  if (stray)
    throw new InputError(
      `Row ${number} holds "${stray}", which is neither a letter of the ${tileSet.distribution} tiles nor a number.`,
    );
  const row = tiles.replace(/\d+/g, (run) => EMPTY.repeat(Math.min(Number(run), SIZE + 1)));
  if (row.length === SIZE) return row;
  throw new InputError(`Row ${number} has ${row.length < SIZE ? 'fewer' : 'more'} than ${SIZE} squares.`);
}

function parseRack(tileSet: TileSet, text: string): string {
  const [, rack] = /^([\p{L}?]*)\/[^/]*$/u.exec(parseRecordedRack(tileSet, text)) ?? [];
  if (rack === undefined) throw new InputError('The racks should look like AEINRS?/ with ? for a blank.');
  const stray = strayIn(tileSet, rack, BLANK);
  if (stray)
    throw new InputError(`The rack holds "${stray}", which is not among the ${tileSet.distribution} tiles.`);
  if (rack.length > RACK_SIZE) throw new InputError(`The rack has more than ${RACK_SIZE} tiles.`);
  return rack.toUpperCase();
}

function parseScores(text: string): number[] {
  if (!/^-?\d{1,5}\/-?\d{1,5}$/.test(text))
    throw new InputError('The scores should look like 120/95, with up to five digits each.');
  return text.split('/').map(Number);
}

/** The seats that took the scoreless turns, in order. The opponent took the last. */
function parseScoreless(text: string): number[] {
  if (!/^\d+$/.test(text)) throw new InputError('The count of scoreless turns should be a whole number.');
  const length = Math.min(Number(text), MAX_SCORELESS);
  return Array.from({ length }, (_, turn) => (length - turn) % 2);
}
