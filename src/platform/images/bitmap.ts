/** A picture of one byte a pixel, each an index into a palette. */
export interface Bitmap {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** A bitmap filled with the palette's first colour. */
export const createBitmap = (width: number, height: number): Bitmap => ({
  width,
  height,
  pixels: new Uint8Array(width * height),
});

export function paste(target: Bitmap, sprite: Bitmap, left: number, top: number): void {
  for (let row = 0; row < sprite.height; row++) {
    const line = sprite.pixels.subarray(row * sprite.width, (row + 1) * sprite.width);
    target.pixels.set(line, (top + row) * target.width + left);
  }
}
