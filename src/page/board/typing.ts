// Laying tiles by typing a word.
import { letterAt, type Square, step } from '../../core/rules/board.js';
import { BLANK, spellWord } from '../../core/rules/tiles.js';
import { cursorOf, type Draft, findOnRack, layAtCursor, nameBlank } from './draft.js';
import { beginsLongTile, tileSpelled } from './spelling.js';

/** Lays a letter at the arrow, unless it spells a tile that is on the board there, or the rest of a tile such as CH. */
export function typeLetter(draft: Draft, letter: string, { preferBlank = false } = {}): Draft {
  const ahead = lettersToPass(draft, letter, preferBlank);
  if (ahead.startsWith(letter)) return { ...draft, typed: { ahead: ahead.slice(1) } };
  const joined = join(draft, letter, preferBlank);
  if (joined) return joined;
  const laid = lay(draft, letter, preferBlank);
  const last = { letters: letter, before: draft.tiles, cursor: draft.cursor };
  return { ...(laid ?? draft), typed: { ahead: laid?.typed?.ahead ?? '', last } };
}

/** Lays the tile that a letter spells with those before it, in place of what they laid, if the rack can. */
function join(draft: Draft, letter: string, preferBlank: boolean): Draft | undefined {
  const last = draft.typed?.last;
  if (!last) return undefined;
  const letters = last.letters + letter;
  if (beginsLongTile(draft.tileSet, letters))
    return { ...draft, typed: { ahead: '', last: { ...last, letters } } };
  // Either side of a tile on the board, they may be two tiles.
  if (draft.typed?.ahead && findOnRack(draft, letter)) return undefined;
  return lay({ ...draft, tiles: last.before, cursor: last.cursor }, letters, preferBlank);
}

/** A blank stands in if the rack lacks the tile, or if one is preferred. */
function lay(draft: Draft, letters: string, preferBlank: boolean): Draft | undefined {
  const letter = tileSpelled(draft.tileSet, letters);
  if (!letter) return undefined;
  const [natural, blank] = [letter, BLANK].map((wanted) => findOnRack(draft, wanted));
  const tile = preferBlank ? (blank ?? natural) : (natural ?? blank);
  if (!tile) return undefined;
  const next = layAtCursor(draft, cursorOf(draft), tile.id);
  const square = next.tiles.find(({ id }) => id === tile.id)?.square;
  if (square === undefined) return undefined;
  const ahead = lettersFrom(draft, step(square, cursorOf(draft).direction));
  return { ...(tile === blank ? nameBlank(next, tile.id, letter) : next), typed: { ahead } };
}

/** The letters on the board that someone who types the whole word would type next. */
function lettersToPass(draft: Draft, letter: string, preferBlank: boolean): string {
  if (draft.typed) return draft.typed.ahead;
  const { square, direction } = cursorOf(draft);
  if (letterAt(draft.board, square)) return lettersFrom(draft, square);
  // A word may begin behind the arrow, but a tile from the rack is the likelier meaning.
  if (preferBlank || findOnRack(draft, letter)) return '';
  let behind = 0;
  while (letterAt(draft.board, step(square, direction, -behind - 1))) behind++;
  return lettersFrom(draft, step(square, direction, -behind));
}

/** The spelling of the unbroken run of tiles on the board from a square on. */
function lettersFrom(draft: Draft, square: Square | undefined): string {
  const tile = letterAt(draft.board, square);
  if (!tile || square === undefined) return '';
  return spellWord(draft.tileSet, tile) + lettersFrom(draft, step(square, cursorOf(draft).direction));
}
