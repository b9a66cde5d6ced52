import { memoize } from '../../core/memoize.js';
import type { Bitmap } from './bitmap.js';
import { type Code, Deflater } from './deflater.js';

/** Sprites of one height, side by side. They are remembered, so must not be altered afterwards. */
export type Strip = Bitmap[];

type Size = Pick<Bitmap, 'width' | 'height'>;

/** A sprite as a PNG stores it: the first row as it is, and each other as its difference from the row above. */
interface Compressed extends Size {
  /** It has written each row but for the zeros at its ends, which are left to join those of its neighbours. */
  deflater: Deflater;
  /** For each row: where its bits start, and how many zeros come before and after them. Last, where they all end. */
  rows: Uint32Array;
  /** For the checksum: the sum of the bytes, and of each times its column and its row. */
  sums: { plain: number; byColumn: number; byRow: number };
}

const ROW_FIELDS = 3;
/** A row of a PNG starts with its filter. */
const FILTER = { none: 0, up: 2 };
/** About what it takes to copy a sprite's row from its left. */
const BITS_A_COPY = 14;
const ZLIB_HEADER = Buffer.from([0x78, 0x01]);
const ADLER_MODULUS = 65_521;

export const widthOf = (strip: Size[]): number => strip.reduce((sum, { width }) => sum + width, 0);
export const heightOf = (strip: Size[]): number => strip[0]!.height;

/** Makes a PNG's pixel data from sprites that are each compressed once, without ever drawing the whole picture. */
export class StripCompressor {
  readonly #deflater: Deflater;
  readonly #compressed: (sprite: Bitmap) => Compressed;

  constructor(code: Code) {
    this.#deflater = new Deflater(code);
    this.#compressed = memoize((sprite) => compressSprite(sprite, new Deflater(code)));
  }

  /** A zlib stream of the picture's filtered rows. */
  compress(picture: Strip[]): Buffer {
    const strips = picture.map((strip) => strip.map(this.#compressed));
    const stream = this.#deflater.stream(() => strips.forEach((strip) => addStrip(this.#deflater, strip)));
    return Buffer.concat([ZLIB_HEADER, stream, checksumOf(strips)]);
  }
}

function addStrip(picture: Deflater, strip: Compressed[]): void {
  const distances = distancesToTwins(strip);
  for (let row = 0, height = heightOf(strip); row < height; row++) {
    picture.run(row === 0 ? FILTER.none : FILTER.up, 1);
    for (let index = 0; index < strip.length; index++) {
      const { width, deflater, rows } = strip[index]!;
      const at = ROW_FIELDS * row;
      const start = rows[at]!;
      const end = rows[at + ROW_FIELDS]!;
      if (start === end) picture.run(0, width);
      else if (distances[index] && end - start > BITS_A_COPY) picture.copy(distances[index]!, width);
      else {
        picture.run(0, rows[at + 1]!);
        picture.append(deflater, start, end);
        picture.run(0, rows[at + 2]!);
      }
    }
  }
}

/** For each sprite, how far to its left it last stood, or else 0. */
function distancesToTwins(strip: Size[]): number[] {
  const lefts = new Map<Size, number>();
  let left = 0;
  return strip.map((sprite) => {
    const distance = left - (lefts.get(sprite) ?? left);
    lefts.set(sprite, left);
    left += sprite.width;
    return distance;
  });
}

function compressSprite({ width, height, pixels }: Bitmap, deflater: Deflater): Compressed {
  const rows = new Uint32Array(ROW_FIELDS * height + 1);
  const sums = { plain: 0, byColumn: 0, byRow: 0 };
  for (let row = 0; row < height; row++) {
    let [leading, zeros] = [width, 0];
    for (let column = 0, at = row * width; column < width; column++, at++) {
      const byte = (pixels[at]! - (row === 0 ? 0 : pixels[at - width]!)) & 0xff;
      if (byte === 0) {
        zeros++;
        continue;
      }
      if (leading === width) leading = zeros;
      else if (zeros > 0) deflater.run(0, zeros);
      zeros = 0;
      deflater.run(byte, 1);
      sums.plain += byte;
      sums.byColumn += byte * column;
      sums.byRow += byte * row;
    }
    rows.set([leading, zeros, deflater.flush()], ROW_FIELDS * row + 1);
  }
  return { width, height, deflater, rows, sums };
}

/** Adler-32 is the sum of the bytes, and of each times its distance from the end, as if a 1 came first. */
function checksumOf(strips: Compressed[][]): Buffer {
  const stride = 1 + widthOf(strips[0]!);
  let [sum, byOffset, top] = [0, 0, 0];
  for (const strip of strips) {
    const height = heightOf(strip);
    const filters = FILTER.up * (height - 1);
    sum += filters;
    byOffset += filters * (top + height / 2) * stride;
    let offset = top * stride + 1;
    for (const sprite of strip) {
      const { plain, byColumn, byRow } = sprite.sums;
      sum += plain;
      byOffset += plain * offset + byColumn + byRow * stride;
      offset += sprite.width;
    }
    top += height;
  }
  const checksum = Buffer.alloc(4);
  checksum.writeUInt16BE(((sum + 1) * top * stride - byOffset) % ADLER_MODULUS);
  checksum.writeUInt16BE((sum + 1) % ADLER_MODULUS, 2);
  return checksum;
}
