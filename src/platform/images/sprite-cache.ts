import { createRequire } from 'node:module';
import { deserialize, serialize } from 'node:v8';
import { cachePath, readCache, writeCache } from '../../core/lexicon/disk-cache.js';
import { type Bitmap, createBitmap } from './bitmap.js';
import { createPen, fillBox, type Pen } from './pen.js';
import { BACKGROUND, PALETTE } from './theme.js';

/** Part of the cache's key, as the release is. Change it when a sprite is drawn differently. */
const SPRITES_VERSION = 'sprites 1';
const { version: RELEASE } = createRequire(import.meta.url)('#package') as { version: string };

const sprites = new Map<string, Bitmap>();

/** Draws a sprite the first time that it is asked for. */
export function sprite(name: string, width: number, height: number, draw: (pen: Pen) => void): Bitmap {
  const drawn = sprites.get(name);
  if (drawn) return drawn;
  const pen = createPen(width, height);
  fillBox(pen, BACKGROUND, [0, 0, width, height]);
  draw(pen);

  const { data } = pen.getImageData(0, 0, width, height);
  const rgba = new DataView(data.buffer, data.byteOffset);
  const bitmap = createBitmap(width, height);
  for (let pixel = 0; pixel < bitmap.pixels.length; pixel++) {
    bitmap.pixels[pixel] = PALETTE.indexOf(rgba.getUint32(pixel * 4) >>> 8);
  }
  sprites.set(name, bitmap);
  return bitmap;
}

/** Has the sprites that `list` gives ready. They are drawn only if no process has done so for the same `subject`. */
export async function prepareSprites(subject: string, list: () => Bitmap[]): Promise<void> {
  const path = cachePath(
    [SPRITES_VERSION, RELEASE, process.version, PALETTE.colours.join(), subject],
    'sprites',
  );
  const found = await readCache(path);
  if (found)
    for (const [name, bitmap] of deserialize(Buffer.from(found)) as [string, Bitmap][])
      if (!sprites.has(name)) sprites.set(name, bitmap);
  const listed = new Set(list());
  if (!found) await writeCache(path, serialize([...sprites].filter(([, bitmap]) => listed.has(bitmap))));
}
