import type { JSX } from 'preact';
import { isBlank } from '../../core/rules/tiles.js';
import { BLANK, spellTiles, type TileSet } from '../../core/tilesets/tile-set.js';
import type { Messages } from '../messages/index.js';
import './tile.css';

interface TileProps {
  tileSet: TileSet;
  /** A capital, `BLANK`, or lower case for a blank that stands for a letter. */
  letter: string;
  /** `draft` is not played yet, `latest` is of the last play, and `lifted` is being dragged elsewhere. */
  look?: 'draft' | 'latest' | 'lifted';
}

/** A tile that fills its parent. Its only text is its letter. */
export function Tile({ tileSet, letter, look }: TileProps): JSX.Element {
  const spelling = letter === BLANK ? '' : spellTiles(tileSet, letter.toUpperCase());
  return (
    <span
      class="tile"
      data-look={look}
      data-blank={isBlank(letter)}
      data-length={spelling.length}
      aria-hidden
    >
      <span data-value={isBlank(letter) ? undefined : tileSet.tiles[letter]?.[1]}>{spelling}</span>
    </span>
  );
}

/** A tile as a screen reader says it. */
export function describeTile({ page }: Messages, tileSet: TileSet, letter: string): string {
  if (letter === BLANK) return page.tiles.blank;
  const spelling = spellTiles(tileSet, letter.toUpperCase());
  return isBlank(letter)
    ? page.tiles.blankAs(spelling)
    : page.tiles.letter(spelling, tileSet.tiles[letter]?.[1] ?? 0);
}
