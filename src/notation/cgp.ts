import type { Position } from '../engine/position.js';
import { EMPTY, SIZE } from '../rules/board.js';
import type { Board } from '../rules/board.js';
import { STALEMATE_ROUNDS } from '../rules/ending.js';
import { offBoard } from '../rules/state.js';
import { ALL_TILES, BLANK, RACK_SIZE, tilesOf, without } from '../rules/tiles.js';
import { InputError } from '../input-error.js';

const MAX_LINE_LENGTH = 2000;
const MAX_SCORELESS = 2 * STALEMATE_ROUNDS;

/**
 * Reads a CGP line as the view of the mover, in seat 0 of a casual game for two. The opponent's rack and any
 * operations at the end, such as `lex CSW21;`, are not looked at.
 */
export function parseCgp(line: string): Position {
  if (line.length > MAX_LINE_LENGTH) throw new InputError(`The line is over ${MAX_LINE_LENGTH} characters.`);
  if (line.includes('\0')) throw new InputError('The line is not in UTF-8. Save the positions as UTF-8.');
  const [rows = '', racks = '', scores = '', scoreless] = line.trim().split(/\s+/);
  if (scoreless === undefined) {
    throw new InputError(
      'A position has four parts: the board, the racks, the scores and the scoreless turns.',
    );
  }
  const board = parseBoard(rows);
  const rack = parseRack(racks);
  const [surplus] = without(tilesOf(board.replaceAll(EMPTY, '')) + rack, ALL_TILES);
  if (surplus) {
    const name = surplus === BLANK ? 'blanks' : `${surplus} tiles`;
    throw new InputError(`The board and the rack hold more ${name} than the game has.`);
  }

  const idleTurns = parseScoreless(scoreless);
  const unseen = without(offBoard(board), rack);
  const opponentTiles = Math.min(RACK_SIZE, unseen.length);
  return {
    board,
    rack,
    unseen,
    seat: 0,
    active: [0, 1],
    scores: parseScores(scores),
    scoreless: idleTurns,
    passes: idleTurns,
    bagCount: unseen.length - opponentTiles,
    rackSizes: [rack.length, opponentTiles],
    settings: {},
  };
}

function parseBoard(text: string): Board {
  const rows = text.split('/');
  if (rows.length !== SIZE) throw new InputError(`The board needs ${SIZE} rows, and has ${rows.length}.`);
  return rows.map((row, index) => parseRow(row, index + 1)).join('');
}

function parseRow(text: string, number: number): string {
  const [stray] = /[^A-Za-z\d]/u.exec(text) ?? [];
  if (stray) throw new InputError(`Row ${number} holds "${stray}", which is neither a letter nor a number.`);
  const row = text.replace(/\d+/g, (run) => EMPTY.repeat(Math.min(Number(run), SIZE + 1)));
  if (row.length === SIZE) return row;
  throw new InputError(`Row ${number} has ${row.length < SIZE ? 'fewer' : 'more'} than ${SIZE} squares.`);
}

function parseRack(text: string): string {
  const [, rack] = /^([A-Za-z?]*)\/[^/]*$/.exec(text) ?? [];
  if (rack === undefined) throw new InputError('The racks should look like AEINRS?/ with ? for a blank.');
  if (rack.length > RACK_SIZE) throw new InputError(`The rack has more than ${RACK_SIZE} tiles.`);
  return rack.toUpperCase();
}

function parseScores(text: string): number[] {
  if (!/^-?\d{1,5}\/-?\d{1,5}$/.test(text)) throw new InputError('The scores should look like 120/95.');
  return text.split('/').map(Number);
}

/** The seats that took the scoreless turns, in order. The opponent took the last. */
function parseScoreless(text: string): number[] {
  if (!/^\d+$/.test(text)) throw new InputError('The count of scoreless turns should be a whole number.');
  const length = Math.min(Number(text), MAX_SCORELESS);
  return Array.from({ length }, (_, turn) => (length - turn) % 2);
}
