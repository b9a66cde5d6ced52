import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import type { Bitmap } from './bitmap.js';
import { channelsOf, type Palette } from './palette.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BITS_A_PIXEL = 8;
const INDEXED_COLOUR = 3;
// Higher levels take twice as long to save a fifth of the size.
const COMPRESSION = { level: 3, chunkSize: 64 * 1024 };

const compress = promisify(deflate);

/** Encodes an indexed PNG, which is many times faster and smaller than a canvas's own. */
export async function encodePng({ width, height, pixels }: Bitmap, palette: Palette): Promise<Buffer> {
  // Each row starts with its filter type, which stays 0 for none.
  const rows = Buffer.alloc((width + 1) * height);
  for (let row = 0; row < height; row++) {
    rows.set(pixels.subarray(row * width, (row + 1) * width), row * (width + 1) + 1);
  }
  const format = Buffer.from([BITS_A_PIXEL, INDEXED_COLOUR, 0, 0, 0]);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), format])),
    chunk('PLTE', Buffer.from(palette.colours.flatMap(channelsOf))),
    chunk('IDAT', await compress(rows, COMPRESSION)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
