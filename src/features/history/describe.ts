import type { SheetLine } from '../../core/rules/score-sheet.js';
import { spaced } from '../../core/rules/tiles.js';
import { spellTiles, type TileSet } from '../../core/tilesets/tile-set.js';
import { coordinateOf } from '../play/describe.js';
import type { Messages } from './messages/index.js';

/** What a line of the score sheet was for, without its player or its points. */
export function describeSheetLine({ board, history }: Messages, tileSet: TileSet, line: SheetLine): string {
  switch (line.type) {
    case 'play':
      return `${spellTiles(tileSet, line.words[0] ?? '')}, ${board.coordinate(coordinateOf(line.placement))}`;
    case 'exchange':
      return history.exchange(line.count);
    case 'out':
    case 'left':
      return history[line.type](spaced(tileSet, line.tiles));
    default:
      return history.other[line.type];
  }
}
