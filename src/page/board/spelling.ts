// Reading keys as tiles. One key can be two tiles (Œ), and one tile can be several keys (CH, L·L).
import { foldWord, spellTiles, type TileSet } from '../../core/tilesets/tile-set.js';

/** What people type for the dot of L·L. */
const DOTS = ['.', '-', '•'];

/** The capitals that a key adds to a word: none, if it is no part of any tile. */
export function lettersOf(tileSet: TileSet, key: string): string[] {
  if (key.length !== 1) return [];
  const letters = Array.from(DOTS.includes(key) ? '·' : spellTiles(tileSet, foldWord(tileSet, key)));
  const known = spellTiles(tileSet, Object.keys(tileSet.tiles).join(''));
  return letters.every((letter) => known.includes(letter)) ? letters : [];
}

/** The tile that some letters spell. Where there is no Q, a Q alone is enough for QU. */
export function tileSpelled({ tiles, spellings }: TileSet, letters: string): string | undefined {
  if (letters in tiles) return letters;
  return Object.entries(spellings).find(
    ([, spelling]) => spelling === letters || spelling[0] === letters,
  )?.[0];
}

/** Whether more letters could make a longer tile of these. */
export const beginsLongTile = ({ spellings }: TileSet, letters: string): boolean =>
  Object.values(spellings).some((spelling) => spelling !== letters && spelling.startsWith(letters));

/** The character that a key types, unless it is a shortcut. AltGr and Option type letters such as Ł and Å. */
export function keyOf(event: KeyboardEvent): string | undefined {
  const { key, altKey, ctrlKey, metaKey } = event;
  const isComposed = altKey && /^[^ -~]$/.test(key);
  return metaKey || ((altKey || ctrlKey) && !isComposed) ? undefined : key;
}
