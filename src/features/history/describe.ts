import type { Placement } from '../../core/rules/placement.js';
import type { SheetLine } from '../../core/rules/score-sheet.js';
import { spaced } from '../../core/rules/tiles.js';
import { spellTiles, type TileSet } from '../../core/tilesets/tile-set.js';
import { coordinateOf } from '../play/describe.js';
import type { Messages } from './messages/index.js';

/** Where a play lies, as the game's board is shown. */
export const describePlace = ({ board }: Messages, tileSet: TileSet, placement: Placement): string =>
  board.coordinate(coordinateOf(placement, tileSet));

/** What a line of the score sheet was for, without its player or its points. */
export function describeSheetLine(text: Messages, tileSet: TileSet, line: SheetLine): string {
  const { history } = text;
  switch (line.type) {
    case 'play':
      return `${spellTiles(tileSet, line.words[0] ?? '')}, ${describePlace(text, tileSet, line.placement)}`;
    case 'exchange':
      return history.exchange(line.count);
    case 'out':
    case 'left':
      return history[line.type](spaced(tileSet, line.tiles));
    default:
      return history.other[line.type];
  }
}
