// Whether a look-up bears on a position or a word, which may be in another language.
import { type Board, EMPTY, SIZE } from '../rules/board.js';
import type { BoardAndRack } from '../rules/legality.js';
import { without } from '../rules/tiles.js';
import { BLANK, foldWord, spellTiles, type TileSet } from '../tilesets/tile-set.js';

/** Some tiles in capitals, with the set that they are from. */
export interface Letters {
  tileSet: TileSet;
  tiles: string;
}

/** The tiles that another set spells a word with. */
export const wordIn = (target: TileSet, { tileSet, tiles }: Letters): string =>
  tileSet.language === target.language ? tiles : foldWord(target, spellTiles(tileSet, tiles));

/** Whether the tiles held make up those wanted. A blank that is held stands for any, and one that is wanted is ignored. */
export const spells = (held: string, wanted: string): boolean =>
  without(wanted.replaceAll(BLANK, ''), held).length < held.split(BLANK).length;

/** Whether the letters hold every tile of the rack. */
export function coversRack(letters: Letters, { tileSet, rack }: BoardAndRack): boolean {
  if (!rack) return false;
  if (tileSet.language === letters.tileSet.language) return spells(letters.tiles, rack);
  // One set's tile may be two of the other's, so both are spelled out.
  const spelled = (tiles: string): string => spellTiles(letters.tileSet, tiles);
  return spells(spelled(letters.tiles), spelled(wordIn(letters.tileSet, { tileSet, tiles: rack })));
}

/** Whether the rack can spell a word along some line of the board, with the tiles that lie there. */
export function canSpell({ tileSet, board, rack }: BoardAndRack, letters: Letters): boolean {
  const word = Array.from(wordIn(tileSet, letters));
  function fitsAt(line: string, start: number): boolean {
    const there = line.slice(start, start + word.length);
    const laid = word.filter((_, at) => there[at] === EMPTY).join('');
    return (
      !!laid && spells(rack, laid) && word.every((tile, at) => there[at] === tile || there[at] === EMPTY)
    );
  }
  return linesOf(board).some((line) => Array.from(line).some((_, start) => fitsAt(line, start)));
}

/** Whether two boards share most of their words. Moving or turning a board, or changing a tile, does not hide that. */
export function isMuchTheSameBoard(one: BoardAndRack, other: BoardAndRack): boolean {
  const wordsOn = ({ tileSet, board }: BoardAndRack): Set<string> =>
    new Set(
      linesOf(board)
        .flatMap((line) => line.split(EMPTY))
        .filter((tiles) => tiles.length > 1)
        .map((tiles) => wordIn(one.tileSet, { tileSet, tiles })),
    );
  const [ones, others] = [wordsOn(one), wordsOn(other)];
  const shared = [...ones].filter((word) => others.has(word)).length;
  return 2 * shared > Math.max(ones.size, others.size);
}

/** The rows and the columns, in capitals. */
function linesOf(board: Board): string[] {
  const indexes = [...Array(SIZE).keys()];
  const rows = indexes.map((row) => board.slice(row * SIZE, (row + 1) * SIZE).toUpperCase());
  return [...rows, ...indexes.map((column) => rows.map((row) => row.charAt(column)).join(''))];
}
