import { crc32 } from 'node:zlib';
import { Code } from './deflater.js';
import { channelsOf, type Palette } from './palette.js';
import { heightOf, type Strip, StripCompressor, widthOf } from './strips.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BITS_A_PIXEL = 8;
const INDEXED_COLOUR = 3;
const FORMAT = Buffer.from([BITS_A_PIXEL, INDEXED_COLOUR, 0, 0, 0]);
const END = chunk('IEND', Buffer.alloc(0));

/** Encodes indexed PNGs, which are many times faster and smaller than a canvas's own. */
export class PngEncoder {
  readonly #palette: Buffer;
  readonly #compressor: StripCompressor;

  /** Pictures that are like `sample` come out smallest. */
  constructor({ colours }: Palette, sample: Strip[]) {
    this.#palette = chunk('PLTE', Buffer.from(colours.flatMap(channelsOf)));
    const trial = new Code();
    new StripCompressor(trial).compress(sample);
    this.#compressor = new StripCompressor(new Code(trial));
  }

  /** The strips are of one width, from the top down. */
  encode(strips: Strip[]): Buffer {
    const height = strips.reduce((sum, strip) => sum + heightOf(strip), 0);
    return Buffer.concat([
      SIGNATURE,
      chunk('IHDR', Buffer.concat([uint32(widthOf(strips[0]!)), uint32(height), FORMAT])),
      this.#palette,
      chunk('IDAT', this.#compressor.compress(strips)),
      END,
    ]);
  }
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
