import { columnOf, rowOf } from '../../../core/rules/board.js';
import type { BoardAndRack } from '../../../core/rules/legality.js';
import { shownSquare } from '../../../core/rules/orientation.js';
import type { LaidTile } from '../../../core/rules/placement.js';
import { boardImage } from '../../../platform/images/board-image.js';
import { canvasLibrary, createPen, css } from '../../../platform/images/pen.js';
import { CELL, drawTile, FRAME } from '../../../platform/images/sprites.js';
import { BETTER_TILE, MARKED_TILE } from '../../../platform/images/theme.js';
import type { Locale } from '../../../platform/locales/locale.js';

/**
 * A board and rack as a PNG, with the tiles of the move made in yellow, and those of a better one in ringed green.
 * A square that both use shows the better tile in a yellow ring, as two letters there are too small for a phone.
 */
export async function comparisonImage(
  { tileSet, board, rack }: BoardAndRack,
  made: LaidTile[],
  better: LaidTile[],
  locale: Locale,
): Promise<Buffer> {
  const picture = await canvasLibrary().loadImage(await boardImage(tileSet, board, [], rack, locale));
  const pen = createPen(picture.width, picture.height);
  pen.drawImage(picture, 0, 0);

  function draw({ square, letter }: LaidTile, colours: typeof MARKED_TILE): void {
    const shown = shownSquare(tileSet, square);
    pen.setTransform(1, 0, 0, 1, FRAME + columnOf(shown) * CELL, FRAME + rowOf(shown) * CELL);
    drawTile(pen, tileSet, letter, colours);
  }
  for (const tile of made) draw(tile, MARKED_TILE);
  for (const tile of better) {
    const isShared = made.some(({ square }) => square === tile.square);
    draw(tile, BETTER_TILE);
    pen.strokeStyle = css(isShared ? MARKED_TILE.face : BETTER_TILE.ring);
    pen.lineWidth = isShared ? 8 : 4;
    pen.strokeRect(1, 1, CELL - 2, CELL - 2);
  }
  return pen.canvas.encode('png');
}
