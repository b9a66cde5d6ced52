import type { JSX } from 'preact';
import type { View } from '../../core/rules/view.js';
import type { TileSet } from '../../core/tilesets/tile-set.js';
import { describeTile, Tile } from '../board/tile.js';
import { useText } from '../text.js';

/** How many of each tile are in the bag or on another rack. */
export function Unseen({ game, tileSet }: { game: View; tileSet: TileSet }): JSX.Element {
  const text = useText();
  const { unseen, bagCount } = game;
  return (
    <>
      <ul class="unseen">
        {Object.keys(tileSet.tiles).map((letter) => {
          const count = unseen.split(letter).length - 1;
          return (
            <li data-gone={count === 0}>
              <span>
                <Tile tileSet={tileSet} letter={letter} />
              </span>
              <span class="visually-hidden">{describeTile(text, tileSet, letter)}</span>
              {count}
            </li>
          );
        })}
      </ul>
      <p class="muted">{text.page.unseen.summary(bagCount, unseen.length - bagCount)}</p>
    </>
  );
}
