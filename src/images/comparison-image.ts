import { loadImage } from '@napi-rs/canvas';
import { columnOf, rowOf } from '../rules/board.js';
import type { BoardAndRack } from '../rules/legality.js';
import type { LaidTile } from '../rules/placement.js';
import { boardImage } from './board-image.js';
import { createPen, css } from './pen.js';
import { CELL, drawTile, FRAME } from './sprites.js';
import { BETTER_TILE, MARKED_TILE } from './theme.js';

/** Where both moves use a square, each tile shrinks to this share of it, in opposite corners. */
const SHARED = 0.62;

/** A board and rack as a PNG, with the tiles of the move made in yellow, and those of a better one in ringed green. */
export async function comparisonImage(
  { tileSet, board, rack }: BoardAndRack,
  made: LaidTile[],
  better: LaidTile[],
): Promise<Buffer> {
  const picture = await loadImage(await boardImage(tileSet, board, [], rack));
  const pen = createPen(picture.width, picture.height);
  pen.drawImage(picture, 0, 0);

  function draw({ square, letter }: LaidTile, others: LaidTile[], isBetter: boolean): void {
    const scale = others.some((other) => other.square === square) ? SHARED : 1;
    const inset = isBetter ? CELL * (1 - scale) : 0;
    pen.setTransform(
      scale,
      0,
      0,
      scale,
      FRAME + columnOf(square) * CELL + inset,
      FRAME + rowOf(square) * CELL + inset,
    );
    drawTile(pen, tileSet, letter, isBetter ? BETTER_TILE : MARKED_TILE);
    if (!isBetter) return;
    pen.strokeStyle = css(BETTER_TILE.ring);
    pen.lineWidth = 4;
    pen.strokeRect(1, 1, CELL - 2, CELL - 2);
  }
  for (const tile of made) draw(tile, better, false);
  for (const tile of better) draw(tile, made, true);
  return pen.canvas.encode('png');
}
